#include "shell/input/stray_taps.hpp"

#include "arcade/core/run.hpp"

namespace arcade::shell {
namespace {

constexpr int double_tap_ticks = ticks_per_second * 3 / 10;
constexpr int reaction_ticks = ticks_per_second / 2;
/// How far a finger wanders within a tap, or between two, in page units.
constexpr float tap_reach = 18;

/// The id of the button at a place; empty if there is none.
std::string button_at(Vec2 at, ui::Targets targets) {
    std::string topmost;
    for (const ui::Target& target : targets) {
        if (target.press && target.reach != ui::Target::Reach::keys && target.box.contains(at))
            topmost = target.id;
    }
    return topmost;
}

}  // namespace

void StrayTaps::tick() {
    screen_age_ = std::min(screen_age_ + 1, reaction_ticks);
    if (last_tap_ && ++last_tap_->age > double_tap_ticks) last_tap_.reset();
}

bool StrayTaps::catches(const PointerEvent& event, ui::Targets targets) {
    if (event.secondary) return false;
    const auto is_its_own = [&](const Suspect& suspect) { return suspect.finger == event.finger; };
    if (event.phase == Phase::down) {
        std::erase_if(suspects_, is_its_own);
        const std::string button = button_at(event.at, targets);
        if (!button.empty() && screen_age_ < reaction_ticks)
            suspects_.push_back({event.finger, event.at, is_double(event.at, button)});
    }
    const auto suspect = std::ranges::find_if(suspects_, is_its_own);
    if (suspect != suspects_.end() && event.device == Device::touch &&
        length(event.at - suspect->from) > tap_reach)
        suspect->is_stray = true;
    if (event.phase != Phase::up) return false;

    const bool is_stray = suspect != suspects_.end() && suspect->is_stray;
    std::erase_if(suspects_, is_its_own);
    if (std::string button = button_at(event.at, targets); !is_stray && !button.empty())
        last_tap_ = {event.at, std::move(button)};
    return is_stray;
}

/// Back, back is meant. And no hand taps twice within a tick, as a script may.
bool StrayTaps::is_double(Vec2 at, const std::string& button) const {
    return last_tap_ && last_tap_->age > 0 && screen_age_ <= last_tap_->age && last_tap_->button != button &&
           length(at - last_tap_->at) <= tap_reach;
}

}  // namespace arcade::shell
