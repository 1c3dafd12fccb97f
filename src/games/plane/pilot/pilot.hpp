#pragma once

#include "games/plane/rules/classic.hpp"

namespace arcade::plane {

/// The computer player. It flies at key speed and takes a moment to notice each enemy, as a person does.
class Pilot {
public:
    explicit Pilot(const Classic& rules) : rules_(rules) {}

    [[nodiscard]] Input decide() const;

private:
    [[nodiscard]] bool needs_shots(const Enemy& enemy) const;
    [[nodiscard]] float ticks_to_reach(Box box) const;
    [[nodiscard]] float most_urgent_x() const;
    [[nodiscard]] int safe_ticks_toward(float x) const;

    const Classic& rules_;
};

}  // namespace arcade::plane
