
#include <format>

#include "arcade/core/text.hpp"
#include "arcade/games/catalog.hpp"
#include "arcade/ui/page.hpp"
#include "inspection.hpp"
#include "support/catch.hpp"
#include "tour.hpp"

namespace arcade::testing {
namespace {

void check_none(const Faults& faults, Viewport window) {
    if (!faults.empty())
        FAIL_CHECK(std::format("{}x{}: {}", window.width, window.height, joined(faults, "; ")));
}

}  // namespace

TEST_CASE("Every screen fits every window, in each language and with each device's hints") {
    const std::string_view language = GENERATE(from_range(lang::codes));
    INFO(language);
    real_fonts().use_traditional_glyphs(language == "zh-Hant");
    tour_every_screen(language, [](Cabinet& cabinet) {
        for (const Viewport window : tested_windows) {
            cabinet.resize(window);
            Faults faults;
            for (const Device device : all_devices) {
                cabinet.pick_up(device);
                faults.merge(text_faults(cabinet.shell().draw(1), window));
                faults.merge(target_faults(cabinet.state(), window));
            }
            check_none(faults, window);
        }
    });
}

TEST_CASE("A notice fits every window, in each language, and then goes away") {
    const std::string language(GENERATE(from_range(lang::codes)));
    Cabinet cabinet;
    std::filesystem::remove(cabinet.folder() / "arcade5.db");
    write_file(cabinet.folder() / "arcade5.db", std::string(4096, '?'));
    cabinet.relaunch({.language = language});
    cabinet.click("settings");
    cabinet.tick(ticks_per_second);
    REQUIRE(cabinet.state()["notice"].is_string());

    std::vector<gfx::DrawList> with_notice;
    for (const Viewport window : tested_windows) {
        cabinet.resize(window);
        with_notice.push_back(cabinet.shell().draw(1));
    }
    REQUIRE(cabinet.comes_to_rest(10 * ticks_per_second));
    CHECK(cabinet.state()["notice"].is_null());
    for (std::size_t index = 0; index < tested_windows.size(); ++index) {
        const Viewport window = tested_windows.at(index);
        cabinet.resize(window);
        check_none(text_faults(with_notice[index], window, cabinet.shell().draw(1).size()), window);
    }
}

TEST_CASE("Every phrase has its glyphs") {
    const lang::Language language(GENERATE(from_range(lang::codes)));
    for (const auto& [key, phrase] : language.phrases()) {
        INFO(language.code() << " " << key);
        CHECK(has_every_glyph(phrase));
    }
}

TEST_CASE("Text has a contrast of 4.5:1 on the shell's colours and on every theme") {
    CHECK(contrast(gfx::white, gfx::black) == Approx(21));
    std::vector<game::Theme> themes{{ui::palette::gold, ui::palette::panel},
                                    {ui::palette::gold, ui::palette::night},
                                    {ui::palette::gold, ui::palette::dusk}};
    for (const game::Descriptor& game : games::catalog()) themes.push_back(game.theme);
    for (const game::Theme& theme : themes) {
        for (const gfx::Color text :
             {ui::palette::text, ui::palette::quiet_text, ui::palette::gold, theme.accent})
            CHECK(contrast(text, theme.panel) >= 4.5);
        CHECK(contrast(ui::palette::ink, theme.accent) >= 4.5);
    }
}

TEST_CASE("The inspection finds each kind of fault") {
    gfx::DrawList list;
    const gfx::Canvas canvas(list, real_fonts(), {480, 480}, 1, false);
    canvas.text("edge", {0, 20}, {});
    canvas.text("tiny", {100, 60}, {.size = 10});
    canvas.text("dim", {100, 100}, {.color = ui::palette::dusk});
    canvas.text("ก", {100, 140}, {});
    canvas.text("one", {100, 180}, {});
    canvas.text("two", {110, 185}, {});
    CHECK(text_faults(list, {480, 480}).size() == 5);

    const auto state = nlohmann::json::parse(R"({"buttons": [{"id": "small", "rect": [0, 0, 43, 50]},
        {"id": "over", "rect": [40, 0, 50, 50]}, {"id": "out", "rect": [440, 0, 50, 50]}]})");
    CHECK(target_faults(state, {480, 480}).size() == 3);
}

}  // namespace arcade::testing
