#include "shell/input/raw_pad.hpp"

#include <algorithm>
#include <span>

namespace arcade::shell {

std::optional<int> RawPad::set(const RawPadEvent& event) {
    std::optional<int> pressed;
    int ways_down = 0;
    for (int way = 0; const float depth : event.ways) {
        const int input = raw_input(event.part, event.index, way++);
        depths_[input] = depth;
        const bool was_down = std::erase(down_, input) > 0;
        if (!is_pressed(depth, was_down)) continue;
        down_.push_back(input);
        ++ways_down;
        if (!was_down) pressed = input;
    }
    return ways_down == 1 ? pressed : std::nullopt;
}

std::optional<PadButton> RawPad::work(Pad& pad, const PadLayout& layout) const {
    std::optional<PadButton> pressed;
    const auto note = [&](std::optional<PadButton> button) { pressed = button ? button : pressed; };
    std::map<PadAxis, float> axes;
    for (std::size_t index = 0; index < pad_parts.size(); ++index) {
        const PadPart& part = pad_parts.at(index);
        if (const auto* button = std::get_if<PadButton>(&part.control)) {
            note(pad.set_button(*button, std::ranges::count(down_, layout.at(index)) > 0));
        } else {
            axes[std::get<PadAxis>(part.control)] += part.direction * depth_of(layout.at(index));
        }
    }
    for (const auto& [axis, value] : axes) note(pad.set_axis(axis, value));
    return pressed;
}

void RawPad::release_all() {
    depths_.clear();
    down_.clear();
}

float RawPad::depth_of(int input) const {
    const auto found = depths_.find(input);
    return found == depths_.end() ? 0 : found->second;
}

void PadLesson::take(int input) {
    if (is_over()) return;
    const bool is_taken = std::ranges::count(std::span(layout).first(step), input) > 0;
    layout.at(step++) = is_taken ? no_raw_input : input;
}

}  // namespace arcade::shell
