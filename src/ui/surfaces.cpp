#include "arcade/ui/surfaces.hpp"

#include "arcade/ui/layout.hpp"

namespace arcade::ui {
namespace {

constexpr float dialog_margin = 6;
constexpr float dialog_padding = 14;
constexpr float least_legible_size = 12;

}  // namespace

void shadow(const gfx::Canvas& canvas, Box box, float spread, gfx::Color color) {
    canvas.shape(box.grown(spread), {.fill = color, .radius = 2 * spread + 8, .blur = 2 * spread});
}

void panel(const Page& page, Box box, float radius) {
    page.canvas.shape(box, {.fill = blended(page.panel, gfx::white, 0.05F),
                            .fill_bottom = blended(page.panel, gfx::black, 0.22F),
                            .radius = radius,
                            .border = 1.5F,
                            .border_color = blended(page.panel, page.accent, 0.38F)});
}

void well(const Page& page, Box box, float radius) {
    page.canvas.shape(
        box,
        {.fill = gfx::black.with_alpha(0.3F), .fill_bottom = gfx::black.with_alpha(0.2F), .radius = radius});
}

Box dialog(const Page& page, Vec2 size) {
    const Box box = centred(size + Vec2{2, 2} * dialog_padding, page.bounds.grown(-dialog_margin));
    shadow(page.canvas, box.moved({0, 8}), 22);
    panel(page, box, 24);
    return box.grown(-dialog_padding);
}

float dialog_width(const Page& page, float wanted) {
    return std::min(wanted, page.bounds.width - 2 * (dialog_margin + dialog_padding));
}

void framed(const gfx::Canvas& canvas, Box box, gfx::Color color,
            const std::function<void(const gfx::Canvas&, Box)>& draw) {
    // The frame is just thick enough to hide the picture's square corners.
    const Box inside = box.grown(-4);
    draw(canvas.clipped(inside), inside);
    canvas.shape(box, {.radius = 12, .border = 5, .border_color = color});
}

void meter(const gfx::Canvas& canvas, Box box, float fraction, gfx::Color color) {
    canvas.shape(box, {.fill = gfx::black.with_alpha(0.5F), .radius = box.height});
    const Box inside = box.grown(-std::min(2.F, box.height / 6));
    // Clipping one full bar makes no new bitmap as the value changes.
    canvas.clipped({inside.x, box.y, inside.width * std::clamp(fraction, 0.F, 1.F), box.height})
        .shape(inside,
               {.fill = blended(color, gfx::white, 0.35F), .fill_bottom = color, .radius = box.height});
}

void icon(const gfx::Canvas& canvas, std::string_view name, Vec2 centre, float size, gfx::Color color) {
    canvas.sprite(std::string("shell/icons/").append(name), centre, {size, size}, {.tint = color});
}

void line(const gfx::Canvas& canvas, Box box, std::string_view words, gfx::TextStyle style) {
    style.max_width = box.width;
    Vec2 anchor = box.centre();
    if (style.align != gfx::Align::centre) anchor.x = style.align == gfx::Align::left ? box.x : box.right();
    canvas.text(words, anchor, style);
}

void caption(const gfx::Canvas& canvas, Box box, std::string_view icon_name, std::string_view words,
             float size, gfx::Color color) {
    const float icon_size = icon_name.empty() ? 0 : size * 1.15F;
    const float lead = icon_name.empty() || words.empty() ? icon_size : icon_size + size * 0.35F;
    if (!icon_name.empty() && !words.empty() &&
        canvas.text_width(words, least_legible_size) > box.width - lead)
        return caption(canvas, box, {}, words, size, color);
    const float text_width = std::min(canvas.text_width(words, size), box.width - lead);
    const Vec2 start = box.centre() - Vec2{(lead + text_width) / 2, 0};
    if (!icon_name.empty()) icon(canvas, icon_name, start + Vec2{icon_size / 2, 0}, icon_size, color);
    canvas.text(words, start + Vec2{lead, 0},
                {.size = size, .color = color, .align = gfx::Align::left, .max_width = box.width - lead});
}

}  // namespace arcade::ui
