#pragma once

#include "shell/game_host.hpp"

namespace arcade::shell {

/// The rows that change what a game's host has picked: its mode, if there are several, and the mode's
/// options.
class SelectionRows {
public:
    SelectionRows(GameHost& host, const lang::Language& language);

    /// With a gap after each row.
    [[nodiscard]] static float height_for(const game::Descriptor& game, const game::Mode& mode);
    [[nodiscard]] float height() const { return height_for(host_.game(), host_.selection().mode()); }
    void draw(const ui::Page& page, Box room) const;

private:
    void draw_choices(const ui::Page& page, Box box, const game::Option& row) const;

    GameHost& host_;
    const lang::Language& language_;
    std::vector<game::Option> rows_;
    std::vector<const game::Option*> open_options_;  // Side by side in the last row.
};

}  // namespace arcade::shell
