#pragma once

#include <optional>

#include "arcade/core/angle.hpp"
#include "arcade/gfx/canvas.hpp"
#include "games/shooter/rules/shot_pool.hpp"
#include "games/shooter/rules/table.hpp"

namespace arcade::shooter {

struct ShotLook {
    std::string_view art;
    Vec2 size;
    std::optional<float> points;  ///< Which way the art does, unless it is round.
};

/// `looks` is a table with a `ShotLook` for each `Kind`.
template <class Kind, class Table>
void draw_shots(const gfx::Canvas& canvas, std::span<const Shot<Kind>> shots, const Table& looks,
                float blend) {
    for (const Shot<Kind>& shot : shots) {
        const ShotLook& look = row_of(looks, shot.kind);
        canvas.sprite(look.art, shot.between_ticks(blend), look.size,
                      {.angle = look.points ? angle_of(shot.velocity) - *look.points : 0});
    }
}

/// The glow of a muzzle that fires when `charged` reaches 1.
void draw_charge(const gfx::Canvas& canvas, Vec2 muzzle, float charged);

/// The same for each muzzle of the attack that a boss is announcing.
void draw_charges(const gfx::Canvas& canvas, const auto& boss, float blend) {
    for (const Vec2 muzzle : boss.move().muzzles)
        draw_charge(canvas, boss.between_ticks(blend) + muzzle, boss.charge());
}

/// An upright lane that is struck when `charged` reaches 1.
void draw_lane_warning(const gfx::Canvas& canvas, Box lane, float charged);

}  // namespace arcade::shooter
