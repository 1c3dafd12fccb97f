#include <csignal>
#include <format>
#include <set>
#include <thread>

#include "arcade/core/random.hpp"
#include "arcade/games/catalog.hpp"
#include "arcade/store/sent_file.hpp"
#include "arcade/store/store.hpp"
#include "player.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

/// An empty run if all are `known`, which they then are.
store::StoredRun first_new_run(const Installation& installation, std::set<Id>& known) {
    store::StoredRun first;
    for (const store::Recording& recording : store::read_recordings(installation.data / "arcade5.db")) {
        if (known.insert(recording.run.id).second && first.id == 0) first = recording.run;
    }
    return first;
}

/// Kills the program at random moments of play and saving, in each mode in turn. It plays half a second at a
/// time, each of which waits for the store as real time would.
void kill_at_random(std::size_t kills) {
    constexpr int stretch = ticks_per_second / 2;
    std::vector<Words> starts;
    for (const game::Descriptor& game : games::catalog()) {
        for (const game::Mode& mode : game.modes)
            starts.push_back({"--game", std::string(game.id), "--mode", std::string(mode.id), "--seed", "4"});
    }
    const Installation installation;
    Random random(7);
    std::set<Id> earlier_runs;
    for (std::size_t kill = 0; kill < kills; ++kill) {
        const Words& start = starts[kill % starts.size()];
        CAPTURE(kill, start);
        Session session(installation, start);
        std::map<std::int64_t, std::string> hashes;
        std::int64_t last_shown = 0;
        bool has_ended = false;
        const auto note = [&](const std::string& line) {
            const auto state = nlohmann::json::parse(line, nullptr, false);
            if (has_ended || state.is_discarded()) return;
            has_ended = !state["outcome"].is_null();
            last_shown = state["tick"];
            hashes[last_shown] = state["hash"];
        };
        note(session.state().dump());
        for (int queued = 0; queued < 24; ++queued)
            session.say("key press {}\ntick {}\nstate", queued % 3 == 0 ? "Space" : "Down", stretch);
        for (int read = random.below(16); read > 0; --read) note(session.read_line());
        std::this_thread::sleep_for(std::chrono::microseconds(random.below(8'000)));
        std::istringstream rest(session.stop(SIGKILL).output);
        for (std::string line; std::getline(rest, line);) note(line);

        REQUIRE_FALSE(store::Store(installation.data).take_trouble());
        const store::StoredRun stored = first_new_run(installation, earlier_runs);
        // It may have been killed a stretch past the last state that it printed.
        REQUIRE(last_shown + stretch - stored.state.ticks <= std::int64_t{2} * ticks_per_second);
        if (stored.state.ticks > 0 && hashes.contains(stored.state.ticks))
            REQUIRE(stored.state.hash == hashes[stored.state.ticks]);
        if (stored.state.is_kept)
            REQUIRE(Session(installation, {"--continue"}).state()["hash"] == stored.state.hash);
    }
    CHECK(installation.run({"--verify", (installation.data / "arcade5.db").string()}).status == 0);
}

}  // namespace

TEST_CASE_METHOD(Installation,
                 "Each game comes back at the very tick after a logout, or after a kill while paused") {
    const std::string game = GENERATE("plane", "fruit", "snake", "brick", "thunder");
    const int signal = GENERATE(SIGKILL, SIGHUP);
    CAPTURE(game, signal);
    Session session(*this, {"--game", game, "--seed", "3"});
    Player(session, Device::keyboard, game).play_until_it_scores();
    session.say("key press Escape");
    const nlohmann::json left = session.state();
    REQUIRE(left["screen"] == "paused");
    session.stop(signal);
    CHECK(scores().at(0)["score"] == left["score"]);

    Session next(*this);
    Player(next, Device::mouse, game).choose("continue");
    for (const char* field : {"tick", "score", "hash", "detail"}) CHECK(next.state()[field] == left[field]);
}

TEST_CASE_METHOD(Installation,
                 "--verify plays the pinned runs, and refuses a claim that a log does not bear out") {
    const std::filesystem::path pinned = ARCADE_PINNED_RUNS;
    const Exit verified = run({"--verify", (pinned / "pinned.db").string()});
    CHECK(verified.status == 0);
    CHECK(verified.output == read_file(pinned / "pinned.jsonl"));

    store::Recording recording = store::read_recordings(pinned / "pinned.db").front();
    store::StoredRun& boast = recording.run;
    ++boast.state.score;
    write_file(folder / "boast.arcade5", store::sent_bytes(recording));
    const Exit refused = run({"--verify", (folder / "boast.arcade5").string()});
    CHECK(refused.status == 1);
    CHECK_THAT(refused.errors, Catch::Matchers::Contains(std::format("claims {} points", boast.state.score)));
}

TEST_CASE("Kills at random moments lose at most two seconds each") {
    kill_at_random(30);
}

TEST_CASE("500 kills at random moments lose at most two seconds each", "[.long]") {
    kill_at_random(500);
}

TEST_CASE_METHOD(Installation, "Odd names are stored and printed intact, and break no screen") {
    const std::string name = GENERATE("');--", "%s{}", "\"\\", "Яか果", "{0}{1}");
    const std::string without_glyphs = "🍉👾";
    Session session(*this, {"--game", "plane", "--seed", "4"});
    session.say(
        "key down Space\ntick 30000\nkey up Space\ntext {}\nframes 1 60\nkey press Return\nframes 1 60",
        name + without_glyphs);
    Player player(session, Device::mouse, "plane");
    player.choose("share");
    player.choose("scores");
    session.say("frames 1 60");
    const std::string picture = std::format("arcade5-plane-{}.png", session.state()["score"].get<Score>());
    REQUIRE(session.finish().status == 0);
    CHECK(scores().at(0)["name"] == name);
    CHECK(read_file(data / picture).starts_with("\x89PNG"));
}

}  // namespace arcade::testing
