#include "real_cabinet.hpp"

namespace arcade::testing {
namespace {

bool heard_a_fanfare(Cabinet& cabinet) {
    return std::ranges::any_of(cabinet.shell().take_cues(), [](const sound::Cue& cue) {
        return cue.effect == "ui/record" || cue.effect == "ui/win";
    });
}

}  // namespace

TEST_CASE_METHOD(RealCabinet,
                 "After Keep playing, each result is true of the table, and no entry is overwritten") {
    using Mode = std::pair<const char*, const char*>;
    const auto [game, mode] =
        GENERATE(Mode{"thunder", "campaign"}, Mode{"snake", "maze"}, Mode{"brick", "levels"});
    CAPTURE(game);
    keep_run(game, mode, [](Rig& rig) {
        get_somewhere(rig);
        rig.lose();
    });
    click("continue");
    const store::Table table = store().tables_of(game).at(0);
    std::vector<Score> scores{state()["score"]};
    for (int again = 0; again < 2; ++again) {
        tick(ticks_per_second);
        click("continue");
        std::ignore = heard_a_fanfare(*this);
        dawdle();
        const Score score = state()["score"];
        const Score record = std::ranges::max(scores);
        REQUIRE(score < record);
        CHECK(detail()["heading"] == "Game over");
        CHECK(detail()["comparison"] == lang::number(record - score) + " short of the record");
        const auto ahead = std::ranges::count_if(scores, [&](Score other) { return other >= score; });
        CHECK(detail()["rank"] == (score > 0 ? nlohmann::json(ahead + 1) : nullptr));
        CHECK_FALSE(heard_a_fanfare(*this));
        if (score > 0) scores.push_back(score);
        CHECK(store().recent_scores(table, 10) == scores);
    }
}

TEST_CASE("A record is one that beats every other run, also one that another window has just set") {
    Cabinet cabinet;
    cabinet.play();
    const Score theirs = GENERATE(499, 500, 501);
    store::Store other(cabinet.folder().path());
    enter_score(other, shell::Selection(cabinet.catalog[0], cabinet.catalog[0].modes[0]), theirs);
    other.finish_writing();
    cabinet.end_run(500);
    CHECK((cabinet.state()["screen_detail"]["heading"] == "New record!") == (theirs < 500));
    CHECK(heard_a_fanfare(cabinet) == (theirs < 500));
}

TEST_CASE("A lost match is a loss with no fanfare, whatever its score") {
    Cabinet cabinet;
    for (const char* button : {"snake", "mode-versus", "play"}) cabinet.click(button);
    for (const Score score : {40, 90}) {
        cabinet.end_run(score);
        CHECK(cabinet.state()["screen_detail"]["heading"] == "You lose");
        CHECK_FALSE(heard_a_fanfare(cabinet));
        cabinet.tick(ticks_per_second);
        cabinet.click("retry");
    }
}

TEST_CASE("Practice earns no entry, total or achievement, by its mode or by a flag, and after continuing") {
    RealCabinet cabinet;
    cabinet.relaunch(GENERATE(false, true) ? cabinet.with_flags("thunder", "practice")
                                           : cabinet.with_flags("thunder", "campaign", {{"stage", "2"}}));
    cabinet.relaunch();
    Rig rig(cabinet.folder().path());
    CHECK_FALSE(rig.continue_latest().ranks());
    rig.play_up_to(3000);
    CHECK(rig.store.counts("thunder").empty());
    CHECK(rig.store.tables_of("thunder").empty());
}

TEST_CASE_METHOD(RealCabinet, "Cleared records stay cleared when a kept run gives way to a new one") {
    const auto [game, mode] = GENERATE(from_range(long_modes()));
    keep_run(game->id, mode->id);
    click_through({"scores", "game-" + std::string(game->id), "clear", "yes", "back"});
    click_through({game->id, "mode-" + std::string(mode->id), "play", "yes"});
    relaunch();
    CHECK(store().tables_of(game->id).empty());
}

TEST_CASE("Clearing records takes the score off the daily's tile, and the day stays played") {
    Cabinet cabinet;
    for (const char* button : {"daily", "plane"}) cabinet.click(button);
    cabinet.end_run(4321);
    cabinet.relaunch();
    for (const char* button : {"scores", "clear", "yes", "back", "daily", "plane"}) cabinet.click(button);
    CHECK(cabinet.screen() == "daily");
    CHECK_FALSE(cabinet.shows_text("4,321"));
}

}  // namespace arcade::testing
