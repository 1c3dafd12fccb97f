#include "games/fruit/screens/cropper.hpp"

#include <utility>

#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"

namespace arcade::fruit {
namespace {

void draw_move_arrows(const ui::Page& page, Box frame) {
    const Circle knob{frame.centre(), 22};
    page.canvas.disc(knob, page.accent.with_alpha(0.85F));
    ui::icon(page.canvas, "move", knob.centre, 32, ui::palette::ink);
}

}  // namespace

void Cropper::draw(const ui::Page& page, Box box, const Picture& picture) {
    shown_ = ui::fitted(picture.size(), box.grown(-8));
    page.canvas.photo(picture.photo, shown_, 6, {.tint = gfx::rgb(0x666666)});

    const Box part = picture.frame(draft_.selected());
    const Box frame = part.scaled(shown_.width / picture.size().x).moved(shown_.corner());
    const float radius = draft_.selected() == background_slot ? 4 : frame.width / 2;
    page.canvas.photo(picture.photo.cropped(part), frame, radius);
    page.canvas.shape(frame.grown(3.5F),
                      {.radius = radius + 3.5F, .border = 5, .border_color = gfx::black.with_alpha(0.6F)});
    page.canvas.shape(frame.grown(2.5F), {.radius = radius + 2.5F, .border = 3, .border_color = page.accent});

    if (page.focus.id() != "crop") is_held_by_keys_ = false;
    if (is_held_by_keys_) draw_move_arrows(page, frame);
    ui::focus_ring(page, box, "crop", 12);
    page.targets.push_back({.id = "crop",
                            .box = box,
                            .press = [this] { is_held_by_keys_ = !let_go(); },
                            .reach = ui::Target::Reach::keys});
}

bool Cropper::let_go() {
    draft_.settle();
    return std::exchange(is_held_by_keys_, false);
}

void Cropper::nudge(Vec2 toward) {
    constexpr float share_of_frame = 0.06F;
    const auto& picture = draft_.selected_picture();
    if (!picture) return;
    const Vec2 step = toward * (picture->frame(draft_.selected()).width * share_of_frame);
    reframe({picture->crop.centre + Vec2{step.x / picture->size().x, step.y / picture->size().y},
             picture->crop.zoom});
}

void Cropper::zoom(int steps) {
    constexpr float per_step = 1.15F;
    if (const auto& picture = draft_.selected_picture()) {
        reframe({picture->crop.centre, picture->crop.zoom * std::pow(per_step, static_cast<float>(steps))});
    }
}

void Cropper::point(const PointerEvent& event) {
    if (event.phase == Phase::down) draft_.settle();
    const auto& picture = draft_.selected_picture();
    if (!picture || shown_.width <= 0) return drag_.reset();
    const Vec2 at{(event.at.x - shown_.x) / shown_.width, (event.at.y - shown_.y) / shown_.height};
    if (event.phase == Phase::down && !event.secondary && shown_.contains(event.at)) {
        // A press outside the crop brings it there.
        const bool is_on_crop =
            picture->frame(draft_.selected()).contains({at.x * picture->size().x, at.y * picture->size().y});
        drag_ = Drag{event.finger, is_on_crop ? picture->crop.centre - at : Vec2{}};
    }
    if (!drag_ || drag_->finger != event.finger) return;
    draft_.reframe({at + drag_->to_centre, picture->crop.zoom});
    if (event.phase != Phase::up) return;
    drag_.reset();
    draft_.settle();
}

void Cropper::tick() {
    if (is_settling() && --ticks_to_settle_ == 0) draft_.settle();
}

void Cropper::reframe(Crop crop) {
    draft_.reframe(crop);
    ticks_to_settle_ = ticks_per_second / 2;
}

}  // namespace arcade::fruit
