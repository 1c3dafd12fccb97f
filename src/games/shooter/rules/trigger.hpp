#pragma once

#include <algorithm>

#include "arcade/core/input.hpp"

namespace arcade::shooter {

/// The player's fire control. A tap made while reloading is kept, so that quick tapping never loses a shot.
class Trigger {
public:
    /// Once a tick, before the others.
    void tick(const Input& input) {
        reload_left_ = std::max(0, reload_left_ - 1);
        is_held_ = input.held.has(Action::fire);
        is_owed_ = is_owed_ || input.pressed.has(Action::fire);
    }

    [[nodiscard]] bool is_pulled() const { return is_held_ || is_owed_; }
    [[nodiscard]] bool is_due() const { return is_pulled() && reload_left_ == 0; }

    /// After a shot.
    void reload(int ticks) {
        reload_left_ = ticks;
        is_owed_ = false;
    }

    void serialize(auto& archive) { archive(reload_left_, is_held_, is_owed_); }

private:
    int reload_left_ = 0;
    bool is_held_ = false;
    bool is_owed_ = false;
};

}  // namespace arcade::shooter
