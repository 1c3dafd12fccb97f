#include "arcade/ui/paragraph.hpp"

#include "arcade/core/random.hpp"
#include "support/catch.hpp"
#include "support/sketchpad.hpp"

namespace arcade::ui {
namespace {

using Lines = std::vector<std::string>;

/// At this size the sketchpad makes every byte 10 units wide.
constexpr float type_size = 20;

Lines lines_of(std::string_view words, float width) {
    testing::Sketchpad pad;
    const gfx::Canvas canvas = pad.canvas({4000, 4000});
    Paragraph(canvas, words, type_size, width).draw(canvas, {2000, 2000}, gfx::white);
    Lines lines;
    for (const gfx::Quad& quad : pad.list) {
        lines.push_back(std::get<gfx::TextSource>(std::get<gfx::Image>(quad.paint).source).text);
    }
    return lines;
}

TEST_CASE("A list breaks between its items, unless one is too long for that") {
    CHECK(lines_of("Levels · Four Worlds · 3", 160) == Lines{"Levels", "Four Worlds · 3"});
    CHECK(lines_of("A · Four Worlds", 90) == Lines{"A · Four", "Worlds"});
}

TEST_CASE("Lines break at spaces, fit their width and lose no word") {
    Random random(14);
    for (int trial = 0; trial < 200; ++trial) {
        std::string words = "go";
        for (int count = random.below(30); count > 0; --count) {
            words += ' ' + std::string(static_cast<std::size_t>(random.below(9)) + 1, 'a');
        }
        const float width = random.between(90, 600);
        std::string joined;
        for (const std::string& line : lines_of(words, width)) {
            REQUIRE(static_cast<float>(line.size()) * 10 <= width);
            joined += line + ' ';
        }
        REQUIRE(joined == words + ' ');
    }
}

TEST_CASE("Lines are evened out, so that no word is left alone") {
    CHECK(lines_of("aaa bbb ccc ddd eee fff", 230) == Lines{"aaa bbb ccc ddd eee fff"});
    CHECK(lines_of("aaa bbb ccc ddd eee fff", 220) == Lines{"aaa bbb ccc ddd", "eee fff"});
}

TEST_CASE("A word wider than the paragraph gets a line to itself") {
    CHECK(lines_of("a watermelon b", 50) == Lines{"a", "watermelon", "b"});
    CHECK(lines_of("", 50).empty());
}

TEST_CASE("Chinese breaks between characters, but not before punctuation") {
    CHECK(lines_of("合成水果，得分。", 120) == Lines{"合成水", "果，得", "分。"});
}

TEST_CASE("A paragraph is as high as its lines, and is drawn about its centre") {
    testing::Sketchpad pad;
    const gfx::Canvas canvas = pad.canvas({400, 400});
    const Paragraph paragraph(canvas, "one two six", type_size, 30);
    CHECK(paragraph.height() == Approx(3 * Paragraph(canvas, "one", type_size, 30).height()));
    paragraph.draw(canvas, {200, 200}, gfx::white);
    const gfx::PixelRect middle = pad.list.at(1).place;
    CHECK(middle.y + middle.height / 2 == 200);
}

}  // namespace
}  // namespace arcade::ui
