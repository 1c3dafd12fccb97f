#pragma once

#include "arcade/game/descriptor.hpp"
#include "arcade/ui/page.hpp"
#include "arcade/ui/paragraph.hpp"

namespace arcade::shell {

[[nodiscard]] std::vector<game::Legend> hints_for(const game::Descriptor& game, Device device);

/// Pictures side by side, each above its words.
inline constexpr float hint_row_height = 70;
void draw_hint_row(const gfx::Canvas& canvas, Box box, std::span<const game::Legend> hints,
                   const lang::Language& language);

/// Pictures one above the other, for a side panel.
[[nodiscard]] float hint_list_height(std::size_t count, float width);
void draw_hint_list(const gfx::Canvas& canvas, Box box, std::span<const game::Legend> hints,
                    const lang::Language& language);

/// A game's goal, its controls on one device and what its pieces mean.
class HowToPlay {
public:
    HowToPlay(const gfx::Canvas& canvas, const game::Descriptor& game, Device device,
              const lang::Language& language, float width);

    /// What it takes to show everything.
    [[nodiscard]] float height() const;

    /// In a lower box it leaves out the pieces, then the goal, then the controls.
    void draw(const ui::Page& page, Box box) const;

private:
    const lang::Language& language_;
    ui::Paragraph goal_;
    std::vector<game::Legend> controls_;
    std::span<const game::Legend> legend_;
};

}  // namespace arcade::shell
