#include "games/plane/view/raid/looks.hpp"
#include "platform/shape_fit.hpp"
#include "support/catch.hpp"

namespace arcade::plane::raid {
namespace {

void check_plane_shape(std::string_view art, Vec2 size, shooter::HitShape shape) {
    const testing::ShapeFit fit = testing::fit_of(art, size, shape);
    CAPTURE(art);
    CHECK(fit.covered >= 0.9F);
    CHECK(fit.air <= 0.1F);
}

}  // namespace

TEST_CASE("Each of the plane's raiders and bosses has a hit shape that fits its picture") {
    for (std::size_t index = 0; index < raider_kinds().size(); ++index) {
        const RaiderKind& kind = raider_kinds()[index];
        check_plane_shape(raider_look(static_cast<RaiderType>(index)).art, {kind.size, kind.size},
                          kind.shape);
    }
    for (std::size_t index = 0; index < boss_kinds().size(); ++index) {
        const BossKind& kind = boss_kinds()[index];
        check_plane_shape(boss_look(index).art, kind.size, kind.shape);
    }
}

TEST_CASE("No raider's shot hurts beyond its picture") {
    for (const ShotKind kind : {ShotKind::flak, ShotKind::tracer, ShotKind::shell}) {
        const std::array<shooter::HitPart, 1> shape{Circle{{}, row_of(shot_specs, kind).radius}};
        const shooter::ShotLook& look = row_of(shot_looks, kind);
        CHECK(testing::fit_of(look.art, look.size, shape).air == 0);
    }
}

}  // namespace arcade::plane::raid
