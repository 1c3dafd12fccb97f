#pragma once

#include "arcade/shell/selection.hpp"
#include "arcade/ui/page.hpp"
#include "arcade/ui/paragraph.hpp"
#include "shell/parts/prompts.hpp"

namespace arcade::shell {

/// The controls of a game's mode, on the device in use.
[[nodiscard]] std::vector<game::Legend> hints_for(const Selection& selection, Device device);

/// Pictures side by side, each above its words.
inline constexpr float hint_row_height = 70;
void draw_hint_row(const gfx::Canvas& canvas, Box box, std::span<const game::Legend> hints,
                   const Prompts& prompts);

/// Pictures one above the other, for a side panel.
[[nodiscard]] float hint_list_height(std::size_t count, float width);
void draw_hint_list(const gfx::Canvas& canvas, Box box, std::span<const game::Legend> hints,
                    const Prompts& prompts);

/// A mode's goal, its controls and what its pieces mean.
class HowToPlay {
public:
    HowToPlay(const gfx::Canvas& canvas, const Prompts& prompts, const Selection& selection, float width);

    /// What it takes to show everything comfortably.
    [[nodiscard]] float height() const;

    /// In too low a box it leaves out the pieces, then the goal, then the controls. Returns whether all is
    /// shown.
    bool draw(const ui::Page& page, Box box) const;

private:
    Prompts prompts_;
    ui::Paragraph goal_;
    std::vector<game::Legend> controls_;
    std::span<const game::Legend> legend_;
};

}  // namespace arcade::shell
