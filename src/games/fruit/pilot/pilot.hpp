#pragma once

#include <optional>
#include <vector>

#include "games/fruit/pilot/forecast.hpp"
#include "games/fruit/rules/rules.hpp"

namespace arcade::fruit {

/// The computer player. It lets the pile settle if there is time, tries the held fruit all across the crate
/// and the next one after the best of those, then glides a pointer to its choice and clicks. It thinks a
/// little in each tick.
class Pilot {
public:
    explicit Pilot(const Rules& rules);

    [[nodiscard]] Input decide();

private:
    struct Trial {
        float x = 0;
        float clutter = 0;
        Forecast after;
    };

    [[nodiscard]] bool is_pile_calm() const;
    [[nodiscard]] float place(int level, std::size_t index, std::size_t count) const;
    void think();
    void try_held();
    void try_next_after(Trial& trial);

    const Rules& rules_;
    std::vector<Trial> trials_;
    Forecast scratch_;
    std::optional<float> goal_;
    std::size_t thoughts_ = 0;
    int ticks_waited_ = 0;
};

}  // namespace arcade::fruit
