#pragma once

#include "arcade/game/descriptor.hpp"
#include "arcade/game/game.hpp"

namespace arcade::shell {

/// A game played by its computer player, in silence, for a menu card.
class Preview {
public:
    Preview(const game::Descriptor& game, std::uint64_t seed);

    void tick();

    /// 0 while it gets its head start, then up to 1; and back to 0 as its run ends.
    [[nodiscard]] float presence() const;
    [[nodiscard]] bool is_finished() const;

    /// Fills `box`, keeping the action in view.
    void draw(const gfx::Canvas& canvas, Box box, const game::Frame& frame) const;

private:
    void play_one_tick();

    game::Game game_;
    int head_start_;
    int age_ = 0;
    int ticks_since_end_ = 0;
    Vec2 camera_;
    Vec2 last_camera_;
    sound::Cues unheard_;
};

}  // namespace arcade::shell
