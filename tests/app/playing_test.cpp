#include <csignal>
#include <format>

#include "arcade/games/catalog.hpp"
#include "player.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

const Words seeded{"--seed", "3"};

auto any_game() {
    return Catch::Generators::map([](const game::Descriptor& game) { return std::string(game.id); },
                                  Catch::Generators::from_range(games::catalog()));
}

auto any_device() {
    return Catch::Generators::values({Device::keyboard, Device::mouse, Device::touch, Device::pad});
}

/// Two seconds of steering and firing. `half_second` is the script line that lets time pass.
nlohmann::json after_some_play(Session& session, std::string_view half_second) {
    for (const char* key : {"Space", "Up", "Right", "Space"})
        session.say("key down {0}\n{1}\nkey up {0}", key, half_second);
    const nlohmann::json state = session.state();
    return {state["tick"], state["score"], state["detail"]};
}

}  // namespace

TEST_CASE("Each device alone steers each game") {
    const std::string game = GENERATE(any_game());
    const Device device = GENERATE(any_device());
    CAPTURE(game, device);
    const auto lean = [&](float side) {
        const Installation fresh;
        Session session(fresh, seeded);
        Player player(session, device, game);
        player.start();
        return player.lean(side);
    };
    CHECK(lean(-1) < lean(1));
}

TEST_CASE_METHOD(Installation, "Each device alone plays each game from the menu to a score that is kept") {
    const std::string game = GENERATE(any_game());
    const Device device = GENERATE(any_device());
    CAPTURE(game, device);
    Session session(*this, seeded);
    Player player(session, device, game);
    player.start();
    player.play_until_it_scores();
    const nlohmann::json ending = player.play_until_it_ends();
    REQUIRE(ending["score"] > 0);

    session.say("tick 120");
    REQUIRE(session.state()["screen"] == "results");
    player.choose("menu");
    CHECK(session.state()["screen"] == "menu");
    CHECK(session.finish().status == 0);

    const nlohmann::json kept = scores();
    REQUIRE(kept.size() == 1);
    for (const char* field : {"game", "mode", "score"}) CHECK(kept[0][field] == ending[field]);
    CHECK((kept[0]["name"].is_string() && kept[0]["date"].is_string()));
}

TEST_CASE_METHOD(Installation, "The same seed and inputs give the same game at any frame rate") {
    const std::string game = GENERATE(any_game());
    const auto played = [&](std::string_view half_second) {
        Session session(*this, {"--game", game, "--seed", "5", "--window", "480x480"});
        return after_some_play(session, half_second);
    };
    const nlohmann::json by_ticks = played("tick 30");
    CHECK(by_ticks[0] == 120);
    for (const int rate : {30, 60, 144, 240}) {
        CAPTURE(game, rate);
        CHECK(played(std::format("frames {} {}", rate / 2, rate)) == by_ticks);
    }
}

TEST_CASE_METHOD(Installation, "A retry is the same as a fresh launch") {
    const std::string game = GENERATE(any_game());
    CAPTURE(game);
    Session session(*this, seeded);
    Player player(session, Device::keyboard, game);
    player.start();
    const nlohmann::json fresh = after_some_play(session, "tick 30");
    player.play_until_it_ends();
    session.say("tick 120");
    player.choose("retry");
    CHECK(after_some_play(session, "tick 30") == fresh);
}

TEST_CASE_METHOD(Installation, "The computer player scores in each game, and earns no entry") {
    const std::string game = GENERATE(any_game());
    CAPTURE(game);
    Session session(*this, {"--game", game, "--autoplay", "--seed", "3"});
    session.say("tick 1800");
    CHECK(session.state()["score"] > 0);
    CHECK(session.finish().status == 0);
    CHECK(scores().empty());
}

TEST_CASE_METHOD(Installation, "Scores survive a kill just after the run ends, from two windows at once") {
    Session first(*this, seeded);
    Session second(*this, seeded);
    std::size_t kept = 0;
    for (Session* session : {&first, &second}) {
        Player player(*session, Device::keyboard, games::catalog().front().id);
        player.start();
        player.play_until_it_scores();
        const nlohmann::json ending = player.play_until_it_ends();
        CHECK(ending["screen"] == "playing");
        CHECK(session->stop(SIGKILL).status == 128 + SIGKILL);
        REQUIRE(scores().size() == ++kept);
        CHECK(scores().back()["score"] == ending["score"]);
    }
}

TEST_CASE_METHOD(Installation,
                 "A copy runs from a folder with Chinese, spaces and quotes, and through a link") {
    data = folder / "街机 \"five\" o'clock ?#%20";
    std::filesystem::create_directory(data);
    std::filesystem::copy_file(executable, data / "五 in 1");
    executable = folder / "link";
    std::filesystem::create_symlink(data / "五 in 1", executable);

    Session session(*this, seeded);
    Player player(session, Device::mouse, games::catalog().front().id);
    player.start();
    player.play_until_it_scores();
    session.say("screenshot {}", (data / "截图 1.png").string());
    CHECK(session.finish().status == 0);
    CHECK(read_file(data / "截图 1.png").starts_with("\x89PNG"));
    CHECK(std::filesystem::exists(data / "arcade5.db"));
    CHECK(scores().size() == 1);
}

}  // namespace arcade::testing
