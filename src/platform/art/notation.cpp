#include "platform/art/notation.hpp"

#include <charconv>
#include <stdexcept>
#include <string>

#include <fast_float/fast_float.h>

#include "platform/art/path_builder.hpp"

namespace arcade::platform::art {
namespace {

/// Takes numbers and letters from the front of a text, and passes over what separates them.
class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) { advance(0); }

    [[nodiscard]] bool is_done() const { return rest_.empty(); }
    [[nodiscard]] bool is_at_letter() const { return !is_done() && rest_.front() >= 'A'; }

    char letter() {
        const char first = rest_.front();
        advance(1);
        return first;
    }

    float number() {
        float value = 0;
        const auto [end, error] = fast_float::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (error != std::errc{} || !std::isfinite(value)) refuse(rest_);
        advance(static_cast<std::size_t>(end - rest_.data()));
        return value;
    }

    Vec2 point() { return {number(), number()}; }

    std::string_view up_to(char mark) {
        const std::size_t end = rest_.find(mark);
        if (end == std::string_view::npos) refuse(rest_);
        const std::string_view taken = rest_.substr(0, end);
        advance(end + 1);
        return taken;
    }

private:
    void advance(std::size_t count) {
        while (count < rest_.size() && (rest_[count] <= ' ' || rest_[count] == ',')) ++count;
        rest_.remove_prefix(count);
    }

    std::string_view rest_;
};

agg::trans_affine transform_step(std::string_view name, const std::vector<float>& values) {
    const std::size_t count = values.size();
    if (name == "translate" && (count == 1 || count == 2))
        return agg::trans_affine_translation(values[0], count == 2 ? values[1] : 0);
    if (name == "scale" && (count == 1 || count == 2))
        return agg::trans_affine_scaling(values[0], values.back());
    if (name == "skewX" && count == 1) return agg::trans_affine_skewing(agg::deg2rad(values[0]), 0);
    if (name != "rotate" || (count != 1 && count != 3)) refuse(name);
    const Vec2 pivot = count == 3 ? Vec2{values[1], values[2]} : Vec2{};
    return agg::trans_affine_translation(-pivot.x, -pivot.y) *
           agg::trans_affine_rotation(agg::deg2rad(values[0])) *
           agg::trans_affine_translation(pivot.x, pivot.y);
}

void read_segment(char command, Scanner& text, PathBuilder& path) {
    const bool is_relative = command >= 'a';
    const Vec2 origin = is_relative ? path.end() : Vec2{};
    const auto point = [&] { return origin + text.point(); };
    switch (is_relative ? command - 'a' + 'A' : command) {
        case 'M': return path.move_to(point());
        case 'L': return path.line_to(point());
        case 'H': return path.line_to({origin.x + text.number(), path.end().y});
        case 'V': return path.line_to({path.end().x, origin.y + text.number()});
        case 'Q': return path.curve_through({point(), point()});
        case 'T': return path.curve_through({path.mirrored_control(agg::path_cmd_curve3), point()});
        case 'C': return path.curve_through({point(), point(), point()});
        case 'S': return path.curve_through({path.mirrored_control(agg::path_cmd_curve4), point(), point()});
        case 'A':
            return path.arc({text.point(), text.number(), text.number() != 0, text.number() != 0, point()});
        case 'Z': return path.close();
        default: refuse({&command, 1});
    }
}

}  // namespace

void refuse(std::string_view text) {
    constexpr std::size_t longest_quote = 40;
    throw std::invalid_argument("cannot draw \"" + std::string(text.substr(0, longest_quote)) + '"');
}

float read_number(std::string_view text) {
    if (text.ends_with('%')) return read_number(text.substr(0, text.size() - 1)) / 100;
    Scanner scanner(text);
    const float value = scanner.number();
    if (!scanner.is_done()) refuse(text);
    return value;
}

std::vector<float> read_numbers(std::string_view text) {
    std::vector<float> values;
    for (Scanner scanner(text); !scanner.is_done();) values.push_back(scanner.number());
    return values;
}

gfx::Color read_color(std::string_view text) {
    std::uint32_t hex = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text.front() != '#' || std::from_chars(text.data() + 1, end, hex, 16).ptr != end)
        refuse(text);
    return gfx::rgb(hex);
}

agg::trans_affine read_transform(std::string_view text) {
    agg::trans_affine whole;
    for (Scanner scanner(text); !scanner.is_done();) {
        const std::string_view name = scanner.up_to('(');
        whole.premultiply(transform_step(name, read_numbers(scanner.up_to(')'))));
    }
    return whole;
}

Path read_path(std::string_view text) {
    PathBuilder path;
    char command = 'Z';
    for (Scanner scanner(text); !scanner.is_done();) {
        if (scanner.is_at_letter()) {
            command = scanner.letter();
        } else if (command == 'M' || command == 'm') {
            command = command == 'M' ? 'L' : 'l';
        } else if (command == 'Z' || command == 'z') {
            refuse(text);
        }
        read_segment(command, scanner, path);
    }
    return std::move(path).finished();
}

}  // namespace arcade::platform::art
