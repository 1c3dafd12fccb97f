#pragma once

#include "arcade/game/services.hpp"
#include "games/thunder/rules/stage.hpp"

namespace arcade::thunder {

/// Picks the stage or boss at which practice starts, among the first `reached` places.
class PlaceChooser final : public game::OwnScreen {
public:
    PlaceChooser(game::Services& services, Place picked, int reached)
        : services_(services), picked_(picked), reached_(reached) {}

    std::string_view name() const override { return "places"; }
    std::string first_focus() const override;
    void compose(const ui::Page& page) override;

private:
    void card(const ui::Page& page, Box box, Place place);

    game::Services& services_;
    Place picked_;
    int reached_;
};

}  // namespace arcade::thunder
