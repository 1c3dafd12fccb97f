#include "shell/screen.hpp"

#include "arcade/gfx/easing.hpp"

namespace arcade::shell {
namespace {

constexpr int ease_ticks = 10;

}  // namespace

void Screen::advance() {
    ++age_;
    focus_.tick();
    tick();
}

void Screen::reveal() {
    focus_.release_pointers();
    refresh();
    on_reveal();
}

bool Screen::needs_ticks() const {
    return age_ < ease_ticks || focus_.age() < ease_ticks || is_moving();
}

float Screen::arrival() const {
    return gfx::ease_out(gfx::progress(static_cast<float>(age_ + 1), ease_ticks));
}

void Screen::ease_in(ui::Page& page) const {
    page.canvas = page.canvas.faded(arrival()).shifted({0, page.canvas.calm() ? 0 : 18 * (1 - arrival())});
}

}  // namespace arcade::shell
