#pragma once

#include "games/fruit/view/themed_rules.hpp"

namespace arcade::fruit {

/// A sign under the beam with the fruit after the held one, in the modes where that varies. It hangs on the
/// right, and slides to the left while the held fruit would hide it.
class NextSign {
public:
    explicit NextSign(const ThemedRules& rules) : rules_(rules) {}

    void tick();
    void draw(const gfx::Canvas& canvas, const lang::Language& language) const;

private:
    const ThemedRules& rules_;
    bool gives_way_ = false;
    float leftness_ = 0;  // From 0 to 1.
};

}  // namespace arcade::fruit
