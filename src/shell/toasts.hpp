#pragma once

#include <deque>

#include "arcade/game/descriptor.hpp"

namespace arcade::shell {

/// Achievements just earned, shown one at a time and out of the way.
class Toasts {
public:
    void add(const game::Descriptor& game, const game::Achievement& achievement) {
        waiting_.push_back({&game, &achievement});
    }
    /// Returns whether one has just come up.
    bool tick();

    [[nodiscard]] bool empty() const { return waiting_.empty(); }
    [[nodiscard]] std::optional<std::string_view> showing() const;
    void draw(ui::Page page, const lang::Language& language) const;

private:
    struct Toast {
        const game::Descriptor* game;
        const game::Achievement* achievement;
    };

    std::deque<Toast> waiting_;
    int age_ = 0;
};

}  // namespace arcade::shell
