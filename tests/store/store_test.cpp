#include "arcade/store/store.hpp"

#include <algorithm>
#include <csignal>
#include <limits>

#include <sys/wait.h>
#include <unistd.h>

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
    CHECK_FALSE(trouble_of(store));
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

TEST_CASE_METHOD(DataFolder, "Raising an entry never lowers it, adds one or touches another") {
    Store store(folder);
    const RunId entry = add(store, snake, 100, "");
    add(store, snake, 200, "");
    store.record(entry, snake, 50, "");
    store.finish_writing();
    CHECK(saved() == Scores{200, 100});
    store.record(entry, snake, 300, "");
    store.finish_writing();
    CHECK(saved() == Scores{300, 200});
}

TEST_CASE_METHOD(DataFolder, "Scores past 2^31 reload unchanged") {
    const Scores huge{std::numeric_limits<Score>::max(), (Score{1} << 53) + 1, Score{1} << 31};
    save(huge);
    CHECK(saved() == huge);
}

TEST_CASE_METHOD(DataFolder, "Any name is stored intact") {
    using namespace std::string_literals;
    Store store(folder);
    const RunId entry = add(store, snake, 1, "Ada");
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

TEST_CASE_METHOD(DataFolder, "A setting keeps its last value, and an empty one is not a missing one") {
    Store(folder).set("name", "Ada");
    CHECK(Store(folder).setting("name") == "Ada");
    Store(folder).set("name", {});
    CHECK(Store(folder).setting("name") == "");
    CHECK_FALSE(Store(folder).setting("language"));
}

TEST_CASE_METHOD(DataFolder, "Any folder name will do, and missing folders are made") {
    for (const char* name : {"五合一 街机", "it's \"here\"", "file:a?mode=ro#%20", ":memory:", "a/b/c/"}) {
        Store(folder / name).record(1, snake, 7, "");
        CHECK(read_rankings(folder / name).size() == 1);
    }
}

TEST_CASE_METHOD(DataFolder, "Listing the scores of a folder with no file makes none") {
    CHECK(read_rankings(folder).empty());
    CHECK(read_rankings(folder / "missing").empty());
    CHECK(std::filesystem::is_empty(folder));
}

TEST_CASE_METHOD(DataFolder, "The records of two windows both survive") {
    Store first(folder);
    Store second(folder);
    const RunId entry = add(first, snake, 10, "");
    add(second, snake, 20, "");
    first.record(entry, snake, 30, "");
    first.finish_writing();
    CHECK(scores_in(second) == Scores{30, 20});
    CHECK(saved() == Scores{30, 20});
}

TEST_CASE_METHOD(DataFolder, "Windows that start, save and are killed all at once lose nothing") {
    for (Score score = 1; score <= 4; ++score) {
        const pid_t child = fork();
        REQUIRE(child >= 0);
        if (child > 0) continue;
        Store store(folder);
        add(store, snake, score, "");
        std::raise(SIGKILL);
    }
    while (wait(nullptr) > 0) {
    }
    CHECK(saved() == Scores{4, 3, 2, 1});
}

}  // namespace
}  // namespace arcade::store
