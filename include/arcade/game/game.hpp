#pragma once

#include "arcade/game/simulation.hpp"

namespace arcade::game {

/// A simulation on show: it keeps a view in step, and has a pilot at call.
class Game {
public:
    /// `view` is made from `simulation`; without one, it has its usual view.
    explicit Game(std::unique_ptr<Simulation> simulation, std::unique_ptr<View> view = nullptr)
        : simulation_(std::move(simulation)), view_(view ? std::move(view) : simulation_->view()) {}

    [[nodiscard]] const Simulation& simulation() const { return *simulation_; }
    [[nodiscard]] const View& view() const { return *view_; }

    /// Returns what `Simulation::tick` does. Effects move on even after the end.
    bool tick(const Command& command, sound::Cues& cues) {
        const bool counts = simulation_->tick(command);
        view_->tick(cues);
        return counts;
    }

    /// What the computer player would do in the coming tick.
    [[nodiscard]] Command autoplay() {
        if (!pilot_) pilot_ = simulation_->pilot();
        return simulation_->outcome() == Outcome::undecided ? pilot_() : Command{};
    }

private:
    std::unique_ptr<Simulation> simulation_;
    std::unique_ptr<View> view_;
    Pilot pilot_;
};

}  // namespace arcade::game
