#include "arcade/ui/paragraph.hpp"

#include <utf8.h>

namespace arcade::ui {
namespace {

bool is_ideograph(char32_t character) {
    return character >= U'\u3400' && character <= U'\u9fff';
}

/// The offsets at which a line may end. Punctuation is no ideograph, so it never begins a line.
std::vector<std::size_t> break_points(std::string_view words) {
    std::vector<std::size_t> offsets;
    for (auto at = words.begin(); at != words.end();) {
        const auto offset = static_cast<std::size_t>(at - words.begin());
        const char32_t character = utf8::next(at, words.end());
        const bool follows_break =
            words.substr(0, offset).ends_with("：") || words.substr(0, offset).ends_with('/');
        if (offset > 0 && (character == U' ' || is_ideograph(character) || follows_break))
            offsets.push_back(offset);
    }
    offsets.push_back(words.size());
    return offsets;
}

constexpr std::string_view between_items = " · ";

std::vector<std::size_t> item_ends(std::string_view words) {
    std::vector<std::size_t> offsets;
    for (auto at = words.find(between_items); at != std::string_view::npos;
         at = words.find(between_items, at + 1))
        offsets.push_back(at);
    offsets.push_back(words.size());
    return offsets;
}

/// `gap` is left out where a line ends at it.
std::vector<std::string_view> wrapped(const gfx::Canvas& canvas, std::string_view words, float size,
                                      float width, const std::vector<std::size_t>& ends,
                                      std::string_view gap) {
    std::vector<std::string_view> lines;
    std::size_t start = 0;
    std::size_t fits_to = 0;
    for (const std::size_t end : ends) {
        if (fits_to > start && canvas.text_width(words.substr(start, end - start), size) > width) {
            lines.push_back(words.substr(start, fits_to - start));
            start = fits_to + (words.substr(fits_to).starts_with(gap) ? gap.size() : 0);
        }
        fits_to = end;
    }
    lines.push_back(words.substr(start));
    return lines;
}

}  // namespace

Paragraph::Paragraph(const gfx::Canvas& canvas, std::string_view words, float size, float width)
    : lines_(wrapped(canvas, words, size, width, item_ends(words), between_items)),
      size_(size),
      width_(width) {
    if (std::ranges::all_of(lines_,
                            [&](std::string_view line) { return canvas.text_width(line, size) <= width; }))
        return;

    const std::vector<std::size_t> ends = break_points(words);
    lines_ = wrapped(canvas, words, size, width, ends, " ");
    // Narrower lines leave no lone word on the last, as long as they are no more in number.
    const float even_width = canvas.text_width(words, size) / static_cast<float>(lines_.size()) + 2 * size;
    if (auto even = wrapped(canvas, words, size, std::min(even_width, width), ends, " ");
        even.size() == lines_.size()) {
        lines_ = std::move(even);
    }
}

void Paragraph::draw(const gfx::Canvas& canvas, Vec2 centre, gfx::Color color) const {
    Vec2 at = centre - Vec2{0, (height() - line_height()) / 2};
    for (const std::string_view line : lines_) {
        canvas.text(line, at, {.size = size_, .color = color, .max_width = width_});
        at.y += line_height();
    }
}

}  // namespace arcade::ui
