#pragma once

#include "arcade/game/services.hpp"
#include "arcade/ui/paged_grid.hpp"
#include "games/thunder/rules/stage.hpp"

namespace arcade::thunder {

/// Picks the stage or boss at which practice starts, among the first `reached` places.
class PlaceChooser final : public game::OwnScreen {
public:
    PlaceChooser(const lang::Language& language, game::Navigation& navigation, Place picked, int reached);

    std::string_view name() const override { return "places"; }
    std::string first_focus() const override;
    void compose(const ui::Page& page) override;

private:
    void draw_place(const ui::Page& page, const ui::PagedGrid::Cell& cell);

    const lang::Language& language_;
    game::Navigation& navigation_;
    Place picked_;
    int reached_;
    ui::PagedGrid grid_;
};

}  // namespace arcade::thunder
