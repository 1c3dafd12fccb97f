#include "shell/screen.hpp"

#include <utility>

#include "arcade/gfx/easing.hpp"
#include "shell/context.hpp"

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
    on_reveal();
}

bool Screen::needs_ticks() const {
    return age_ < ease_ticks || focus_.age() < ease_ticks || is_moving();
}

void Screen::back() {
    context_.screens.pop();
}

float Screen::arrival() const {
    return gfx::ease_out(gfx::progress(static_cast<float>(age_ + 1), ease_ticks));
}

void Screen::ease_in(ui::Page& page) const {
    page.canvas = page.canvas.faded(arrival()).shifted({0, page.canvas.calm() ? 0 : 18 * (1 - arrival())});
}

const std::string& Screen::phrase(std::string_view key) const {
    return context_.language(key);
}

void ScreenStack::pop() {
    if (open_.size() == 1) return;
    closed_.push_back(std::move(open_.back()));
    open_.pop_back();
    top().reveal();
}

void ScreenStack::replace_all(std::unique_ptr<Screen> screen) {
    std::ranges::move(open_, std::back_inserter(closed_));
    open_.clear();
    push(std::move(screen));
}

bool ScreenStack::sweep() {
    closed_.clear();
    return std::exchange(swept_top_, &top()) != &top();
}

}  // namespace arcade::shell
