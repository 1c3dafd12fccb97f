#include "inspection.hpp"

#include <format>

#include <utf8.h>

#include "arcade/core/collision.hpp"
#include "arcade/ui/page.hpp"
#include "support/sketchpad.hpp"

namespace arcade::testing {
namespace {

constexpr float least_text_points = 11;
constexpr double least_contrast = 4.5;

double luminance(gfx::Color color) {
    const auto linear = [](std::uint8_t channel) {
        const double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue);
}

/// Where the letters are, without the clear margin of their image.
gfx::PixelRect ink_of(const gfx::Quad& quad, const gfx::TextSource& line) {
    const int height = std::min(line.size, quad.place.height);
    return {quad.place.x + 1, quad.place.y + (quad.place.height - height) / 2, quad.place.width - 2, height};
}

/// The colour that the shapes before `list[index]` make at its centre. Art is taken for the shell's night.
gfx::Color color_behind(const gfx::DrawList& list, std::size_t index) {
    const gfx::PixelRect text = list[index].place;
    const gfx::PixelRect centre{text.x + text.width / 2, text.y + text.height / 2, 1, 1};
    gfx::Color behind = ui::palette::night;
    for (const gfx::Quad& quad : std::span(list).first(index)) {
        if (intersection(quad.visible, centre).empty()) continue;
        const auto* shape = Sketchpad::source<gfx::ShapeSource>(quad);
        if (shape == nullptr) continue;
        const float down =
            static_cast<float>(centre.y - quad.place.y) / static_cast<float>(quad.place.height);
        const gfx::Color fill = blended(shape->top, shape->bottom, down);
        behind = blended(behind, fill, static_cast<float>(fill.alpha * quad.opacity) / (255 * 255));
    }
    return behind;
}

std::size_t last_veil(const gfx::DrawList& list, Viewport window) {
    std::size_t veil = 0;
    for (std::size_t index = 0; index < list.size(); ++index) {
        const bool covers = list[index].visible == gfx::PixelRect{0, 0, window.width, window.height};
        if (covers && std::holds_alternative<gfx::Color>(list[index].paint)) veil = index;
    }
    return veil;
}

}  // namespace

Faults text_faults(const gfx::DrawList& list, Viewport window, std::size_t first) {
    Faults faults;
    std::vector<std::pair<gfx::PixelRect, std::string_view>> earlier;
    for (std::size_t index = std::max(first, last_veil(list, window)); index < list.size(); ++index) {
        const auto* line = Sketchpad::source<gfx::TextSource>(list[index]);
        if (line == nullptr) continue;
        const auto note = [&](const std::string& fault) { faults.insert("'" + line->text + "' " + fault); };
        const gfx::PixelRect ink = ink_of(list[index], *line);
        const float points = static_cast<float>(line->size) / window.density;
        const double ratio =
            contrast(line->color, line->outline > 0 ? line->outline_color : color_behind(list, index));

        if (intersection(ink, list[index].visible) != ink) note("is cut");
        if (points < least_text_points) note(std::format("is {} points", points));
        if (ratio < least_contrast) note(std::format("has a contrast of {:.1f}", ratio));
        if (!has_every_glyph(line->text)) note("lacks a glyph");
        for (const auto& [other_ink, other] : earlier) {
            if (!intersection(ink, other_ink).empty()) note(std::format("overlaps '{}'", other));
        }
        earlier.emplace_back(ink, line->text);
    }
    return faults;
}

Faults target_faults(const nlohmann::json& state, Viewport window) {
    Faults faults;
    const Box whole = Box::of_size(Vec2{static_cast<float>(window.width), static_cast<float>(window.height)} /
                                   window.density);
    std::vector<std::pair<Box, std::string>> earlier;
    for (const nlohmann::json& button : state.at("buttons")) {
        const Box box = to_box(button.at("rect"));
        const std::string id = button.at("id");
        if (united(box, whole) != whole) faults.insert(id + " leaves the window");
        if (std::min(box.width, box.height) < 44)
            faults.insert(std::format("{} is {}x{}", id, box.width, box.height));
        // Neighbours that share an edge may each be rounded a point toward the other.
        for (const auto& [other_box, other] : earlier) {
            if (overlaps(box.grown(-1), other_box)) faults.insert(std::format("{} overlaps {}", id, other));
        }
        earlier.emplace_back(box, id);
    }
    return faults;
}

bool has_every_glyph(const std::string& text) {
    static std::set<std::string> known_good;
    if (known_good.contains(text)) return true;
    const auto is_drawn = [](char32_t character) { return real_fonts().has_glyph(character); };
    return std::ranges::all_of(utf8::utf8to32(text), is_drawn) && known_good.insert(text).second;
}

double contrast(gfx::Color a, gfx::Color b) {
    const auto [darker, lighter] = std::minmax({luminance(a), luminance(b)});
    return (lighter + 0.05) / (darker + 0.05);
}

}  // namespace arcade::testing
