#include <set>
#include <utility>

#include "arcade/core/random.hpp"
#include "arcade/games/catalog.hpp"
#include "shell/input/bindings.hpp"
#include "support/catch.hpp"
#include "tour.hpp"

namespace arcade::testing {
namespace {

/// The buttons that a random walk in the four directions never comes to. A row of choices or a slider is
/// one stop, which works the buttons named after it.
std::set<std::string> buttons_out_of_reach(Cabinet& cabinet, Device device) {
    constexpr std::array keys{Key::left, Key::right, Key::up, Key::down};
    constexpr std::array buttons{PadButton::left, PadButton::right, PadButton::up, PadButton::down};
    std::set<std::string> unreached;
    const nlohmann::json start = cabinet.state();
    for (const nlohmann::json& button : start["buttons"]) unreached.insert(button["id"].get<std::string>());
    Random random(1);
    // Long enough to wander back through a list of many pages.
    for (int step = 0; step < 30'000 && !unreached.empty(); ++step) {
        const std::string focus = cabinet.state()["focus"];
        std::erase_if(unreached,
                      [&](const std::string& id) { return id == focus || id.starts_with(focus + "-"); });
        const std::size_t way = random.next() % keys.size();
        device == Device::pad ? cabinet.press(buttons.at(way)) : cabinet.press(keys.at(way));
    }
    return unreached;
}

std::vector<std::uint64_t> picture_of(Cabinet& cabinet) {
    std::vector<std::uint64_t> quads;
    for (const gfx::Quad& quad : cabinet.shell().draw(1)) quads.push_back(quad.fingerprint());
    return quads;
}

template <class Kind>
bool is_bound(Action action) {
    for (int code = 0; code < 256; ++code) {
        if (shell::Bindings().action_of(static_cast<Kind>(code)) == action) return true;
    }
    return false;
}

}  // namespace

TEST_CASE("Every button of every screen is within reach of the keys alone, and of the pad alone") {
    // The name screen's grid is the same for every game, and takes the longest walk.
    bool has_walked_name = false;
    tour_every_screen("en", [&](Cabinet& cabinet) {
        const std::string screen = cabinet.screen();
        if (screen == "playing" ||
            ((screen == "name" || screen == "code") && std::exchange(has_walked_name, true)))
            return;
        for (const Viewport window : {tested_windows[0], tested_windows[2], tested_windows[1]}) {
            cabinet.resize(window);
            for (const Device device : {Device::keyboard, Device::pad}) {
                const auto unreached = buttons_out_of_reach(cabinet, device);
                CAPTURE(window.width, device, unreached);
                CHECK(unreached.empty());
            }
        }
    });
}

TEST_CASE("What a game's buttons do, keys and the pad can do too") {
    const lang::Language english("en");
    tour_every_screen("en", [&](Cabinet& cabinet) {
        if (cabinet.screen() != "playing") return;
        for (const game::HudButton& button : Puppet::latest().real_view().hud({english, 1, true}).buttons) {
            INFO(button.id);
            const bool only_steers =
                button.action == Action::nudge_left || button.action == Action::nudge_right;
            const bool is_item = button.action >= Action::item_1 && button.action <= Action::item_4;
            CHECK((only_steers || is_bound<Key>(button.action)));
            const bool is_on_a_stick =
                only_steers || button.action == Action::tilt_left || button.action == Action::tilt_right;
            CHECK((is_on_a_stick || is_bound<PadButton>(is_item ? Action::use_item : button.action)));
        }
    });
}

TEST_CASE("Every screen but a live game comes to rest, and then further ticks would change nothing") {
    tour_every_screen("en", [](Cabinet& cabinet) {
        if (cabinet.screen() == "playing") return;
        REQUIRE(cabinet.comes_to_rest((cabinet.screen() == "menu" ? 31 : 4) * ticks_per_second));
        const auto at_rest = picture_of(cabinet);
        cabinet.tick(ticks_per_second);
        CHECK((picture_of(cabinet) == at_rest));
        CHECK_FALSE(cabinet.shell().wishes().keeps_awake);
    });
}

TEST_CASE("Typing is on only where there is a name to type, so no input method eats a game's keys") {
    tour_every_screen("en", [](Cabinet& cabinet) {
        const std::string screen = cabinet.screen();
        const bool is_entry = screen == "name" || screen == "code";
        const bool offers_name = has_button(cabinet.state(), "name");
        CHECK(cabinet.shell().wishes().text_field.has_value() == (is_entry || offers_name));
        cabinet.pick_up(Device::touch);
        CHECK(cabinet.shell().wishes().text_field.has_value() == is_entry);
    });
}

TEST_CASE("Every sound and track that the screens ask for exists") {
    tour_every_screen("en", [](Cabinet& cabinet) {
        CHECK_NOTHROW(assets::get("audio/music/", cabinet.shell().wishes().music));
        for (const sound::Cue& cue : cabinet.shell().take_cues())
            CHECK_NOTHROW(assets::get("audio/effects/", cue.effect));
    });
}

TEST_CASE("Every game explains itself for every device") {
    for (const game::Descriptor& game : games::catalog()) {
        for (const Device device : all_devices)
            CHECK(std::ranges::count(game.hints, device, &game::Hint::device) > 0);
    }
}

}  // namespace arcade::testing
