#include <algorithm>
#include <limits>

#include "arcade/core/random.hpp"
#include "store/data_folder.hpp"
#include "support/catch.hpp"

namespace arcade::store {
namespace {

TEST_CASE_METHOD(DataFolder, "A top ten has the best first, and the earlier of equal scores") {
    Store store(folder);
    Random random(12);
    std::vector<std::pair<Score, std::string>> runs;
    for (int run = 0; run < 25; ++run) {
        const auto& [score, name] = runs.emplace_back(1 + random.below(6), std::to_string(run));
        add(store, snake, score, name);
    }
    std::ranges::stable_sort(runs, std::greater(), [](const auto& run) { return run.first; });
    const auto entries = store.top_ten(snake);
    REQUIRE(entries.size() == 10);
    for (std::size_t rank = 0; rank < 10; ++rank) CHECK(entries[rank].name == runs[rank].second);
    CHECK(news_of(store).empty());
}

TEST_CASE_METHOD(DataFolder, "Each game, mode and set of options has its own table") {
    Store store(folder);
    CHECK(store.best(snake) == 0);
    CHECK(store.best_of_game("snake") == 0);
    add(store, snake, 10, "");
    add(store, {"snake", "maze", ""}, 20, "");
    add(store, {"snake", "classic", "speed=fast"}, 30, "");
    add(store, {"brick", "classic", ""}, 40, "");
    CHECK(scores_in(store) == Scores{10});
    CHECK(store.best(snake) == 10);
    CHECK(store.best_of_game("snake") == 30);

    Scores listed;
    for (const Ranking& ranking : read_rankings(folder)) listed.push_back(ranking.entries.at(0).score);
    CHECK(listed == Scores{40, 10, 30, 20});
}

TEST_CASE_METHOD(DataFolder, "Scores past 2^31 reload unchanged") {
    const Scores huge{std::numeric_limits<Score>::max(), (Score{1} << 53) + 1, Score{1} << 31};
    save(huge);
    CHECK(saved() == huge);
}

TEST_CASE_METHOD(DataFolder, "Any name is stored intact") {
    using namespace std::string_literals;
    Store store(folder);
    const Id entry = add(store, snake, 1, "Ada");
    for (const auto& name : {""s, "O'Neil\""s, "');--"s, "007"s, " a\n"s, "小明🍉"s, "a\0b"s, "\xff\xfe"s}) {
        store.rename(entry, name);
        store.finish_writing();
        CHECK(read_rankings(folder).at(0).entries.at(0).name == name);
    }
}

TEST_CASE_METHOD(DataFolder, "An entry is dated in UTC and by the local day") {
    save({1});
    const Entry entry = read_rankings(folder).at(0).entries.at(0);
    CHECK_THAT(entry.date, Catch::Matchers::Matches(R"(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ)"));
    CHECK_THAT(entry.local_day, Catch::Matchers::Matches(R"(\d{4}-\d\d-\d\d)"));
}

TEST_CASE_METHOD(DataFolder, "Any folder name will do, and missing folders are made") {
    for (const char* name : {"五合一 街机", "it's \"here\"", "file:a?mode=ro#%20", ":memory:", "a/b/c/"}) {
        Store store(folder / name);
        add(store, snake, 7);
        CHECK(read_rankings(folder / name).size() == 1);
    }
}

TEST_CASE_METHOD(DataFolder, "Listing the scores of a folder with no file makes none") {
    CHECK(read_rankings(folder).empty());
    CHECK(read_rankings(folder / "missing").empty());
    CHECK(std::filesystem::is_empty(folder));
}

TEST_CASE_METHOD(DataFolder,
                 "An entry has its run's present score, and there is none at 0 or without a table") {
    Store store(folder);
    add(store, snake, 200);
    Play play(store);
    for (const auto& [score, expected] :
         {std::pair{0, Scores{200}}, {300, {300, 200}}, {50, {200, 50}}, {0, {200}}}) {
        play.to(score);
        CHECK(scores_in(store) == expected);
    }
    Play(store, RunPlan{.spec = {.game = "snake", .mode = "classic"}}).to(900);
    CHECK(scores_in(store) == Scores{200});
    CHECK(store.tables_of("snake") == std::vector{snake});
}

TEST_CASE_METHOD(DataFolder,
                 "An entry's date and its place among equals are those of its last change of score") {
    Store store(folder);
    Play play(store);
    play.to(10);
    const Id quicker = add(store, snake, 20);
    run_sql("UPDATE runs SET date = 'long ago'");
    play.to(10);
    CHECK(store.top_ten(snake).at(1).date == "long ago");
    CHECK(store.recent_scores(snake, 5) == Scores{10, 20});
    play.to(20);
    CHECK(store.top_ten(snake).at(0).id == quicker);
    CHECK(store.top_ten(snake).at(1).date.ends_with("Z"));
}

TEST_CASE_METHOD(DataFolder, "A save names only an entry that has no name") {
    Store store(folder);
    Play play(store);
    play.to(0).name = "Bo";
    play.to(10).name = "Cy";
    play.to(20);
    CHECK(store.top_ten(snake).at(0).name == "Bo");
    store.rename(play.run.id, "Di");
    play.to(30);
    CHECK(store.top_ten(snake).at(0).name == "Di");
}

TEST_CASE_METHOD(DataFolder, "Recent scores are the last ones, oldest first, and clearing takes one game's") {
    save({5, 9, 2, 7});
    Store store(folder);
    add(store, {"brick", "classic", ""}, 3);
    CHECK(store.recent_scores(snake, 3) == Scores{9, 2, 7});
    store.clear_scores("snake");
    CHECK(store.tables_of("snake").empty());
    CHECK(store.best_of_game("brick") == 3);
    CHECK(rows_in("log_pieces") == 1);
}

TEST_CASE_METHOD(DataFolder,
                 "After clearing, a kept run has no entry or daily score until it is saved again") {
    const Day day(std::chrono::days(20'000));
    RunPlan daily = plan_for(snake);
    daily.daily = day;
    Store store(folder);
    Play play(store, daily);
    play.to(40);
    CHECK(store.daily_scores() == DailyScores{{day, {{"snake", 40}}}});
    store.clear_scores("snake");
    CHECK(play.is_in(store));
    CHECK(store.log(play.run.id).size() == 1);

    SECTION("ending it brings nothing back, and the day stays played through another clearing") {
        store.end_run(play.run.id, play.run.state.saves);
        CHECK(scores_in(store).empty());
        store.clear_scores("snake");
        CHECK(store.daily_scores() == DailyScores{{day, {{"snake", 0}}}});
    }
    SECTION("playing on does") {
        play.to(40);
        CHECK(scores_in(store) == Scores{40});
        CHECK(store.daily_scores() == DailyScores{{day, {{"snake", 40}}}});
    }
}

TEST_CASE_METHOD(DataFolder, "A day has the best score of its runs, and counts as played at 0") {
    RunPlan daily = plan_for(snake);
    daily.daily = Day(std::chrono::days(20'000));
    Store store(folder);
    for (const auto& [score, best] : {std::pair{0, 0}, {50, 50}, {20, 50}}) {
        Play(store, daily).end_at(score);
        CHECK(store.daily_scores() == DailyScores{{*daily.daily, {{"snake", best}}}});
    }
}

}  // namespace
}  // namespace arcade::store
