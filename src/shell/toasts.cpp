#include "shell/toasts.hpp"

#include "arcade/gfx/easing.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "shell/parts/awards.hpp"
#include "shell/parts/decor.hpp"

namespace arcade::shell {
namespace {

constexpr int toast_ticks = 3 * ticks_per_second;

}  // namespace

bool Toasts::tick() {
    if (waiting_.empty()) return false;
    if (++age_ == toast_ticks) {
        waiting_.pop_front();
        age_ = 0;
    }
    return age_ == 1;
}

std::optional<std::string_view> Toasts::showing() const {
    return waiting_.empty() ? std::nullopt : std::optional(waiting_.front().achievement->id);
}

void Toasts::draw(ui::Page page, const lang::Language& language) const {
    if (waiting_.empty()) return;
    const auto [game, achievement] = waiting_.front();
    use_theme(page, game->theme);
    const float shown =
        gfx::ease_out(gfx::progress(static_cast<float>(std::min(age_, toast_ticks - age_)), 12));
    page.canvas = page.canvas.faded(shown);

    // A wide window has a free corner. In a tall one it lies on the HUD, which hides nothing that can hurt.
    const bool is_wide = page.bounds.width > 1.4F * page.bounds.height;
    Box box =
        is_wide ? Box{10, page.bounds.bottom() - 66, 240, 56} : Box{page.bounds.centre().x - 120, 4, 240, 56};
    page.accent = ui::palette::gold;
    ui::shadow(page.canvas, box, 8, ui::palette::gold.with_alpha(0.45F));
    ui::panel(page, box, 28);
    draw_medallion(page, ui::cut_left(box, 56, 4).grown(-3), *game, *achievement, true);
    box = box.grown({0, -5});
    const gfx::TextStyle style{
        .size = 14, .color = ui::palette::quiet_text, .align = gfx::Align::left, .max_width = box.width - 16};
    ui::line(page.canvas, ui::cut_top(box, 20, 0), language("awards.earned"), style);
    ui::line(
        page.canvas, box, language(award_phrase(*game, *achievement)),
        {.size = 20, .color = ui::palette::gold, .align = gfx::Align::left, .max_width = style.max_width});
}

}  // namespace arcade::shell
