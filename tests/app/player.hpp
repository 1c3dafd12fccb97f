#pragma once

#include "arcade/core/device.hpp"
#include "installation.hpp"

namespace arcade::testing {

/// Plays any game, plainly, with one device and no other.
class Player {
public:
    Player(Session& session, Device device, std::string_view game);

    /// Presses a button of the present screen.
    void choose(const std::string& button);
    /// From the menu into a run.
    void start();
    void fire(int ticks);
    /// `heading` is along an axis.
    void steer(Vec2 heading, int ticks);

    /// Steers to one side, -1 or 1, and returns where that leaves what the player controls.
    [[nodiscard]] double lean(float side);
    void play_until_it_scores();
    /// Stops steering, and returns the state on the tick that the run ends, or soon after.
    nlohmann::json play_until_it_ends();

    struct Habits;

private:
    void touch_or_click(Vec2 from, Vec2 to, int ticks);
    void press(std::string_view key, std::string_view button, int ticks = 0);

    Session& session_;
    Device device_;
    const Habits& habits_;
};

}  // namespace arcade::testing
