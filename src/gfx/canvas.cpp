#include "arcade/gfx/canvas.hpp"

#include <bit>
#include <unordered_map>

#include "arcade/core/angle.hpp"
#include "gfx/shape_sides.hpp"

namespace arcade::gfx {
namespace {

/// `std::floor` is slow where the processor is not known to have an instruction for it.
int rounded_down(float value) {
    const auto whole = static_cast<int>(value);
    return whole - static_cast<int>(value < static_cast<float>(whole));
}

/// Halves always go the same way, so that a shift by whole pixels moves everything alike. The slack takes
/// along halves that are a rounding error short, which would open a gap between two tiles.
int nearest_pixel(float value) {
    return rounded_down(value + 0.5013F);
}

/// Every sprite of every frame is named, and searching the assets takes several times as long as this.
const assets::File& art_named(std::string_view name) {
    constexpr std::string_view folder = "art/";
    static const auto index = [folder] {
        std::unordered_map<std::string_view, const assets::File*> files;
        for (const assets::File& file : assets::under(folder))
            files.emplace(file.name.substr(folder.size()), &file);
        return files;
    }();
    const auto found = index.find(name);
    return found != index.end() ? *found->second : assets::get(folder, name);
}

/// Small sprites get fewer angles, since nobody sees the difference and each angle is a bitmap.
int turn_step(float angle, PixelSize size) {
    if (angle == 0) return 0;
    const auto longest = static_cast<unsigned>(std::max(size.width, size.height));
    const int angles = std::clamp(static_cast<int>(std::bit_ceil(longest * 2)), 32, Finish::steps_per_turn);
    const int step = nearest_pixel(angle / full_turn * static_cast<float>(angles)) % angles;
    return (step + angles) % angles * (Finish::steps_per_turn / angles);
}

/// Grows or shrinks by a pixel at both ends at once, so that the centre holds still.
int scaled_side(int side, float scale) {
    if (scale == 0) return 0;
    if (scale == 1) return std::max(side, 0);
    const int scaled = side + 2 * nearest_pixel(static_cast<float>(side) * (std::abs(scale) - 1) / 2);
    return scale < 0 ? -std::max(scaled, 0) : std::max(scaled, 0);
}

/// Leaves a large shape only its sides and one column between them, for the back end to repeat.
void narrow_shape(Image& image) {
    constexpr int fewest_pixels_saved = 128 * 128;
    if (image.finish.turn != 0 || image.finish.size != image.size) return;
    const int width = 2 * side_width(std::get<ShapeSource>(image.source), image.size.height) + 1;
    if ((image.size.width - width) * image.size.height >= fewest_pixels_saved)
        image.size.width = image.finish.size.width = width;
}

}  // namespace

Canvas::Canvas(DrawList& list, TextMetrics& metrics, PixelSize window, float pixels_per_unit, bool calm)
    : list_(&list),
      metrics_(&metrics),
      clip_{0, 0, window.width, window.height},
      scale_(pixels_per_unit),
      calm_(calm) {}

Canvas Canvas::inside(Box box, Vec2 size) const {
    Canvas inner = clipped(box);
    const PixelRect area = to_pixels(box);
    inner.origin_ = {static_cast<float>(area.x), static_cast<float>(area.y)};
    inner.scale_ = static_cast<float>(area.width) / size.x;
    return inner;
}

Canvas Canvas::shifted(Vec2 by) const {
    Canvas moved = *this;
    moved.origin_ += {std::round(by.x * scale_), std::round(by.y * scale_)};
    return moved;
}

Canvas Canvas::clipped(Box box) const {
    Canvas inner = *this;
    inner.clip_ = intersection(clip_, to_pixels(box));
    return inner;
}

Canvas Canvas::faded(float opacity) const {
    Canvas fainter = *this;
    fainter.opacity_ *= opacity;
    return fainter;
}

void Canvas::pin(std::shared_ptr<Preload>& preload, const std::function<void(const Canvas&)>& draw) const {
    if (!preload || preload->scale != scale_) {
        DrawList drawn;
        Canvas recorder = *this;
        recorder.is_recording_ = true;
        recorder.list_ = &drawn;
        draw(recorder);
        preload = std::make_shared<Preload>(Preload{.scale = scale_});
        for (Quad& quad : drawn) {
            if (auto* image = std::get_if<Image>(&quad.paint)) preload->images.push_back(std::move(*image));
        }
    }
    list_->push_back({preload});
}

void Canvas::sprite(std::string_view art, Vec2 centre, Vec2 size, const Style& style) const {
    picture(art, Box::around(centre, size), Fit::stretch, style);
}

void Canvas::picture(std::string_view art, Box box, Fit fit, const Style& style) const {
    place(ArtSource{&art_named(art), fit}, size_in_pixels(box.size()), to_pixels(box.centre()), style);
}

void Canvas::photo(const Photo& photo, Box box, float radius, const Style& style) const {
    place(PhotoSource{photo, nearest_pixel(radius * scale_ * 4)}, size_in_pixels(box.size()),
          to_pixels(box.centre()), style);
}

void Canvas::fill(Box box, Color color) const {
    if (Quad* quad = append(to_pixels(box), 1)) quad->paint = color;
}

void Canvas::shape(Box box, const Shape& look, const Style& style) const {
    const auto quarters = [this](float units) { return nearest_pixel(units * scale_ * 4); };
    const ShapeSource source{look.fill,
                             look.fill_bottom.value_or(look.fill),
                             look.border_color,
                             quarters(look.radius),
                             quarters(look.border),
                             quarters(look.blur)};
    place(source, size_in_pixels(box.size()), to_pixels(box.centre()), style);
}

void Canvas::disc(Circle circle, Color color, const Style& style) const {
    shape(circle.bounds(), {.fill = color, .radius = circle.radius + 1}, style);
}

void Canvas::glow(Circle circle, Color color, const Style& style) const {
    shape(circle.bounds(), {.fill = color, .radius = circle.radius, .blur = circle.radius}, style);
}

void Canvas::text(std::string_view words, Vec2 anchor, const TextStyle& look, const Style& style) const {
    if (words.empty()) return;
    int size = font_pixels(look.size);
    int width = metrics_->width(words, size);
    const auto room = static_cast<int>(look.max_width.value_or(0) * scale_);
    while (look.max_width && width > room && size > 1) {
        size = std::clamp(size * room / width, 1, size - 1);
        width = metrics_->width(words, size);
    }
    const auto outline = static_cast<int>(std::ceil(look.outline * scale_));
    const int margin = 2 * (outline + 1);
    const float to_centre = look.align == Align::centre ? 0 : static_cast<float>(width) / 2;
    place(TextSource{std::string(words), size, look.color, outline, look.outline_color},
          {width + margin, size * 4 / 3 + margin},
          to_pixels(anchor) + Vec2{look.align == Align::right ? -to_centre : to_centre, 0}, style);
}

float Canvas::text_width(std::string_view words, float size) const {
    return static_cast<float>(metrics_->width(words, font_pixels(size))) / scale_;
}

PixelRect Canvas::to_pixels(Box box) const {
    const Vec2 first = to_pixels(box.corner());
    const Vec2 last = to_pixels(box.corner() + box.size());
    const int x = nearest_pixel(first.x);
    const int y = nearest_pixel(first.y);
    return {x, y, nearest_pixel(last.x) - x, nearest_pixel(last.y) - y};
}

PixelSize Canvas::size_in_pixels(Vec2 size) const {
    // Rounding up closes the gaps between tiles; the slack keeps 48.000004 from becoming 49.
    const auto side = [this](float units) { return -rounded_down(0.001F - units * scale_); };
    return {side(size.x), side(size.y)};
}

int Canvas::font_pixels(float size) const {
    return std::max(1, nearest_pixel(size * scale_));
}

template <class Source>
void Canvas::place(Source source, PixelSize size, Vec2 pixel_centre, const Style& style) const {
    constexpr float flash_levels = 4;
    const Finish finish{
        .size = {scaled_side(size.width, style.scale.x), scaled_side(size.height, style.scale.y)},
        .turn = turn_step(style.angle, size),
        .tint = style.tint,
        .flash = to_byte(
            calm_ ? 0 : static_cast<float>(rounded_down(style.flash * flash_levels + 0.5F)) / flash_levels)};
    if (finish.size.width == 0 || finish.size.height == 0) return;
    const auto [width, height] = finished_size(finish);
    Quad* quad = append({nearest_pixel(pixel_centre.x - static_cast<float>(width) / 2),
                         nearest_pixel(pixel_centre.y - static_cast<float>(height) / 2), width, height},
                        style.opacity);
    if (quad == nullptr) return;
    auto& image = std::get<Image>(quad->paint);
    image.source = std::move(source);
    image.size = size;
    image.finish = finish;
    if constexpr (std::is_same_v<Source, ShapeSource>) narrow_shape(image);
    quad->blend = style.blend;
}

/// A new quad for the caller to paint, or null if it would not be seen.
Quad* Canvas::append(PixelRect place, float opacity) const {
    const PixelRect visible = intersection(place, clip_);
    const std::uint8_t alpha = to_byte(opacity * opacity_);
    if (!is_recording_ && (visible.empty() || alpha == 0)) return nullptr;
    Quad& quad = list_->emplace_back();
    quad.place = place;
    quad.visible = visible;
    quad.opacity = alpha;
    return &quad;
}

}  // namespace arcade::gfx
