
#include <print>

#include "games/plane/view/arcade/looks.hpp"
#include "games/thunder/rules/stage.hpp"
#include "games/thunder/view/enemy_looks.hpp"
#include "games/thunder/view/shot_looks.hpp"
#include "shape_fit.hpp"
#include "support/catch.hpp"

namespace arcade::shooter {
namespace {

/// A picture and the shape that stands for it in the rules.
struct ShapedHull {
    std::string_view art;
    Vec2 size;
    HitShape shape;
};

std::vector<ShapedHull> plane_hulls() {
    using namespace plane::arcade_mode;
    std::vector<ShapedHull> hulls;
    for (std::size_t index = 0; index < enemy_kinds().size(); ++index) {
        const plane::Model& model = model_of(static_cast<EnemyType>(index));
        hulls.push_back({model.art, model.size, enemy_kinds()[index].shape});
    }
    for (const auto& kind : boss_kinds())
        hulls.push_back({model_of(kind).art, model_of(kind).size, kind.shape});
    return hulls;
}

std::vector<ShapedHull> thunder_hulls() {
    using namespace thunder;
    std::vector<ShapedHull> hulls;
    const auto add = [&](const EnemyLook& look, HitShape shape) {
        hulls.push_back({look.art, look.size, shape});
    };
    for (int index = 0; index <= static_cast<int>(EnemyType::meteor); ++index)
        add(look_of(static_cast<EnemyType>(index)), kind_of(static_cast<EnemyType>(index)).shape);
    for (const Stage& stage : campaign_stages()) {
        for (const Encounter& encounter : stage.encounters) {
            add(look_of_boss(encounter.boss->id), encounter.boss->shape);
            for (const thunder::BossPhase& phase : encounter.boss->phases) {
                if (phase.form) add(look_of_boss(phase.form->id), phase.form->shape);
            }
        }
    }
    return hulls;
}

void check_shot_fit(const ShotLook& look, float radius) {
    const std::array<HitPart, 1> shape{Circle{{}, radius}};
    CAPTURE(look.art);
    CHECK(testing::fit_of(look.art, look.size, shape).air == 0);
}

}  // namespace

TEST_CASE("Each enemy's hit shape covers its hull, and little else", "[shapes]") {
    const std::vector<ShapedHull> hulls = GENERATE(plane_hulls(), thunder_hulls());
    testing::ShapeFit worst{1, 0};
    for (const ShapedHull& hull : hulls) {
        const testing::ShapeFit fit = testing::fit_of(hull.art, hull.size, hull.shape);
        CAPTURE(hull.art);
        CHECK(fit.covered >= 0.9F);
        CHECK(fit.air <= 0.1F);
        worst = {std::min(worst.covered, fit.covered), std::max(worst.air, fit.air)};
    }
    std::print("{} hulls from {} on: at least {:.1f}% covered, at most {:.1f}% air\n", hulls.size(),
               hulls.front().art, 100 * worst.covered, 100 * worst.air);
}

TEST_CASE("No enemy's shot hurts beyond its picture", "[shapes]") {
    using namespace plane::arcade_mode;
    for (std::size_t kind = 0; kind < static_cast<std::size_t>(ShotKind::bullet); ++kind)
        check_shot_fit(shot_looks.at(kind), shot_specs.at(kind).radius);
}

TEST_CASE("No shot at the thunder fighter hurts beyond its picture", "[shapes]") {
    using namespace thunder;
    for (std::size_t kind = 0; kind < static_cast<std::size_t>(ShotKind::bolt); ++kind)
        check_shot_fit(shot_looks.at(kind), shot_specs.at(kind).radius);
}

}  // namespace arcade::shooter
