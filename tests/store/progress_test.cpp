#include "arcade/store/store.hpp"
#include "store/data_folder.hpp"
#include "support/catch.hpp"

namespace arcade::store {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;

constexpr Day new_year = 2027y / 1 / 1;

TEST_CASE_METHOD(DataFolder, "Kept runs come latest first, and keeping one again replaces it") {
    Store store(folder);
    store.keep_run({1, "fruit", "classic", 10, "a"});
    store.keep_run({2, "fruit", "classic", 20, "b"});
    store.keep_run({1, "fruit", "classic", 30, "c"});
    REQUIRE(store.kept_runs().size() == 2);
    CHECK(store.kept_runs().front().data == "c");
    store.drop_run(1);
    CHECK(store.kept_runs().front().data == "b");
}

TEST_CASE_METHOD(DataFolder, "A slot holds its ten latest runs, and takes none from another") {
    Store store(folder);
    store.keep_run({100, "fruit", "small", 1, "other"});
    for (RunId run = 1; run <= 12; ++run) store.keep_run({run, "fruit", "classic", 1, "run"});
    const auto kept = store.kept_runs();
    REQUIRE(kept.size() == 11);
    CHECK(kept[9].id == 3);
    CHECK(kept[10].id == 100);
}

TEST_CASE_METHOD(DataFolder, "The tallies of two windows add up") {
    Store(folder).add_counts("plane", {{"kills", {.total = 7, .best = 7}}});
    Store(folder).add_counts("plane", {{"kills", {.total = 5, .best = 5}}});
    const Count kills = Store(folder).counts("plane").at("kills");
    CHECK(kills.total == 12);
    CHECK(kills.best == 7);
    CHECK(Store(folder).counts("snake").empty());
}

TEST_CASE_METHOD(DataFolder, "A day's score is never lowered") {
    Store store(folder);
    for (const Score score : {0, 50, 20}) store.record_daily(new_year, "snake", score);
    CHECK(store.daily_scores() == DailyScores{{new_year, {{"snake", 50}}}});
}

TEST_CASE_METHOD(DataFolder, "A shelf keeps any bytes, for its own game alone") {
    Store store(folder);
    store.change_shelf("fruit", {{"theme/a", "\0\xff picture"s}, {"theme/b", ""}, {"z", "1"}});
    store.change_shelf("fruit", {{"theme/b", std::nullopt}});
    CHECK(store.shelf_value("fruit", "theme/a") == "\0\xff picture"s);
    CHECK(store.shelf_keys("fruit", "theme/") == std::vector{"theme/a"s});
    CHECK_FALSE(store.shelf_value("brick", "theme/a"));
}

TEST_CASE_METHOD(DataFolder, "Recent scores are the last ones, oldest first, and clearing takes one game's") {
    save({5, 9, 2, 7});
    Store store(folder);
    add(store, {"brick", "classic", ""}, 3, "");
    CHECK(store.recent_scores(snake, 3) == Scores{9, 2, 7});
    store.clear_scores("snake");
    CHECK(store.tables_of("snake").empty());
    CHECK(store.best_of_game("brick") == 3);
}

// Each file in tests/store/released/ was written by the version of its name, with these contents.
TEST_CASE_METHOD(DataFolder, "The data file of every released schema opens whole") {
    Store(folder).finish_writing();
    const std::int64_t present_version = Database(file).integer("PRAGMA user_version");
    const std::int64_t version = GENERATE_COPY(range<std::int64_t>(1, present_version + 1));
    const auto released =
        std::filesystem::path(ARCADE_RELEASED_FILES) / ("schema-" + std::to_string(version) + ".db");
    std::filesystem::copy_file(released, file, std::filesystem::copy_options::overwrite_existing);

    Store store(folder);
    CHECK(scores_in(store) == Scores{8'888'888'888, 30});
    CHECK(store.top_ten(snake).at(0).name == "小明");
    CHECK(store.setting("language") == R"("zh-Hant")");
    CHECK(store.kept_runs().at(0).data == "point");
    CHECK(store.counts("plane").at("kills").total == 120);
    CHECK(store.daily_scores().at(new_year).at("snake") == 30);
    CHECK(store.shelf_value("fruit", "theme") == "\0\xff"s);
    CHECK_FALSE(trouble_of(store));
}

TEST_CASE("Write the present schema's file into the working folder", "[.release]") {
    Store store(".");
    add(store, snake, 30, "Ada");
    add(store, snake, 8'888'888'888, "小明");
    store.set("language", R"("zh-Hant")");
    store.keep_run({1, "fruit", "classic", 10, "point"});
    store.add_counts("plane", {{"kills", {.total = 120, .best = 70}}});
    store.record_daily(new_year, "snake", 30);
    store.change_shelf("fruit", {{"theme", "\0\xff"s}});
    CHECK_FALSE(trouble_of(store));
}

}  // namespace
}  // namespace arcade::store
