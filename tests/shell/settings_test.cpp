#include "cabinet.hpp"
#include "support/catch.hpp"

namespace arcade::testing {

TEST_CASE_METHOD(Cabinet, "Settings take effect at once and are kept") {
    const Wishes before = shell().wishes();
    for (const char* button : {"settings", "music-down", "effects-up", "language-zh-Hant", "fullscreen",
                               "reduce-motion", "on-screen-buttons"})
        click(button);
    for (int launch = 0; launch < 2; ++launch) {
        const Wishes after = shell().wishes();
        CHECK(after.music_volume < before.music_volume);
        CHECK(after.effects_volume > before.effects_volume);
        CHECK(after.title == "五合一街機");
        CHECK(after.traditional_glyphs);
        CHECK(after.fullscreen);
        relaunch();
    }
    CHECK(store().setting("reduce_motion") == "true");
    CHECK(store().setting("on_screen_buttons") == "true");
}

TEST_CASE("Flags for one launch are not kept, even when other settings change") {
    Cabinet cabinet({.fullscreen = true, .language = "zh-Hans"});
    CHECK(cabinet.shell().wishes().fullscreen);
    CHECK(cabinet.state()["language"] == "zh-Hans");
    cabinet.click("settings");
    cabinet.click("music-down");
    cabinet.relaunch();
    CHECK_FALSE(cabinet.shell().wishes().fullscreen);
    CHECK(cabinet.state()["language"] == "en");
}

TEST_CASE("The system's language is used until the player picks one") {
    Cabinet cabinet({.system_language = "zh-Hans"});
    CHECK(cabinet.state()["language"] == "zh-Hans");
    cabinet.click("settings");
    cabinet.click("language-en");
    cabinet.relaunch({.system_language = "zh-Hans"});
    CHECK(cabinet.state()["language"] == "en");
}

TEST_CASE_METHOD(Cabinet, "Stored settings that make no sense give way to the defaults") {
    const char* nonsense = GENERATE("", "{", "\"klingon\"", "-3", "1e99", "4294967297", "[true]");
    const float usual_volume = shell().wishes().music_volume;
    for (const char* key : {"music_volume", "language", "fullscreen", "last_game"})
        store().set(key, nonsense);
    store().set(shell::dotted(catalog.front().id, "mode"), nonsense);
    relaunch();
    CHECK(shell().wishes().music_volume == usual_volume);
    CHECK(state()["language"] == "en");
    CHECK(play().spec.mode == catalog.front().modes.front().id);
}

TEST_CASE_METHOD(Cabinet, "Two presses play the game and mode played last") {
    const game::Descriptor& last = catalog.back();
    click(last.id);
    if (last.modes.size() > 1) click("mode-" + std::string(last.modes.back().id));
    click("play");
    relaunch();
    play();
    CHECK(state()["game"] == last.id);
    CHECK(state()["mode"] == last.modes.back().id);
}

TEST_CASE("Each run has a seed of its own, unless the launch names one") {
    const bool is_named = GENERATE(false, true);
    Cabinet cabinet({.seed = is_named ? std::optional<std::uint64_t>(7) : std::nullopt});
    const std::uint64_t first = cabinet.play().spec.seed;
    cabinet.end_run(0);
    cabinet.press(Key::enter);
    CHECK((Puppet::latest().spec.seed == first) == is_named);
    CHECK(Puppet::latest().spec.waits_for_input);
}

}  // namespace arcade::testing
