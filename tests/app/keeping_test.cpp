#include <csignal>
#include <thread>

#include "arcade/core/random.hpp"
#include "arcade/store/store.hpp"
#include "player.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

/// The state on continuing from the menu, after which the program is killed again.
nlohmann::json continue_and_kill(const Installation& installation, const std::string& game) {
    Session session(installation);
    Player(session, Device::mouse, game).choose("continue");
    nlohmann::json state = session.state();
    session.stop(SIGKILL);
    return state;
}

/// Kills the program at random moments of play and saving, and checks what it had shown as saved.
void kill_at_random(int kills) {
    const Installation installation;
    Random random(7);
    std::size_t results_shown = 0;
    for (int kill = 0; kill < kills; ++kill) {
        const bool is_fruit = kill % 2 == 1;
        Session session(installation, {"--game", is_fruit ? "fruit" : "plane", "--seed", "4"});
        const char* round = is_fruit ? "key press Space\ntick 45\nstate"
                                     : "key down Space\ntick 30000\nstate\nkey up Space\nkey press Return";
        for (int queued = 0; queued < 8; ++queued) session.say("{}", round);
        nlohmann::json last;
        for (int read = random.below(4); read > 0; --read) {
            last = nlohmann::json::parse(session.read_line());
            if (last["screen"] == "results") ++results_shown;
        }
        std::this_thread::sleep_for(std::chrono::microseconds(random.below(last.is_null() ? 60'000 : 8'000)));
        session.stop(SIGKILL);

        CAPTURE(kill);
        store::Store store(installation.data);
        REQUIRE(store.recent_scores({"plane", "classic", ""}, 1'000'000).size() >= results_shown);
        if (is_fruit && !last.is_null()) REQUIRE(store.kept_runs().at(0).score >= last["score"]);
        REQUIRE_FALSE(store.take_trouble());
    }
    CHECK(results_shown > 0);
}

}  // namespace

TEST_CASE_METHOD(Installation, "Each long mode is killed and comes back at its last point") {
    using Mode = std::pair<std::string, std::string>;
    const Mode mode = GENERATE(Mode{"fruit", "classic"}, Mode{"fruit", "reverse"}, Mode{"fruit", "small"},
                               Mode{"fruit", "big"}, Mode{"brick", "levels"}, Mode{"snake", "maze"},
                               Mode{"thunder", "campaign"});
    const std::string& game = mode.first;
    CAPTURE(mode);
    Session session(*this, {"--game", game, "--mode", mode.second, "--seed", "5"});
    const nlohmann::json start = session.state();
    Player(session, Device::keyboard, game).play_until_it_scores();
    session.say("key press Escape");
    const nlohmann::json left = session.state();
    REQUIRE(left["screen"] == "paused");
    session.stop(SIGKILL);

    const nlohmann::json resumed = continue_and_kill(*this, game);
    const nlohmann::json& point = game == "fruit" ? left : start;
    CHECK(resumed["mode"] == mode.second);
    CHECK(resumed["score"] == point["score"]);
    CHECK(resumed["detail"].value("fruits", resumed["detail"]) ==
          point["detail"].value("fruits", point["detail"]));
    CHECK(continue_and_kill(*this, game)["detail"] == resumed["detail"]);
}

TEST_CASE("Kills at random moments lose nothing that was shown as saved") {
    kill_at_random(20);
}

TEST_CASE("500 kills at random moments lose nothing that was shown as saved", "[.long]") {
    kill_at_random(500);
}

TEST_CASE_METHOD(Installation, "Odd names are stored and printed intact, and break no screen") {
    const std::string name = GENERATE("');--", "%s{}", "\"\\", "🍉👾", "{0}{1}");
    Session session(*this, {"--game", "plane", "--seed", "4"});
    session.say(
        "key down Space\ntick 30000\nkey up Space\ntext {}\nframes 1 60\nkey press Return\nframes 1 60",
        name);
    Player player(session, Device::mouse, "plane");
    player.choose("share");
    player.choose("scores");
    session.say("frames 1 60");
    const std::string picture = fmt::format("arcade5-plane-{}.png", session.state()["score"].get<Score>());
    REQUIRE(session.finish().status == 0);
    CHECK(scores().at(0)["name"] == name);
    CHECK(read_file(data / picture).starts_with("\x89PNG"));
}

}  // namespace arcade::testing
