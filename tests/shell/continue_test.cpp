#include "real_cabinet.hpp"

namespace arcade::testing {

TEST_CASE_METHOD(RealCabinet,
                 "Every mode comes back at the very tick after leaving, closing, or a kill while paused") {
    const auto [game, mode] = GENERATE(from_range(all_modes()));
    CAPTURE(game->id, mode->id);
    relaunch(with_flags(game->id, mode->id));
    for (const int way : {0, 1, 2}) {
        tick(way > 0 && game->counts_in_on_resume ? 72 : 0);
        press(Key::space);
        tick(7);
        const nlohmann::json left = state();
        REQUIRE(left["tick"] == 7 * (way + 1));
        if (way != 1) press(Key::escape);
        way == 0 ? click("menu") : way == 1 ? relaunch() : relaunch_without_closing();
        click("continue");
        for (const char* field :
             {"game", "mode", "options", "seed", "tick", "score", "hash", "detail", "ranked"})
            CHECK(state()[field] == left[field]);
    }
}

TEST_CASE_METHOD(RealCabinet, "Continue says which run it is, whatever is picked, and that run comes back") {
    const std::string hash = keep_run("thunder", "campaign", 700, {{"difficulty", "hard"}});
    const nlohmann::json said = detail()["continue"];
    CHECK_THAT(said["words"], Catch::Matchers::StartsWith("Campaign · Hard · Falcon: wide · Stage 1"));
    click_through({"thunder", "difficulty-easy"});
    CHECK(shows_text(said["words"].get<std::string>()));
    CHECK(shows_text("Continue · " + lang::number(said["score"])));
    click("continue");
    CHECK(state()["hash"] == hash);
    CHECK(state()["score"] == said["score"]);
}

TEST_CASE_METHOD(RealCabinet, "The flag to continue opens the latest run paused, or else the menu") {
    relaunch({.continues = true});
    CHECK(screen() == "menu");
    const std::string hash = keep_run("snake", "classic");
    relaunch({.continues = true});
    CHECK(screen() == "paused");
    CHECK(state()["hash"] == hash);
}

TEST_CASE_METHOD(
    RealCabinet,
    "A run lost past a checkpoint is kept, and Keep playing starts there with an entry of its own") {
    using Mode = std::pair<const char*, const char*>;
    const auto [game, mode] =
        GENERATE(Mode{"thunder", "campaign"}, Mode{"snake", "maze"}, Mode{"brick", "levels"});
    CAPTURE(game);
    const std::string hash = keep_run(game, mode, [](Rig& rig) {
        get_somewhere(rig);
        rig.lose();
    });
    const std::string words = detail()["continue"]["words"];
    click("continue");
    REQUIRE(screen() == "results");
    CHECK(state()["hash"] == hash);
    const Score first = state()["score"];
    tick(ticks_per_second);
    CHECK(shows_text("Keep playing"));
    click_through({"retry", "no", "continue"});
    REQUIRE(screen() == "playing");
    CHECK(state()["score"] == 0);
    CHECK(kept_hashes().size() == 1);
    leave_for_menu();
    CHECK(detail()["continue"]["words"].get<std::string>() + " · Game over" == words);
    CHECK(store().best_of_game(game) == first);
}

TEST_CASE_METHOD(RealCabinet, "A run lost before any checkpoint is played again with one press") {
    keep_run("brick", "levels", [](Rig& rig) { rig.lose(); });
    click("continue");
    tick(ticks_per_second);
    click("retry");
    CHECK(screen() == "playing");
    CHECK(kept_hashes().size() == 1);
}

TEST_CASE("A won run that may go on is kept on closing, and stays one run") {
    Cabinet cabinet;
    cabinet.play();
    cabinet.end_run(500, Outcome::won);
    cabinet.relaunch();
    cabinet.click("continue");
    REQUIRE(cabinet.screen() == "results");
    cabinet.tick(ticks_per_second);
    cabinet.click("continue");
    CHECK(cabinet.state()["outcome"].is_null());
    cabinet.end_run(900);
    REQUIRE(cabinet.top_ten().size() == 1);
    CHECK(cabinet.top_ten()[0].score == 900);
    cabinet.relaunch();
    CHECK_FALSE(has_button(cabinet.state(), "continue"));
}

TEST_CASE_METHOD(RealCabinet,
                 "A new game asks before it ends a long run, and replaces any other; the score stays") {
    const auto [game, mode] = GENERATE(from_range(all_modes()));
    CAPTURE(game->id, mode->id);
    const std::string hash = keep_run(game->id, mode->id);
    const Score best = store().best_of_game(game->id);
    click_through({game->id, "mode-" + std::string(mode->id), "play"});
    if (mode->is_long) {
        REQUIRE(screen() == "confirm");
        press(Key::enter);
        REQUIRE(keeps(hash));
        click_through({"play", "yes"});
    }
    CHECK(state()["tick"] == 0);
    CHECK(kept_hashes() == std::vector<std::string>{state()["hash"]});
    CHECK(store().best_of_game(game->id) == best);
    CHECK((best > 0) != mode->is_practice);
}

TEST_CASE_METHOD(RealCabinet, "Restarting from the pause asks about a long run, once it has begun") {
    const auto [game, mode] = GENERATE(from_range(long_modes()));
    CAPTURE(game->id, mode->id);
    const std::string hash = keep_run(game->id, mode->id);
    click_through({"continue", "pause", "retry", "no"});
    REQUIRE(keeps(hash));
    click_through({"retry", "yes"});
    tick(30);
    click_through({"pause", "retry"});
    CHECK(screen() == "playing");
    CHECK(kept_hashes().size() == 1);
}

TEST_CASE_METHOD(RealCabinet,
                 "A run from the command line is kept beside a long one, and the list reaches both") {
    const auto [game, mode] = GENERATE(from_range(long_modes()));
    CAPTURE(game->id, mode->id);
    const std::string older = keep_run(game->id, mode->id);
    CHECK_FALSE(has_button(state(), "kept-runs"));
    relaunch(with_flags(game->id, mode->id));
    tick(30);
    leave_for_menu();
    click("kept-runs");
    REQUIRE(detail()["runs"].size() == 2);
    CHECK(detail()["runs"][0]["seed"] == 9);
    SECTION("to continue") {
        click("continue-2");
        CHECK(state()["hash"] == older);
    }
    SECTION("to discard") {
        const Score score = detail()["runs"][1]["score"];
        click_through({"discard-2", "yes"});
        CHECK(detail()["runs"].size() == 1);
        CHECK_FALSE(keeps(older));
        CHECK(store().best_of_game(game->id) == score);
    }
}

TEST_CASE_METHOD(RealCabinet,
                 "A run that cannot be read is passed over with one notice, and is not thrown away") {
    const std::string hash = keep_run("snake", "maze");
    store::StoredRun row = store().kept_runs().at(0);
    row.state = {.saves = 1,
                 .is_kept = true,
                 .start_point = GENERATE(as<std::string>(), "", "[]", R"({"board":)",
                                         R"({"version":1,"board":99,"lives":1,"score":0})")};
    store().save_run({new_id(), std::make_shared<const store::RunPlan>(row.plan), row.state});
    relaunch();
    CHECK_THAT(state()["notice"], Catch::Matchers::StartsWith("A kept run cannot be read"));
    tick(8 * ticks_per_second);
    click("kept-runs");
    CHECK(state()["notice"].is_null());
    CHECK((has_button(state(), "discard-1") && !has_button(state(), "continue-1")));
    click_through({"back", "continue"});
    CHECK(state()["hash"] == hash);
    CHECK(store().kept_runs().size() == 2);
}

TEST_CASE_METHOD(RealCabinet, "A short run of earlier rules ends with its score, and that is said once") {
    keep_run("plane", "arcade");
    store::StoredRun row = store().kept_runs().at(0);
    --row.plan.spec.revision;
    ++row.state.saves;
    store().save_run({row.id, std::make_shared<const store::RunPlan>(row.plan), row.state});
    relaunch();
    CHECK_THAT(state()["notice"], Catch::Matchers::Contains("rules have changed"));
    relaunch();
    CHECK(state()["notice"].is_null());
    CHECK(store().best_of_game("plane") == row.state.score);
}

TEST_CASE_METHOD(RealCabinet,
                 "Save and exit says so if nothing is being saved, and all is saved once it can be") {
    const auto file = folder() / "arcade5.db";
    keep_run("fruit", "classic");
    click("continue");
    std::filesystem::rename(file, folder() / "aside.db");
    std::filesystem::create_directory(file);
    tick(ticks_per_second);
    const nlohmann::json cause = state()["notice"];
    REQUIRE_THAT(cause, Catch::Matchers::StartsWith("Could not save"));
    tick(8 * ticks_per_second);
    REQUIRE(state()["notice"].is_null());
    const std::string hash = state()["hash"];
    leave_for_menu();
    CHECK(state()["notice"] == cause);

    std::filesystem::remove(file);
    std::filesystem::rename(folder() / "aside.db", file);
    relaunch();
    click("continue");
    CHECK(state()["hash"] == hash);
}

TEST_CASE_METHOD(RealCabinet, "Picks stay while another mode is looked at") {
    click_through({"brick", "difficulty-hard", "mode-classic", "mode-levels", "play"});
    CHECK(state()["options"]["difficulty"] == "hard");
    leave_for_menu();
    click_through({"snake", "mode-remix", "pace-wild", "mode-classic", "play"});
    leave_for_menu();
    click_through({"snake", "mode-remix", "play"});
    CHECK(state()["options"]["pace"] == "wild");
}

}  // namespace arcade::testing
