#include <array>

#include "arcade/core/angle.hpp"
#include "arcade/gfx/draw_list.hpp"

namespace arcade::gfx {

Vec2 turned_right(const Finish& finish) {
    static const auto directions = [] {
        constexpr std::size_t quarter = Finish::steps_per_turn / 4;
        std::array<Vec2, Finish::steps_per_turn> all{{{1, 0}}};
        // Each quarter is made from the one before, so that right angles are exact.
        for (std::size_t step = 1; step < all.size(); ++step) {
            all[step] = step < quarter
                            ? direction(static_cast<float>(step) * full_turn / Finish::steps_per_turn)
                            : Vec2{-all[step - quarter].y, all[step - quarter].x};
        }
        return all;
    }();
    return directions.at(static_cast<std::size_t>(finish.turn));
}

PixelSize finished_size(const Finish& finish) {
    const PixelSize upright{std::abs(finish.size.width), std::abs(finish.size.height)};
    if (finish.turn == 0) return upright;
    const Vec2 turn = turned_right(finish);
    // Keeping each side odd or even as it was keeps the centre on the same spot as the sprite turns.
    const auto side = [&](int own, int other) {
        const float span =
            std::abs(turn.x) * static_cast<float>(own) + std::abs(turn.y) * static_cast<float>(other);
        const auto pixels = static_cast<int>(std::ceil(span));
        return pixels + (pixels + own) % 2;
    };
    return {side(upright.width, upright.height), side(upright.height, upright.width)};
}

}  // namespace arcade::gfx
