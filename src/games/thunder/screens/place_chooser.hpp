#pragma once

#include "arcade/game/services.hpp"
#include "games/thunder/rules/stage.hpp"

namespace arcade::thunder {

/// Picks the stage or boss at which practice starts, among the first `reached` places.
class PlaceChooser final : public game::OwnScreen {
public:
    PlaceChooser(const lang::Language& language, game::Navigation& navigation, Place picked, int reached)
        : language_(language), navigation_(navigation), picked_(picked), reached_(reached) {}

    std::string_view name() const override { return "places"; }
    std::string first_focus() const override;
    void compose(const ui::Page& page) override;

private:
    void card(const ui::Page& page, Box box, Place place);

    const lang::Language& language_;
    game::Navigation& navigation_;
    Place picked_;
    int reached_;
};

}  // namespace arcade::thunder
