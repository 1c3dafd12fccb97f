#include "arcade/games/catalog.hpp"
#include "catcher/catcher.hpp"
#include "inspection.hpp"
#include "support/run_properties.hpp"
#include "tour.hpp"

namespace arcade::testing {
namespace {

/// The five games, and one more that the shell has never heard of.
struct SixGames : Cabinet {
    explicit SixGames(Device used_device) : device(used_device) {
        catalog.assign(games::catalog().begin(), games::catalog().end());
        catalog.push_back(catcher::descriptor());
        relaunch();
    }

    void start_catching() {
        click("catcher");
        click("play");
    }

    /// Holds the basket under the star, or as far from it as can be, for one tick.
    void steer(bool toward_star) {
        const nlohmann::json now = state();
        const float star = now["detail"]["star"];
        const float aim = toward_star ? star : star < 200 ? 400 : 0;
        const float gap = aim - now["detail"]["basket"].get<float>();
        if (device == Device::keyboard) {
            send(KeyEvent{Key::left, gap < -8});
            send(KeyEvent{Key::right, gap > 8});
        } else if (device == Device::pad) {
            send(PadAxisEvent{PadAxis::left_x, std::clamp(gap / 8, -1.F, 1.F)});
        } else {
            const std::array<float, 4> field = now["field"];
            const Vec2 at{field[0] + field[2] * std::clamp(aim / 400, 0.01F, 0.99F), field[1] + field[3] / 2};
            if (!std::exchange(is_down, true)) send(PointerEvent{device, Phase::down, at + Vec2{0, 50}});
            send(PointerEvent{device, Phase::move, at});
        }
        tick();
    }

    void catch_up_to(Score score) {
        while (state()["score"] < score) {
            steer(true);
            REQUIRE(state()["detail"]["lives"] == 3);
        }
    }

    Device device;
    bool is_down = false;
};

}  // namespace

TEST_CASE("A sixth game is played with each device, and its score is kept") {
    SixGames cabinet(GENERATE(from_range(all_devices)));
    cabinet.start_catching();
    cabinet.catch_up_to(30);
    while (cabinet.screen() != "results") {
        cabinet.steer(false);
        REQUIRE(cabinet.state()["score"] == 30);
    }
    cabinet.relaunch();
    CHECK(cabinet.store().best({"catcher", "classic", ""}) == 30);
}

TEST_CASE("A sixth game pauses, and continues at the very tick after an injected kill") {
    SixGames cabinet(Device::keyboard);
    cabinet.start_catching();
    cabinet.catch_up_to(20);
    cabinet.press(Key::escape);
    const nlohmann::json paused = cabinet.state();
    cabinet.tick(200);
    CHECK(cabinet.screen() == "paused");
    CHECK(cabinet.state()["tick"] == paused["tick"]);

    cabinet.relaunch_without_closing();
    cabinet.click("continue");
    for (const char* field : {"tick", "score", "hash", "detail"})
        CHECK(cabinet.state()[field] == paused[field]);
}

TEST_CASE("A sixth game's simulation is a value") {
    const game::Descriptor catcher = catcher::descriptor();
    require_a_value(catcher, game::spec_for(catcher, "classic", {}, 6), 3000);
}

TEST_CASE("A sixth game has its place on each screen that lists the games") {
    const std::string list = GENERATE("", "scores", "daily");
    SixGames cabinet(Device::mouse);
    if (!list.empty()) cabinet.click(list);
    cabinet.tick(20);
    for (const Viewport window : tested_windows) {
        CAPTURE(list, window.width, window.height);
        cabinet.resize(window);
        CHECK(cabinet.state()["buttons"].dump().find("catcher") != std::string::npos);
        Faults faults = text_faults(cabinet.shell().draw(1), window);
        faults.merge(target_faults(cabinet.state(), window));
        CAPTURE(faults);
        CHECK(faults.empty());
    }
}

}  // namespace arcade::testing
