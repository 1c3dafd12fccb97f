#include "shell/hud/count_in.hpp"

#include <utility>

#include "arcade/gfx/easing.hpp"
#include "arcade/ui/page.hpp"

namespace arcade::shell {
namespace {

constexpr int ticks_per_count = 24;

}  // namespace

void CountIn::begin() {
    *this = {};
    ticks_left_ = 3 * ticks_per_count;
}

std::optional<Command> CountIn::pass(Command command, sound::Cues& cues) {
    for (std::size_t seat = 0; seat < most_seats; ++seat) {
        Actions& pressed = command.seats.at(seat).pressed;
        Actions& turns = turns_.at(seat);
        for (const Action action : pressed) {
            if (!is_counting() || is_direction(action) || action == Action::point) turns.add(action);
        }
        if (!is_counting()) pressed = std::exchange(turns, {});
    }
    if (!is_counting()) return command;
    if (ticks_left_ % ticks_per_count == 0) cues.push_back({"ui/count"});
    if (--ticks_left_ == 0) cues.push_back({"ui/go"});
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
