#pragma once

#include "games/fruit/view/level_portraits.hpp"

namespace arcade::fruit {

/// A sign under the beam with the fruit after the held one, in the modes where that varies. It hangs on the
/// right, and slides to the left while the held fruit would hide it.
class NextSign {
public:
    NextSign(const Rules& rules, const LevelPortraits& portraits) : rules_(rules), portraits_(portraits) {}

    void tick();
    void draw(const gfx::Canvas& canvas, const lang::Language& language) const;

private:
    [[nodiscard]] bool is_in_the_way() const;

    const Rules& rules_;
    const LevelPortraits& portraits_;
    bool gives_way_ = is_in_the_way();
    float leftness_ = gives_way_ ? 1 : 0;  // From 0 to 1.
};

}  // namespace arcade::fruit
