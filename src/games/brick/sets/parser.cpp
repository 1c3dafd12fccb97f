#include "games/brick/sets/parser.hpp"

#include <algorithm>
#include <iterator>
#include <optional>

#include <utf8.h>

namespace arcade::brick {
namespace {

using Cause = Refusal::Cause;

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::string_view level_heading = "Level:";
constexpr std::string_view bricks_heading = "Bricks:";
constexpr std::string_view bonus_heading = "Bonus:";

std::string_view trimmed(std::string_view line) {
    const auto is_blank = [](char letter) { return letter == ' ' || letter == '\t'; };
    while (!line.empty() && is_blank(line.back())) line.remove_suffix(1);
    while (!line.empty() && is_blank(line.front())) line.remove_prefix(1);
    return line;
}

/// Fit to draw: UTF-8, short, and without control characters. The format is older than UTF-8, so a line
/// that is not valid as that is Latin-1.
std::string name_from(std::string_view line) {
    const bool is_utf8 = utf8::is_valid(line.begin(), line.end());
    std::string name;
    auto next = line.begin();
    for (std::size_t count = 0; count < longest_name && next != line.end(); ++count) {
        const std::uint32_t code =
            is_utf8 ? utf8::next(next, line.end()) : static_cast<unsigned char>(*next++);
        const bool is_control = code < 0x20 || (code >= 0x7f && code < 0xa0);
        utf8::append(is_control ? std::uint32_t{' '} : code, std::back_inserter(name));
    }
    return std::string(trimmed(name));
}

/// Reads a set line by line. After its first refusal it reads no more.
class SetReader {
public:
    explicit SetReader(std::string_view text) : rest_(text) {
        if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
    }

    /// Reads past the optional version, and the first level's heading.
    bool open() {
        std::string_view line = next_filled_line();
        if (line.starts_with("Version:")) line = next_filled_line();
        if (line != level_heading) refuse(Cause::not_a_set);
        return !refusal_;
    }

    Parsed read() {
        std::vector<Level> levels;
        for (bool has_more = open(); has_more; has_more = open_next_level()) {
            if (levels.size() == most_levels) return Refusal{Cause::too_many_levels, line_};
            levels.push_back(read_level());
        }
        if (refusal_) return *refusal_;
        return levels;
    }

private:
    bool open_next_level() {
        const std::string_view line = next_filled_line();
        if (!line.empty()) expect(line, level_heading, Cause::expected_level);
        return !line.empty() && !refusal_;
    }

    Level read_level() {
        Level level;
        level.author = name_from(trimmed(next_line()));
        level.title = name_from(trimmed(next_line()));
        expect(next_filled_line(), bricks_heading, Cause::expected_bricks);
        read_grid(level.bricks);
        expect(next_filled_line(), bonus_heading, Cause::expected_bonus);
        read_grid(level.bonuses);
        return level;
    }

    /// A short row has lost its trailing spaces to an editor, unless the file ends in it.
    void read_grid(Level::Grid& grid) {
        grid.fill(Level::nothing);
        for (std::size_t row = 0; row < Level::rows; ++row) {
            const std::string_view line = next_line();
            const std::string_view words = trimmed(line);
            if (words == level_heading || words == bonus_heading) refuse(Cause::too_few_rows);
            if (is_unfinished_ && line.size() < Level::columns) refuse(Cause::cut_off);
            std::ranges::transform(
                line.substr(0, Level::columns), &grid.at(row * Level::columns),
                [](char cell) { return cell > ' ' && cell <= '~' ? cell : Level::nothing; });
        }
    }

    void expect(std::string_view line, std::string_view heading, Cause otherwise) {
        if (line != heading) refuse(rest_.empty() && heading.starts_with(line) ? Cause::cut_off : otherwise);
    }

    /// Empty at the end of the text.
    std::string_view next_filled_line() {
        while (!rest_.empty()) {
            if (const std::string_view line = trimmed(next_line()); !line.empty()) return line;
        }
        return {};
    }

    std::string_view next_line() {
        if (rest_.empty()) {
            refuse(Cause::cut_off);
            return {};
        }
        const auto end = std::ranges::find_if(rest_, [](char byte) { return byte == '\n' || byte == '\r'; });
        const std::string_view line(rest_.begin(), end);
        rest_.remove_prefix(line.size());
        is_unfinished_ = rest_.empty();
        if (!is_unfinished_) rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
        ++line_;
        return line;
    }

    void refuse(Cause cause) {
        if (!refusal_) refusal_ = Refusal{cause, std::max<std::size_t>(line_, 1)};
        rest_ = {};
    }

    std::string_view rest_;
    std::size_t line_ = 0;
    bool is_unfinished_ = false;  // The last line read had no line end.
    std::optional<Refusal> refusal_;
};

}  // namespace

Parsed parse_levels(std::string_view text) {
    if (text.size() > most_set_bytes) return Refusal{Cause::too_large};
    return SetReader(text).read();
}

bool begins_like_a_set(std::string_view start) {
    return SetReader(start).open();
}

}  // namespace arcade::brick
