#include "arcade/games/catalog.hpp"
#include "player.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

std::vector<Words> flags_for_every_mode() {
    std::vector<Words> all;
    for (const game::Descriptor& game : games::catalog()) {
        for (const game::Mode& mode : game.modes)
            all.push_back({"--game", std::string(game.id), "--mode", std::string(mode.id), "--seed", "6"});
    }
    return all;
}

/// Leaves the run, and sends it from its replay.
std::string send_present_run(Session& session, const std::string& game) {
    Player mouse(session, Device::mouse, game);
    session.say("key press Escape\ntick 40");
    for (const char* button : {"menu", "scores", "replays", "list-latest", "watch-1", "send"})
        mouse.choose(button);
    return session.state()["last_file"];
}

}  // namespace

TEST_CASE_METHOD(
    Installation,
    "In every mode, a run played by each device is sent, verified and watched to the same hash") {
    const Words flags = GENERATE(from_range(flags_for_every_mode()));
    const Device device = GENERATE(Device::keyboard, Device::mouse, Device::touch, Device::pad);
    CAPTURE(flags, device);
    Session session(*this, flags);
    Player player(session, device, flags[1]);
    for (const Vec2 heading : {Vec2{0, 1}, Vec2{1, 0}, Vec2{0, -1}, Vec2{-1, 0}}) {
        player.steer(heading, 25);
        if (flags[1] != "snake") player.fire(40);
    }
    const nlohmann::json played = session.state();
    const std::string file = send_present_run(session, flags[1]);
    REQUIRE(std::filesystem::path(file).parent_path() == data);

    const Installation receiver;
    const Exit verified = receiver.run({"--verify", file});
    REQUIRE(verified.status == 0);
    CHECK(nlohmann::json::parse(verified.output) == nlohmann::json{{"game", flags[1]},
                                                                   {"mode", flags[3]},
                                                                   {"score", played["score"]},
                                                                   {"ticks", played["tick"]},
                                                                   {"hash", played["hash"]}});
    Session viewer(receiver, device == Device::mouse ? Words{file} : Words{"--replay", file});
    viewer.say("tick 10");
    CHECK(viewer.state()["tick"] == 0);
    viewer.say("key press Return\ntick 400");
    CHECK(viewer.state()["hash"] == played["hash"]);
}

TEST_CASE_METHOD(Installation,
                 "A sent run carries its own levels, and a spoilt file exits 1 with the cause") {
    std::filesystem::copy_file("/usr/share/games/lbreakouthd/levels/Africa", folder / "mine.txt");
    Session session(*this, {"--levels", (folder / "mine.txt").string()});
    Player(session, Device::keyboard, "brick").play_until_it_scores();
    const nlohmann::json played = session.state();
    const std::string file = send_present_run(session, "brick");
    std::filesystem::remove(folder / "mine.txt");

    const Installation receiver;
    Session viewer(receiver, {"--replay", file});
    viewer.say("seek {}", played["tick"].get<int>());
    CHECK(viewer.state()["detail"] == played["detail"]);

    write_file(file, read_file(file).substr(0, 4000));
    for (const char* flag : {"--verify", "--replay"}) {
        const Exit refused = receiver.run({flag, file});
        CHECK(refused.status == 1);
        CHECK_THAT(refused.errors, Catch::Matchers::Contains("it is cut off"));
    }
}

TEST_CASE_METHOD(Installation, "--verify tells a practice run from one that began at the beginning") {
    Session session(*this, {"--game", "thunder", "--stage", "4"});
    session.say("tick 60");
    const Exit verified = run({"--verify", send_present_run(session, "thunder")});
    CHECK(nlohmann::json::parse(verified.output)["practice"] == true);
}

TEST_CASE_METHOD(Installation, "--challenge starts the code's game, and refuses a mistyped one") {
    Session session(*this, {"--game", "snake", "--mode", "remix", "--mix", "mayhem"});
    const nlohmann::json start = session.state();
    Player(session, Device::keyboard, "snake").play_until_it_ends();
    session.say("tick 120");
    const std::string code = session.state()["challenge"];
    CHECK(Session(Installation(), {"--challenge", code}).state()["hash"] == start["hash"]);
    CHECK(run({"--challenge", code + "7"}).status == 2);
}

}  // namespace arcade::testing
