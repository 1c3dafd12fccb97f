#include "shell/parts/preview.hpp"

#include "arcade/gfx/easing.hpp"

namespace arcade::shell {
namespace {

/// Long enough to enjoy the card's picture, and to pass over a card without waking its game.
constexpr int preview_delay = 60;
constexpr int preview_fade = 14;

}  // namespace

Preview::Preview(const game::Descriptor& game, std::uint64_t seed)
    : game_(game.start(game::spec_for(game, game.modes.front().id, {}, seed))),
      head_start_(game.preview_head_start),
      camera_(game_.view().focus()) {}

void Preview::tick() {
    const int steps = ++age_ <= preview_delay ? head_start_ / preview_delay : 1;
    for (int step = 0; step < steps; ++step) play_one_tick();
}

float Preview::presence() const {
    return gfx::progress(
        static_cast<float>(std::min(age_ - preview_delay, 3 * preview_fade - ticks_since_end_)),
        preview_fade);
}

bool Preview::is_finished() const {
    return ticks_since_end_ >= 3 * preview_fade;
}

void Preview::draw(const gfx::Canvas& canvas, Box box, const game::Frame& frame) const {
    const Vec2 field = game_.simulation().field();
    // Closer than it need be, or the pieces would be specks beside the other cards' posters.
    const float zoom = 1.35F * std::max(box.width / field.x, box.height / field.y);
    const Vec2 half_view = box.size() / (2 * zoom);
    const Vec2 slack{std::max(0.F, field.x - 2 * half_view.x), std::max(0.F, field.y - 2 * half_view.y)};
    const Vec2 corner = Box::of_size(slack).nearest(mix(last_camera_, camera_, frame.blend) - half_view);
    game_.view().draw(canvas.clipped(box)
                          .shifted(-corner * zoom)
                          .inside(Box::of_size(field * zoom).moved(box.corner()), field),
                      frame);
}

void Preview::play_one_tick() {
    if (!game_.tick(game_.autoplay(), unheard_)) ++ticks_since_end_;
    unheard_.clear();
    last_camera_ = camera_;
    camera_ = mix(camera_, game_.view().focus(), 0.06F);
}

}  // namespace arcade::shell
