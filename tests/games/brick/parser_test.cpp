#include "games/brick/sets/files.hpp"
#include "level_play.hpp"

namespace arcade::brick {
namespace {

const std::vector<Level> two_levels{level_with("ab*#E", "+.0"), level_with("xyz")};

std::vector<Level> levels_in(std::string_view text) {
    return std::get<std::vector<Level>>(parse_levels(text));
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
    for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size()))
        text.replace(at, old.size(), with);
    return text;
}

}  // namespace

TEST_CASE("A set gives the same levels however an editor has saved it") {
    const std::string clean = text_of(two_levels);
    const auto text = GENERATE_COPY(
        values<std::string>({clean, "Version: 1.00\n" + clean, text_of(two_levels, "\r\n"),
                             text_of(two_levels, "\r"), "\xEF\xBB\xBF" + clean, text_of(two_levels, " \t \n"),
                             replaced(clean, "Level:", "\n \nLevel:") + "\n\n",
                             clean.substr(0, clean.size() - 1), replaced(clean, ".", " "),
                             replaced(clean, "..............\n", "\n"), replaced(clean, "..\n", "..ddd\n")}));
    CHECK(levels_in(text) == two_levels);
}

TEST_CASE("A name may be blank, is Latin-1 unless it is UTF-8, and is fit to draw") {
    const auto [written, read] =
        GENERATE(table<std::string, std::string>({{"", ""},
                                                  {"Andr\xE9", "André"},
                                                  {"André 李", "André 李"},
                                                  {"a\x01z", "a z"},
                                                  {"Bricks:", "Bricks:"},
                                                  {std::string(500, 'w'), std::string(80, 'w')}}));
    Level level = level_with("");
    level.author = level.title = written;
    const Level parsed = levels_in(text_of({level})).front();
    CHECK(parsed.author == read);
    CHECK(parsed.title == read);
}

TEST_CASE("A refusal gives the line and the cause") {
    using enum Refusal::Cause;
    const std::string clean = text_of(two_levels);
    const auto [text, cause, line] = GENERATE_COPY(table<std::string, Refusal::Cause, std::size_t>({
        {"", not_a_set, 1},
        {"\n\nDear diary\n", not_a_set, 3},
        {clean + "more\n", expected_level, 83},
        {replaced(clean, "Ann\n", "Ann\nBob\n"), expected_bricks, 4},
        {replaced(clean, "Bonus:", "d\nBonus:"), expected_bonus, 23},
        {replaced(clean, "d.............\n", ""), too_few_rows, 22},
        {clean.substr(0, clean.size() - 15), cut_off, 81},
        {clean.substr(0, clean.size() - 5), cut_off, 82},
    }));
    const auto refusal = std::get<Refusal>(parse_levels(text));
    CHECK(refusal.cause == cause);
    CHECK(refusal.line == line);
}

TEST_CASE("A set that is cut anywhere within a level is refused as cut off") {
    const std::string text = text_of(two_levels);
    for (std::size_t size = text.size() / 2 + 1; size < text.size() - 1; ++size) {
        CAPTURE(size);
        REQUIRE(std::get<Refusal>(parse_levels(text.substr(0, size))).cause == Refusal::Cause::cut_off);
    }
}

TEST_CASE("A set may have 20,000 levels and 16 MB, and no more") {
    const std::string one = text_of({level_with("")});
    std::string text;
    for (int count = 0; count < 20'000; ++count) text += one;
    CHECK(levels_in(text).size() == 20'000);
    CHECK(std::get<Refusal>(parse_levels(text + one)).cause == Refusal::Cause::too_many_levels);
    CHECK(std::get<Refusal>(parse_levels(one + std::string(most_set_bytes, '\n'))).cause ==
          Refusal::Cause::too_large);
}

TEST_CASE("A fingerprint follows the content") {
    CHECK(fingerprint_of(two_levels) == "d976cb90cd274b79");
    CHECK(fingerprint_of({level_with("d")}) != fingerprint_of({level_with("e")}));
    CHECK(fingerprint_of({level_with("d")}) != fingerprint_of({level_with("d", "+")}));
}

}  // namespace arcade::brick
