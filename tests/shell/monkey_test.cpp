#include <format>
#include <set>

#include "arcade/core/random.hpp"
#include "arcade/core/text.hpp"
#include "arcade/games/catalog.hpp"
#include "cabinet.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

/// Sends events of every kind at the real games, and aims some at buttons so that it gets everywhere.
class Monkey {
public:
    explicit Monkey(std::uint64_t seed) : random_(seed) {
        cabinet_.catalog.assign(games::catalog().begin(), games::catalog().end());
        cabinet_.relaunch({.entropy = seed});
        write_file(cabinet_.folder() / "junk.png", "Level:\nnot much");
    }

    void act() {
        const int kind = random_.below(100);
        if (kind < 30)
            return cabinet_.send(
                KeyEvent{any_key(), random_.chance(0.55F), random_.chance(0.1F), random_.chance(0.03F)});
        if (kind < 45)
            return cabinet_.send(PadButtonEvent{static_cast<PadButton>(random_.below(21)),
                                                random_.chance(0.5F), random_.below(2)});
        if (kind < 52)
            return cabinet_.send(PadAxisEvent{static_cast<PadAxis>(random_.below(6)), random_.between(-1, 1),
                                              random_.below(2)});
        if (kind < 80) return point();
        if (kind < 83) return press_a_button();
        if (kind < 86) return do_something_rare();
        cabinet_.tick(1 + random_.below(8));
    }

    /// Using only Escape and the buttons that say so.
    bool finds_the_menu() {
        for (int step = 0; step < 12 && cabinet_.screen() != "menu"; ++step) {
            cabinet_.send(FocusEvent{false});
            cabinet_.tick(ticks_per_second);
            if (!has_button(cabinet_.state(), "menu")) {
                cabinet_.press(Key::escape);
                continue;
            }
            cabinet_.click("menu");
            if (cabinet_.screen() == "confirm") cabinet_.click("yes");
        }
        cabinet_.send(FocusEvent{true});
        return cabinet_.screen() == "menu";
    }

    std::set<std::string> screens_seen;

private:
    Key any_key() {
        constexpr std::array usual{Key::left,  Key::right, Key::up,   Key::down,
                                   Key::space, Key::space, Key::enter};
        return random_.chance(0.8F) ? usual.at(random_.next() % usual.size())
                                    : static_cast<Key>(random_.below(100));
    }

    void point() {
        const Viewport window = cabinet_.viewport();
        const Vec2 at{random_.between(-50, static_cast<float>(window.width) + 50),
                      random_.between(-50, static_cast<float>(window.height) + 50)};
        cabinet_.send(PointerEvent{random_.chance(0.5F) ? Device::mouse : Device::touch,
                                   static_cast<Phase>(random_.below(3)), at, random_.below(3),
                                   random_.chance(0.05F)});
    }

    void press_a_button() {
        const nlohmann::json state = cabinet_.state();
        screens_seen.insert(state["screen"].get<std::string>());
        const nlohmann::json& buttons = state["buttons"];
        // Left alone, most runs would be paused and given up within a second.
        if (buttons.empty() || (state["screen"] == "playing" && random_.chance(0.9F)))
            return cabinet_.tick(40);
        cabinet_.click(buttons[random_.next() % buttons.size()]["id"].get<std::string>());
    }

    void do_something_rare() {
        constexpr std::array words{"a", "小明", "');--", "%s{}", "\"\\", "🍉", "\xff", ""};
        switch (random_.below(12)) {
            case 0: return cabinet_.send(FocusEvent{random_.chance(0.8F)});
            case 1: return cabinet_.send(PadRemoved{random_.below(8)});
            case 2:
                return cabinet_.resize(
                    {480 + random_.below(1500), 480 + random_.below(1000), random_.chance(0.2F) ? 2.F : 1.F});
            case 3:
                return random_.chance(0.1F)
                           ? cabinet_.send(DropEvent{{(cabinet_.folder() / "junk.png").string()}})
                           : cabinet_.tick();
            case 4: cabinet_.bench.clock += std::chrono::hours(random_.below(9)); return;
            case 5:
            case 6: return cabinet_.send(TiltEvent{random_.between(-20, 20)});
            case 7:
            case 8: return cabinet_.send(WheelEvent{random_.below(7) - 3});
            default:
                return cabinet_.send(
                    TextEvent{words.at(random_.next() % words.size()), random_.chance(0.2F)});
        }
    }

    Random random_;
    Cabinet cabinet_;
};

std::set<std::string> let_monkey_play(std::uint64_t seed, int events) {
    constexpr int events_between_returns = 1000;
    Monkey monkey(seed);
    for (int sent = 1; sent <= events; ++sent) {
        monkey.act();
        if (sent % events_between_returns == 0) REQUIRE(monkey.finds_the_menu());
    }
    return monkey.screens_seen;
}

}  // namespace

TEST_CASE("A monkey breaks nothing, and can always get back to the menu") {
    CHECK(let_monkey_play(1, 30'000).size() >= 10);
}

TEST_CASE("A monkey sends a million events through every screen", "[.long]") {
    const auto seen = let_monkey_play(2, 1'000'000);
    CAPTURE(seen);
    for (const char* screen :
         {"menu", "ready", "playing", "paused", "results", "name", "scores", "achievements", "daily", "help",
          "settings", "controls", "credits", "confirm", "kept-runs", "replays", "replay", "code"}) {
        CHECK(seen.contains(screen));
    }
    WARN(std::format("Screens seen: {}", joined(seen, " ")));
}

}  // namespace arcade::testing
