#pragma once

#include <span>

#include "arcade/game/hud.hpp"
#include "games/plane/rules/numbers.hpp"
#include "games/shooter/view/aircraft.hpp"
#include "games/shooter/view/explosions.hpp"
#include "games/shooter/view/palette.hpp"
#include "games/shooter/view/parts.hpp"

// How each plane and pickup looks and sounds.
namespace arcade::plane {

using shooter::engine_smoke;

inline constexpr gfx::Color score_gold = gfx::rgb(0xffe27a);

/// In shares of a craft's width.
struct Propellers {
    std::span<const Vec2> hubs;  ///< From the centre.
    float span = 0;
};

struct Model {
    std::string_view art;
    Vec2 size;  ///< In classic a little more than the hit box, whose corners a plane leaves empty.
    Propellers propellers;
    shooter::Blast blast;
    std::span<const shooter::Part> parts;
};

struct GiftLook {
    std::string_view art;
    gfx::Color color;
    std::string_view sound;
    std::string_view name;  ///< A phrase.
};

[[nodiscard]] const Model& player_model();
[[nodiscard]] const Model& model_of(EnemyType type);
[[nodiscard]] const GiftLook& look_of(Gift gift);
[[nodiscard]] game::Timer timer_of(Gift gift, int ticks_left);

/// `model` in level flight.
[[nodiscard]] shooter::Aircraft aircraft_of(const Model& model, Vec2 centre);

void draw_plane(const gfx::Canvas& canvas, const Propellers& propellers, const shooter::Aircraft& craft,
                int ticks);

void draw_pickup(const gfx::Canvas& canvas, const GiftLook& look, Box box, float ticks);

}  // namespace arcade::plane
