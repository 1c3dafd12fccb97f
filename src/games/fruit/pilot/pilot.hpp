#pragma once

#include <optional>

#include "games/fruit/pilot/forecast.hpp"

namespace arcade::fruit {

/// The computer player. It lets the pile settle, picks the best forecast, glides a pointer there and clicks.
class Pilot {
public:
    explicit Pilot(const Rules& rules) : rules_(rules), forecast_(rules) {}

    [[nodiscard]] Input decide();

private:
    [[nodiscard]] bool is_pile_calm() const;
    [[nodiscard]] float best_place();

    const Rules& rules_;
    Forecast forecast_;
    std::optional<float> goal_;
    int ticks_waited_ = 0;
};

}  // namespace arcade::fruit
