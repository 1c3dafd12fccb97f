#include "store/data_folder.hpp"
#include "support/catch.hpp"

namespace arcade::store {
namespace {

using namespace std::string_literals;

RunPlan plan_with_levels() {
    RunPlan plan = plan_for({"brick", "levels", "set=mine"});
    plan.spec.levels = std::string(100'000, 'L');
    return plan;
}

TEST_CASE_METHOD(DataFolder, "A run comes back with every field and byte as it was saved") {
    const RunPlan plan{
        .spec = {.game = "brick",
                 .mode = "levels",
                 .choices = {{"a.b\"", "[1]"}, {"empty", ""}, {"n", "007"}, {"set", "小\\\n\xff"}},
                 .seats = 4,
                 .seed = UINT64_MAX - 1,
                 .waits_for_input = GENERATE(false, true),
                 .start = R"({"level":3})",
                 .levels = "Level:\0\xff"s,
                 .revision = 7},
        .kind = RunPlan::Kind::trial,
        .daily = Day(std::chrono::days(20'822)),
        .retry_start = R"({"level":1})"};
    Store store(folder);
    Play play(store, plan);
    play.padding = "\0\xff"s;
    play.to(10, "\0a"s).to(20, "b\xff");
    store.finish_writing();

    Store next_launch(folder);
    CHECK(play.is_in(next_launch));
    CHECK(next_launch.log(play.run.id) == Pieces{"\0a"s, "b\xff"});
    CHECK_FALSE(next_launch.run(play.run.id ^ 1));
    CHECK(rows_in("runs JOIN players ON player = players.id") == 1);
}

TEST_CASE_METHOD(DataFolder, "Kept runs come latest first, and an ended one keeps all but its state") {
    Store store(folder);
    Play first(store);
    Play second(store);
    first.to(10);
    second.to(20);
    CHECK(kept_scores(store) == Scores{20, 10});
    first.to(30);
    CHECK(kept_scores(store) == Scores{30, 20});

    store.end_run(first.run.id, first.run.state.saves);
    second.end_at(25);
    CHECK(store.kept_runs().empty());
    CHECK(scores_in(store) == Scores{30, 25});
    CHECK(store.log(first.run.id).size() == 2);
    CHECK(rows_in("runs WHERE length(saved) > 0 OR start_point <> ''") == 0);

    first.to(40);
    CHECK(first.is_in(store));
    CHECK(scores_in(store) == Scores{40, 25});
}

TEST_CASE_METHOD(DataFolder, "A save from tick 0 replaces the plan and the log") {
    Store store(folder);
    Play play(store);
    play.to(10, "a").to(20, "b");
    if (GENERATE(false, true)) store.finish_writing();
    play.run.plan.spec.start = "checkpoint";
    play.run.state.ticks = 0;
    play.to(15, "c");
    CHECK(play.is_in(store));
    CHECK(store.log(play.run.id) == Pieces{"c"});
    CHECK(scores_in(store) == Scores{15});
}

TEST_CASE_METHOD(DataFolder, "A save whose row was deleted makes it again, and offers no part of a log") {
    Store store(folder);
    Play play(store, plan_with_levels());
    play.to(10);
    store.end_run(play.run.id, play.run.state.saves);
    store.clear_scores("brick");
    CHECK_FALSE(store.run(play.run.id));
    CHECK(rows_in("levels") == 0);
    play.to(20);
    CHECK(play.is_in(store));
    CHECK(store.best_of_game("brick") == 20);
    CHECK(store.log(play.run.id).empty());
}

TEST_CASE_METHOD(DataFolder, "Tallies add up over saves, runs and launches") {
    for (const int seconds : {3, 2}) {
        Store store(folder);
        Play play(store);
        for (int second = 0; second < seconds; ++second) play.to(1);
    }
    const Count kills = Store(folder).counts("snake").at("kills");
    CHECK(kills.total == 5);
    CHECK(kills.best == 3);
    CHECK(Store(folder).counts("plane").empty());
}

TEST_CASE_METHOD(DataFolder, "Levels are stored once, and a save changes few pages however long the run") {
    constexpr std::size_t page = 4096;
    const std::size_t state_pages = GENERATE(0U, 12U);
    Store store(folder);
    store.shelf("fruit")->change({{"picture", std::string(200'000, 'P')}});
    Play(store, plan_with_levels()).to(1);
    Play play(store, plan_with_levels());
    for (Score score = 1; score < 5000; ++score) play.to(score);
    CHECK(play.is_in(store));
    CHECK(rows_in("levels") == 1);

    for (Score score = 5000; score < 5020; ++score) {
        const std::string before = testing::read_file(file);
        play.padding.assign(state_pages * page + static_cast<std::size_t>(score % 100),
                            static_cast<char>(score));
        play.to(score).store.finish_writing();
        const std::string after = testing::read_file(file);
        std::size_t changed = (after.size() - before.size()) / page;
        for (std::size_t at = 0; at < before.size(); at += page)
            changed += before.compare(at, page, after, at, page) != 0 ? 1U : 0U;
        CHECK(changed <= state_pages + 11);
    }
}

TEST_CASE_METHOD(DataFolder,
                 "Recordings are the runs with a log, oldest first, and reading them changes nothing") {
    {
        Store store(folder);
        Play older(store);
        older.to(10, "a");
        Play(store).to(20, "");
        Play(store).end_at(30);
        older.to(40, "b");
    }
    const std::string before = testing::read_file(file);
    const auto recordings = read_recordings(file);
    REQUIRE(recordings.size() == 2);
    CHECK(recordings[0].log == Pieces{"a", "b"});
    CHECK(recordings[0].run.plan == plan_for(snake));
    CHECK(recordings[1].run.state.score == 30);
    CHECK((testing::read_file(file) == before));
    CHECK_THROWS_WITH(read_recordings(folder / "missing.db"), Catch::Matchers::StartsWith("cannot read"));
    CHECK_FALSE(std::filesystem::exists(folder / "missing.db"));
}

TEST_CASE_METHOD(DataFolder, "A setting keeps its last value, and an empty one is not a missing one") {
    Store(folder).set("name", "Ada");
    CHECK(Store(folder).setting("name") == "Ada");
    Store(folder).set("name", {});
    CHECK(Store(folder).setting("name") == "");
    CHECK_FALSE(Store(folder).setting("language"));
}

TEST_CASE_METHOD(DataFolder, "A shelf keeps any bytes, for its own game alone") {
    Store store(folder);
    const auto shelf = store.shelf("fruit");
    shelf->change({{"theme/a", "\0\xff picture"s}, {"theme/b", ""}, {"z", "1"}});
    CHECK(shelf->get("theme/b") == "");
    shelf->change({{"theme/b", std::nullopt}});
    CHECK(shelf->get("theme/a") == "\0\xff picture"s);
    CHECK(shelf->keys("theme/") == std::vector{"theme/a"s});
    CHECK_FALSE(store.shelf("brick")->get("theme/a"));
}

}  // namespace
}  // namespace arcade::store
