#pragma once

#include <span>

#include "games/plane/rules/numbers.hpp"
#include "games/shooter/view/aircraft.hpp"
#include "games/shooter/view/explosions.hpp"

// How each plane and pickup looks and sounds.
namespace arcade::plane {

inline constexpr gfx::Color engine_smoke = gfx::rgb(0x5a5468).with_alpha(0.75F);

struct Model {
    std::string_view art;
    float size;  ///< A little more than the hit box, whose corners a plane leaves empty.
    std::span<const Vec2> propellers;  ///< From the centre, in shares of `size`.
    float propeller_span;
    shooter::Blast blast;
};

struct GiftLook {
    std::string_view art;
    gfx::Color color;
    std::string_view sound;
};

[[nodiscard]] const Model& player_model();
[[nodiscard]] const Model& model_of(EnemyType type);
[[nodiscard]] const GiftLook& look_of(Gift gift);

/// `model` in level flight.
[[nodiscard]] shooter::Aircraft aircraft_of(const Model& model, Vec2 centre);

/// `craft` with the spinning propellers of its `model`.
void draw_plane(const gfx::Canvas& canvas, const Model& model, const shooter::Aircraft& craft, int ticks);

void draw_pickup(const gfx::Canvas& canvas, Gift gift, Vec2 centre, float ticks);

/// Each enemy beside its hit points and its score.
void draw_enemy_chart(const gfx::Canvas& canvas, Box box);

}  // namespace arcade::plane
