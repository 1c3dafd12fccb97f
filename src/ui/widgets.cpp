#include "arcade/ui/widgets.hpp"

#include "arcade/gfx/easing.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"

namespace arcade::ui {
namespace {

constexpr float corner_radius = 13;

std::string part_id(std::string_view id, std::string_view part) {
    return std::string(id).append("-").append(part);
}

gfx::Shape glossy(gfx::Color color, float radius) {
    return {.fill = blended(color, gfx::white, 0.1F), .fill_bottom = color, .radius = radius};
}

/// The panel's own hue, lit up: mixing in white would turn it grey.
gfx::Color plain_button_color(const Page& page) {
    const auto lit = [](std::uint8_t channel) {
        return gfx::to_byte(static_cast<float>(channel) / 255 * 1.55F + 0.02F);
    };
    return {lit(page.panel.blue), lit(page.panel.green), lit(page.panel.red), page.panel.alpha};
}

/// Makes `box` one stop for the keys, with a button at each end for pointers. Returns the room between.
Box between_step_buttons(const Page& page, Box box, std::string_view id, Button less, Button more,
                         const std::function<void(int)>& step) {
    focus_ring(page, box, id, corner_radius);
    page.targets.push_back({.id = std::string(id), .box = box, .adjust = step, .reach = Target::Reach::keys});
    const auto end = [&](Box place, const Button& look, int by) {
        button(page, place, {.id = part_id(id, look.id), .icon = look.icon, .reach = Target::Reach::pointer},
               [step, by] { step(by); });
    };
    end(cut_left(box, touch_size), less, -1);
    end(cut_right(box, touch_size), more, 1);
    return box;
}

}  // namespace

void focus_ring(const Page& page, Box box, std::string_view id, float radius) {
    if (!page.highlights(id)) return;
    const float arrived = gfx::ease_out(gfx::progress(static_cast<float>(page.focus.age() + 2), 7));
    page.canvas.shape(box.grown(4.5F), {.radius = radius + 4, .border = 3, .border_color = palette::text},
                      {.opacity = arrived});
}

Box button_body(const Page& page, Box box, std::string_view id, gfx::Color color) {
    constexpr float lip = 4;
    const Box face{box.x, box.y + (page.focus.is_held(id) ? lip - 1 : 0), box.width, box.height - lip};
    page.canvas.shape({box.x, box.y + lip, box.width, face.height},
                      {.fill = blended(color, gfx::black, 0.45F), .radius = corner_radius});
    page.canvas.shape(face, glossy(color, corner_radius));
    return face;
}

void button(const Page& page, Box box, const Button& look, std::function<void()> press) {
    Box face =
        button_body(page, box, look.id, look.primary ? page.accent : plain_button_color(page)).grown({-7, 0});
    focus_ring(page, box, look.id, corner_radius);
    const gfx::Color color = look.primary ? palette::ink : palette::text;
    if (!look.detail.empty())
        line(page.canvas, cut_bottom(face, 19, 0).moved({0, -3}), look.detail, {.size = 15, .color = color});
    caption(page.canvas, face, look.icon, look.label, look.primary ? 24 : 20, color);
    page.targets.push_back(
        {.id = std::string(look.id), .box = box, .press = std::move(press), .reach = look.reach});
}

void dimmable_button(const Page& page, Box box, const Button& look, bool is_usable,
                     std::function<void()> press) {
    if (is_usable) return button(page, box, look, std::move(press));
    Page dimmed = page;
    dimmed.canvas = page.canvas.faded(0.35F);
    dimmed.shows_focus = false;
    button(dimmed, box, look, [] {});
    focus_ring(page, box, look.id);
}

void choices(const Page& page, Box box, std::string_view id, std::span<const Choice> all,
             std::string_view picked, const std::function<void(std::string_view)>& pick) {
    well(page, box, corner_radius);
    focus_ring(page, box, id, corner_radius);
    const auto present = static_cast<std::size_t>(std::ranges::find(all, picked, &Choice::id) - all.begin());
    const auto adjust = [pick, before = all[(present + all.size() - 1) % all.size()].id,
                         after = all[(present + 1) % all.size()].id](int step) {
        pick(step < 0 ? before : after);
    };
    page.targets.push_back({.id = std::string(id),
                            .box = box,
                            .press = [adjust] { adjust(1); },
                            .adjust = adjust,
                            .reach = Target::Reach::keys});

    const Grid cells{.box = box, .columns = all.size(), .spacing = 0};
    for (std::size_t index = 0; index < all.size(); ++index) {
        const bool is_picked = index == present;
        if (is_picked) page.canvas.shape(cells[index].grown(-3), glossy(page.accent, corner_radius - 3));
        caption(page.canvas, cells[index].grown({-7, 0}), {}, all[index].label, 18,
                is_picked ? palette::ink : palette::quiet_text);
        page.targets.push_back({.id = part_id(id, all[index].id),
                                .box = cells[index],
                                .press = [pick, choice = all[index].id] { pick(choice); },
                                .reach = Target::Reach::pointer});
    }
}

void stepper(const Page& page, Box box, std::string_view id, std::string_view label,
             const std::function<void(int)>& step) {
    well(page, box, corner_radius);
    if (step) box = between_step_buttons(page, box, id, {"previous", "left"}, {"next", "right"}, step);
    line(page.canvas, box, label, {.size = 19, .color = palette::text});
}

void slider(const Page& page, Box box, std::string_view id, int level, int most,
            const std::function<void(int)>& set) {
    box = between_step_buttons(page, box, id, {"down", "minus"}, {"up", "plus"},
                               [=](int step) { set(std::clamp(level + step, 0, most)); });
    line(page.canvas, cut_right(box, 24, 6), std::to_string(level), {.size = 19, .color = palette::text});
    const auto slide = [=](float x) {
        const float share = std::clamp((x - box.x) / box.width, 0.F, 1.F);
        set(static_cast<int>(std::ceil(share * static_cast<float>(most))));
    };
    page.targets.push_back(
        {.id = part_id(id, "bar"), .box = box, .slide = slide, .reach = Target::Reach::pointer});
    const Grid steps{.box = box.grown({0, -7}), .columns = static_cast<std::size_t>(most), .spacing = 4};
    for (int step = 0; step < most; ++step) {
        Box bar = steps[static_cast<std::size_t>(step)];
        bar = cut_bottom(
            bar, bar.height * mix(0.35F, 1.F, static_cast<float>(step + 1) / static_cast<float>(most)));
        page.canvas.shape(bar, step < level ? glossy(page.accent, 4)
                                            : gfx::Shape{.fill = gfx::black.with_alpha(0.35F), .radius = 4});
    }
}

void toggle(const Page& page, Box row, std::string_view id, bool on, std::function<void(bool)> set) {
    focus_ring(page, row, id, corner_radius);
    page.targets.push_back(
        {.id = std::string(id), .box = row, .press = [set = std::move(set), on] { set(!on); }});
    const Box track = centred({64, 34}, cut_right(row, 72));
    page.canvas.shape(
        track, on ? glossy(page.accent, 17) : gfx::Shape{.fill = gfx::black.with_alpha(0.4F), .radius = 17});
    const Vec2 knob = track.centre() + Vec2{on ? 15.F : -15.F, 0};
    page.canvas.disc({knob, 13}, on ? palette::ink : blended(page.panel, gfx::white, 0.35F));
    if (on) icon(page.canvas, "check", knob, 16, page.accent);
}

}  // namespace arcade::ui
