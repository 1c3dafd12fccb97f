#pragma once

#include <optional>
#include <vector>

#include "games/fruit/rules/rules.hpp"

namespace arcade::fruit {

/// The computer player. It lets the pile settle if there is time, tries the held fruit all across copies of
/// it and the next one after the best of those, then glides a pointer to its choice and clicks. It makes a
/// few trials in each tick, so that none takes long.
class Pilot {
public:
    explicit Pilot(const Rules& rules);

    [[nodiscard]] Input decide();

private:
    struct Trial {
        float x = 0;
        float clutter = 0;
        Pile after;
    };

    [[nodiscard]] float place(int level, std::size_t index, std::size_t count) const;
    void think();
    void try_held(std::size_t first);
    void try_next_after(Trial& trial);
    [[nodiscard]] float clutter_after_drop(Pile& pile, int level, float x);

    const Rules& rules_;
    std::vector<Trial> trials_;
    Pile scratch_;
    Events events_;
    std::optional<float> goal_;
    std::size_t thoughts_ = 0;
    int ticks_waited_ = 0;
};

}  // namespace arcade::fruit
