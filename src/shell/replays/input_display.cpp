#include "shell/replays/input_display.hpp"

#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"

namespace arcade::shell {
namespace {

constexpr int lit_ticks = 8;
constexpr std::array<std::string_view, 3> lamp_icons{"fire", "motion", "star"};

/// Firing; flying slowly or tilting; or an item.
std::optional<std::size_t> lamp_of(Action action) {
    if (action == Action::fire) return 0;
    if (action == Action::slow || action == Action::tilt_left || action == Action::tilt_right) return 1;
    return action >= Action::item_1 ? std::optional<std::size_t>(2) : std::nullopt;
}

Vec2 stick_of(const Input& input) {
    const auto lean = [&](Action action) { return input.held.has(action) ? 1.F : 0.F; };
    if (input.move != Vec2{}) return limited(input.move, 1);
    if (input.drag != Vec2{}) return limited(input.drag / 4, 1);
    return {lean(Action::nudge_right) - lean(Action::nudge_left), 0};
}

}  // namespace

void InputDisplay::note(const Command& command) {
    for (std::size_t index = 0; index < most_seats; ++index) {
        const Input& input = command.seats.at(index);
        Seat& seat = seats_.at(index);
        seat.pointer = input.pointer;
        seat.stick_ticks = stick_of(input) != Vec2{} ? lit_ticks : std::max(0, seat.stick_ticks - 1);
        if (seat.stick_ticks == lit_ticks || seat.stick_ticks == 0) seat.stick = stick_of(input);
        for (int& ticks : seat.lamp_ticks) ticks = std::max(0, ticks - 1);
        for (const Action action : input.held) {
            if (const auto lamp = lamp_of(action)) seat.lamp_ticks.at(*lamp) = lit_ticks;
        }
    }
}

void InputDisplay::draw(const ui::Page& page, Box field, Vec2 field_size, std::size_t seats) const {
    Box room = field.grown(-6);
    for (const Seat& seat : std::span(seats_).first(seats)) {
        if (seat.pointer) {
            const Vec2 at = field.nearest(field.corner() + *seat.pointer * (field.width / field_size.x));
            ui::icon(page.canvas, "target", at + Vec2{1, 1}, 24, gfx::black.with_alpha(0.6F));
            ui::icon(page.canvas, "target", at, 24, ui::palette::text);
        }
        Box pill = ui::cut_bottom(room, 34, 4);
        pill.width = 116;
        page.canvas.shape(pill, {.fill = ui::palette::night.with_alpha(0.72F), .radius = 17});
        const Vec2 socket = ui::cut_left(pill, 34, 0).centre();
        page.canvas.disc({socket, 13}, gfx::white.with_alpha(0.18F));
        page.canvas.disc({socket + seat.stick * 8, 6},
                         seat.stick_ticks > 0 ? ui::palette::gold : ui::palette::quiet_text);
        for (std::size_t lamp = 0; lamp < lamp_icons.size(); ++lamp) {
            ui::icon(page.canvas, lamp_icons.at(lamp), ui::cut_left(pill, 25, 0).centre(), 19,
                     seat.lamp_ticks.at(lamp) > 0 ? ui::palette::gold : gfx::white.with_alpha(0.25F));
        }
    }
}

}  // namespace arcade::shell
