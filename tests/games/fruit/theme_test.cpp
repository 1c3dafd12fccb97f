#include "arcade/gfx/bitmap.hpp"
#include "show.hpp"
#include "support/catch.hpp"

namespace arcade::fruit {
namespace {

gfx::Photo blank_photo() {
    return gfx::Photo(gfx::Bitmap({8, 8}));
}

std::vector<gfx::Image> photos_in(const Show& show) {
    std::vector<gfx::Image> photos;
    for (const gfx::Quad& quad : show.pad.list) {
        if (testing::Sketchpad::source<gfx::PhotoSource>(quad))
            photos.push_back(std::get<gfx::Image>(quad.paint));
    }
    return photos;
}

TEST_CASE("every picture of every set has its art for each expression, and its name") {
    const lang::Language language(GENERATE(from_range(lang::codes)));
    testing::Sketchpad pad;
    for (const PictureSet& set : picture_sets) {
        for (int picture = 1; picture <= (set.surprise_tally.empty() ? picture_count : surprise_picture);
             ++picture) {
            const Look& look = look_of(set, picture);
            CHECK_NOTHROW(language(look.name));
            for (const Expression expression : {Expression::content, Expression::blink, Expression::dazed}) {
                CHECK_NOTHROW(draw_portrait(pad.canvas(crate.size()), {&look},
                                            {.shape = {{99, 99}, 50}, .expression = expression}));
            }
        }
    }
}

TEST_CASE("pictures run backward in the modes where fruit shrink") {
    const auto [mode, first, last] = GENERATE(
        table<std::string, std::string, std::string>({{"reverse", "fruit.watermelon", "fruit.grape"},
                                                      {"small", "fruit.grape", "fruit.coconut"},
                                                      {"big", "fruit.watermelon", "fruit.tangerine"}}));
    const Rules rules({.ladder = ladder_of(mode)});
    const LevelPortraits portraits(rules, std::make_shared<Theme>());
    CHECK(portraits.of(1).look->name == first);
    CHECK(portraits.of(rules.ladder().levels).look->name == last);
}

TEST_CASE("a surprise is the last level of every mode, and is hidden until it is first made") {
    const Ladder ladder = GENERATE(from_range(ladders));
    const PictureSet set = picture_sets.at(GENERATE(1U, 2U));
    const std::string& surprise = look_of(set, surprise_picture).body;
    const bool was_made_before = GENERATE(false, true);
    Show empty({.ladder = ladder}, {.set = set, .is_surprise_revealed = was_made_before});
    empty.play(1);
    CHECK(empty.shows(surprise) == was_made_before);
    CHECK(empty.shows("fruit/themes/mystery") != was_made_before);

    Show made({.ladder = ladder, .fruits = last_pair(ladder)}, {.set = set});
    made.play(2);
    CHECK(made.shows(surprise));
    CHECK_FALSE(made.shows("fruit/themes/mystery"));
}

TEST_CASE("a photo takes its level's place at once, and rolls and squashes") {
    Show show({{7, {.at = {240, 300}, .spin = 0.004F}}});
    show.theme->photos.at(6) = blank_photo();
    do show.play(1);
    while (!show.rules.pile().fruits().front().has_landed);
    CHECK_FALSE(show.shows("fruit/peach"));
    const gfx::Finish finish = photos_in(show).back().finish;
    CHECK(finish.turn != 0);
    CHECK(finish.size.width > finish.size.height);
}

TEST_CASE("a photo of the last level takes the surprise's place") {
    Theme theme{.set = picture_sets.at(1)};
    theme.photos.back() = blank_photo();
    Show show({.fruits = last_pair(classic)}, theme);
    show.play(30);
    CHECK_FALSE(show.shows("fruit/themes/faces/unicorn"));
    CHECK(show.pad.shows_text("Level 11!"));
}

TEST_CASE("a background fills the field in place of the crate's back") {
    Show show({}, {.background = blank_photo()});
    show.play(1);
    REQUIRE(photos_in(show).size() == 1);
    CHECK(photos_in(show).front().size == gfx::PixelSize{480, 800});
    CHECK_FALSE(show.shows("fruit/crate/plank"));
}

}  // namespace
}  // namespace arcade::fruit
