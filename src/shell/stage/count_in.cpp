#include "shell/stage/count_in.hpp"

#include <utility>

#include "arcade/gfx/easing.hpp"
#include "arcade/ui/page.hpp"

namespace arcade::shell {
namespace {

constexpr int ticks_per_count = 24;

void note_turns(const Input& input, Actions& turns) {
    for (const Action action : input.pressed) {
        if (is_direction(action) || action == Action::point) turns.add(action);
    }
}

Input after_turns(Actions turns, Input input) {
    for (const Action action : input.pressed) turns.add(action);
    input.pressed = turns;
    return input;
}

}  // namespace

void CountIn::begin() {
    *this = {};
    ticks_left_ = 3 * ticks_per_count;
}

std::optional<Seats> CountIn::pass(const Seats& seats, sound::Cues& cues) {
    if (!is_counting()) {
        return Seats{after_turns(std::exchange(first_turns_, {}), seats.first),
                     after_turns(std::exchange(second_turns_, {}), seats.second)};
    }
    if (ticks_left_ % ticks_per_count == 0) cues.push_back({"ui/count"});
    if (--ticks_left_ == 0) cues.push_back({"ui/go"});
    note_turns(seats.first, first_turns_);
    note_turns(seats.second, second_turns_);
    return std::nullopt;
}

void CountIn::draw(const gfx::Canvas& canvas, Box field) const {
    if (!is_counting()) return;
    const int shown_for = ticks_per_count - 1 - (ticks_left_ - 1) % ticks_per_count;
    const float pop = mix(0.5F, 1.F, gfx::ease_out_back(gfx::progress(static_cast<float>(shown_for), 8)));
    const Vec2 at{field.centre().x, field.y + 0.38F * field.height};
    canvas.disc({at, 52}, ui::palette::night.with_alpha(0.65F));
    canvas.text(std::to_string((ticks_left_ - 1) / ticks_per_count + 1), at,
                {.size = 76, .color = ui::palette::gold}, {.scale = {pop, pop}});
}

}  // namespace arcade::shell
