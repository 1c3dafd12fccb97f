#include "games/shooter/view/scrolling.hpp"

#include "arcade/core/random.hpp"

namespace arcade::shooter {
namespace {

/// Calls `draw(canvas, row, y)` for each row whose line `y` is within `reach` of the field. Row 0 starts at
/// the field's foot, and later rows come from above.
template <class Draw>
void for_each_row(const gfx::Canvas& canvas, float height, float spacing, float reach, float scrolled,
                  Draw draw) {
    const gfx::Canvas moved = canvas.shifted({0, scrolled});
    const auto first = static_cast<int>(std::ceil((scrolled - reach) / spacing));
    const auto last = static_cast<int>(std::floor((scrolled + height + reach) / spacing));
    for (int row = first; row <= last; ++row) draw(moved, row, height - static_cast<float>(row) * spacing);
}

template <class Item>
const Item& item_for_row(std::span<const Item> items, int row) {
    const auto count = static_cast<int>(items.size());
    return items[static_cast<std::size_t>((row % count + count) % count)];
}

}  // namespace

void draw_layer(const gfx::Canvas& canvas, Vec2 field, const TileLayer& layer, float travelled) {
    const auto columns = static_cast<int>(std::ceil(field.x / layer.size.x));
    for_each_row(canvas, field.y, layer.size.y, layer.size.y, travelled * layer.parallax,
                 [&](const gfx::Canvas& moved, int row, float foot) {
                     for (int column = 0; column < columns; ++column) {
                         moved.picture(item_for_row(layer.rows, row),
                                       {static_cast<float>(column) * layer.size.x, foot - layer.size.y,
                                        layer.size.x, layer.size.y});
                     }
                 });
}

void draw_layer(const gfx::Canvas& canvas, Vec2 field, const ScatterLayer& layer, float travelled) {
    constexpr float jitter = 0.2F;
    const float tallest =
        std::ranges::max(layer.props, {}, [](const Prop& prop) { return prop.size.y; }).size.y;
    const float reach = tallest / 2 + jitter * layer.spacing + std::abs(layer.offset.y);
    for_each_row(canvas, field.y, layer.spacing, reach, travelled * layer.parallax,
                 [&](const gfx::Canvas& moved, int row, float y) {
                     Random random(scrambled(layer.seed) + static_cast<std::uint64_t>(row), Stream::cosmetic);
                     const Prop& prop = item_for_row(layer.props, row);
                     // Rows take the two halves in turn, which keeps the picture balanced.
                     const float across = random.between(0, 0.5F) + (row % 2 == 0 ? 0 : 0.5F);
                     const Vec2 at{mix(layer.from_x, layer.to_x, across) * field.x,
                                   y + random.between(-jitter, jitter) * layer.spacing};
                     moved.sprite(prop.art, at + layer.offset, prop.size, {.tint = layer.tint});
                 });
}

}  // namespace arcade::shooter
