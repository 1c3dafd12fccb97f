#pragma once

#include "arcade/core/input.hpp"
#include "arcade/ui/page.hpp"

namespace arcade::shell {

/// Shows what each seat did: a stick and lamps in a corner of the field, and a cross where it pointed. A
/// short press stays lit for a moment.
class InputDisplay {
public:
    void note(const Command& command);
    void draw(const ui::Page& page, Box field, Vec2 field_size, std::size_t seats) const;

private:
    struct Seat {
        Vec2 stick;
        int stick_ticks = 0;
        std::array<int, 3> lamp_ticks{};
        std::optional<Vec2> pointer;
    };

    std::array<Seat, most_seats> seats_;
};

}  // namespace arcade::shell
