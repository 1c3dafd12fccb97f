#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arcade/ui/focus.hpp"

namespace arcade::shell {

/// Keeps what a hand meant for one screen from pressing a button of the next.
class StrayTaps {
public:
    void note_new_screen() { screen_age_ = 0; }
    void tick();
    /// Whether time must pass before a tap at the last one's place can count.
    [[nodiscard]] bool is_waiting() const { return last_tap_.has_value(); }

    /// Whether `event`, in the page's units, ends a stray tap: the second of a double tap that changed the
    /// screen, or a swipe that began just as the screen changed.
    bool catches(const PointerEvent& event, ui::Targets targets);

private:
    struct Tap {
        Vec2 at;
        std::string button;
        int age = 0;
    };

    struct Suspect {
        std::int64_t finger;
        Vec2 from;
        bool is_stray;
    };

    [[nodiscard]] bool is_double(Vec2 at, const std::string& button) const;

    int screen_age_ = 0;
    std::optional<Tap> last_tap_;
    std::vector<Suspect> suspects_;
};

}  // namespace arcade::shell
