#pragma once

#include "arcade/core/input.hpp"
#include "arcade/gfx/canvas.hpp"
#include "arcade/sound/cue.hpp"

namespace arcade::shell {

/// The 3-2-1 before a paused game moves again.
class CountIn {
public:
    void begin();
    [[nodiscard]] bool is_counting() const { return ticks_left_ > 0; }

    /// Takes one tick's input, and returns it unless the count goes on. Turns made during the count come
    /// with the first input after it, for a player who paused just short of a wall.
    [[nodiscard]] std::optional<Command> pass(Command command, sound::Cues& cues);

    void draw(const gfx::Canvas& canvas, Box field) const;

private:
    int ticks_left_ = 0;
    std::array<Actions, most_seats> turns_;
};

}  // namespace arcade::shell
