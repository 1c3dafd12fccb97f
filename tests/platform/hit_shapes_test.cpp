#include "games/thunder/rules/stage.hpp"
#include "games/thunder/view/enemy_looks.hpp"
#include "shape_fit.hpp"
#include "support/catch.hpp"

namespace arcade::thunder {
namespace {

void check_fit(const EnemyLook& look, shooter::HitShape shape) {
    const testing::ShapeFit fit = testing::fit_of(look.art, look.size, shape);
    CAPTURE(look.art);
    CHECK(fit.covered >= 0.9F);
    CHECK(fit.air <= 0.1F);
}

}  // namespace

TEST_CASE("Each thunder enemy's hit shape covers its sprite, and little else") {
    for (int index = 0; index <= static_cast<int>(EnemyType::meteor); ++index) {
        const auto type = static_cast<EnemyType>(index);
        check_fit(look_of(type), kind_of(type).shape);
    }
}

TEST_CASE("Each thunder boss's hit shape covers its hull, and little else, in every form") {
    for (const Stage& stage : campaign_stages()) {
        for (const Encounter& encounter : stage.encounters) {
            check_fit(look_of_boss(encounter.boss->id), encounter.boss->shape);
            for (const BossPhase& phase : encounter.boss->phases) {
                if (phase.form) check_fit(look_of_boss(phase.form->id), phase.form->shape);
            }
        }
    }
}

}  // namespace arcade::thunder
