#include "shell/notice.hpp"

#include <utf8.h>

#include "arcade/core/run.hpp"
#include "arcade/gfx/easing.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/paragraph.hpp"
#include "arcade/ui/surfaces.hpp"

namespace arcade::shell {
namespace {

constexpr int notice_ticks = 7 * ticks_per_second;
constexpr int hurried_ticks = 4 * ticks_per_second;

}  // namespace

bool Notices::add(std::string_view key, const std::string& value, std::string_view icon) {
    // File names need not be UTF-8.
    Notice notice{std::string(key), utf8::replace_invalid(value), icon};
    if (std::ranges::count(waiting_, notice) > 0) return false;
    waiting_.push_back(std::move(notice));
    // What the player has just done should not wait long behind old news.
    if (waiting_.size() > 1) age_ = std::max(age_, notice_ticks - hurried_ticks);
    return true;
}

void Notices::tick() {
    if (waiting_.empty() || ++age_ < notice_ticks) return;
    waiting_.pop_front();
    age_ = 0;
}

std::optional<std::string> Notices::showing(const lang::Language& language) const {
    if (waiting_.empty()) return std::nullopt;
    return language(waiting_.front().key, waiting_.front().value);
}

void Notices::draw(const ui::Page& page, const lang::Language& language) const {
    const auto words = showing(language);
    if (!words) return;
    const float width = std::min(page.bounds.width - 130, 560.F);
    const ui::Paragraph text(page.canvas, *words, 17, width - 66);
    const float shown =
        gfx::ease_out(gfx::progress(static_cast<float>(std::min(age_ + 4, notice_ticks - age_)), 10));
    const gfx::Canvas canvas = page.canvas.faded(shown).shifted({0, -16 * (1 - shown)});

    Box box{page.bounds.centre().x - width / 2, 12, width, text.height() + 24};
    ui::shadow(canvas, box.moved({0, 4}), 10);
    canvas.shape(box,
                 {.fill = ui::palette::text, .radius = 14, .border = 2, .border_color = ui::palette::gold});
    ui::icon(canvas, waiting_.front().icon, ui::cut_left(box, 54, 0).centre(), 28, gfx::rgb(0xb45309));
    text.draw(canvas, box.centre() - Vec2{6, 0}, ui::palette::ink);
}

}  // namespace arcade::shell
