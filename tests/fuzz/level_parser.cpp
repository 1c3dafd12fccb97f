// The libFuzzer target that scripts/fuzz levels builds.

#include <cstdlib>

#include <utf8.h>

#include "games/brick/sets/parser.hpp"

namespace {

using namespace arcade::brick;

void require(bool holds) {
    if (!holds) std::abort();
}

void append_grid(std::string& text, const Level::Grid& grid) {
    for (std::size_t row = 0; row < Level::rows; ++row) {
        text.append(&grid.at(row * Level::columns), Level::columns).append("\r\n");
    }
}

std::string written(const std::vector<Level>& levels) {
    std::string text;
    for (const Level& level : levels) {
        append_grid(text.append("Level:\n" + level.author + "\n" + level.title + "\nBricks:\n"),
                    level.bricks);
        append_grid(text.append("Bonus:\n"), level.bonuses);
    }
    return text;
}

}  // namespace

/// A refusal names a line of the text; anything accepted is valid UTF-8 and survives being written and read.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    const Parsed parsed = parse_levels(text);
    if (const auto* refusal = std::get_if<Refusal>(&parsed)) {
        require(refusal->line >= 1 && refusal->line <= size + 1);
        return 0;
    }
    const auto& levels = std::get<std::vector<Level>>(parsed);
    require(!levels.empty() && begins_like_a_set(text));
    const std::string clean = written(levels);
    require(utf8::is_valid(clean.begin(), clean.end()));
    require(std::get<std::vector<Level>>(parse_levels(clean)) == levels);
    return 0;
}
