#include <algorithm>
#include <array>
#include <set>

#include <sys/wait.h>

#include "arcade/core/random.hpp"
#include "store/data_folder.hpp"
#include "store/faults.hpp"
#include "support/catch.hpp"

namespace arcade::store {
namespace {

struct TwoWindows : DataFolder {
    TwoWindows() { mine.to(7, "start").store.finish_writing(); }

    /// The other window continues its latest kept run.
    Play play_there(Score score) {
        Play theirs(there, there.kept_runs().at(0));
        theirs.to(score, "theirs").store.finish_writing();
        return theirs;
    }

    Store here{folder};
    Store there{folder};
    Play mine{here};
};

TEST_CASE_METHOD(TwoWindows, "A stale save forks the run, and both windows go on by the id that they know") {
    Play theirs = play_there(192);
    mine.to(8, "mine");
    CHECK(mine.is_in(here));
    CHECK(theirs.is_in(there));
    CHECK(here.log(mine.run.id) == Pieces{"start", "mine"});
    CHECK(there.log(theirs.run.id) == Pieces{"start", "theirs"});
    CHECK(here.counts("snake").at("kills").total == 3);

    theirs.to(193).store.finish_writing();
    mine.to(9);
    here.rename(mine.run.id, "Me");
    const auto entries = here.top_ten(snake);
    REQUIRE(scores_in(here) == Scores{193, 9});
    CHECK(entries[1].id == mine.run.id);
    CHECK(entries[1].name == "Me");
    CHECK(stored(here, entries[0].id).state == theirs.run.state);
    here.end_run(mine.run.id, mine.run.state.saves);
    CHECK(kept_scores(here) == Scores{193});
    CHECK(here.kept_runs().at(0).id == entries[0].id);
}

TEST_CASE_METHOD(TwoWindows, "A fork can fork") {
    play_there(100);
    mine.to(8, "a").store.finish_writing();
    play_there(200);
    mine.to(9, "b");
    CHECK(mine.is_in(here));
    CHECK(here.log(mine.run.id) == Pieces{"start", "a", "b"});
    CHECK(kept_scores(here) == Scores{9, 200, 100});
    for (const StoredRun& run : here.kept_runs()) CHECK(stored(here, run.id).state == run.state);
}

TEST_CASE_METHOD(TwoWindows,
                 "A fork in a transaction that rolls back is made once, by the id that was shown") {
    const Play theirs = play_there(192);
    mine.padding.assign(100'000, 'x');
    std::vector<StoredRun> shown;
    {
        const FullDisk disk(std::filesystem::file_size(file));
        mine.to(8, "a").store.finish_writing();
        mine.to(9, "b");
        shown = here.kept_runs();
    }
    CHECK(news_of(here) == News{Trouble::Kind::disk_full, Trouble::Kind::over});
    CHECK(mine.is_in(here));
    CHECK(here.log(mine.run.id) == Pieces{"start", "a", "b"});
    CHECK(stored(here, shown.at(1).id).state == theirs.run.state);
    CHECK(saved() == Scores{192, 9});
}

TEST_CASE_METHOD(TwoWindows, "A fork takes no log from a run that the other window began again") {
    Play theirs(there, there.kept_runs().at(0));
    theirs.run.plan.spec.start = "checkpoint";
    theirs.run.state.ticks = 0;
    theirs.to(5).store.finish_writing();
    mine.to(8);
    CHECK(mine.is_in(here));
    CHECK(here.log(mine.run.id).empty());
}

TEST_CASE_METHOD(TwoWindows, "An amendment sees what the other window put on the shelf") {
    const auto append = [](Store& store, const std::string& picture) {
        store.shelf("fruit")->amend([picture](ShelfContents& shelf) {
            return Shelf::Changes{{"theme", shelf.get("theme").value_or("") + picture}};
        });
    };
    for (int round = 0; round < 20; ++round) {
        append(here, "a");
        append(there, "b");
    }
    there.finish_writing();
    const std::string theme = here.shelf("fruit")->get("theme").value_or("");
    CHECK(std::ranges::count(theme, 'a') == 20);
    CHECK(std::ranges::count(theme, 'b') == 20);
}

TEST_CASE_METHOD(TwoWindows, "However two windows take turns, no save is undone and every log is its run's") {
    Random random(GENERATE(1U, 2U, 3U));
    std::array<std::optional<Play>, 2> plays{mine, Play(there, there.kept_runs().at(0))};
    // A run's score is a step's number, and so is each piece of its log.
    std::map<Score, Pieces> logs{{7, {"start"}}};
    std::set<Score> tips{7};
    for (Score step = 10; step < 70; ++step) {
        auto& play = plays.at(static_cast<std::size_t>(random.below(2)));
        if (!play) continue;
        Store& store = play->store;
        if (random.below(4) == 0) {
            const auto kept = store.kept_runs();
            play.emplace(store,
                         kept.at(static_cast<std::size_t>(random.below(static_cast<int>(kept.size())))));
            continue;
        }
        (logs[step] = logs.at(play->run.state.score)).push_back(std::to_string(step));
        tips.erase(play->run.state.score);
        tips.insert(step);
        REQUIRE(play->to(step, std::to_string(step)).is_in(store));
    }
    for (Store* store : {&here, &there}) {
        const Scores kept = kept_scores(*store);
        CHECK(kept == Scores(tips.rbegin(), tips.rend()));
        for (const StoredRun& run : store->kept_runs()) CHECK(store->log(run.id) == logs.at(run.state.score));
    }
}

TEST_CASE_METHOD(DataFolder, "Windows that start, save and are killed all at once lose nothing") {
    Scores expected{4, 3, 2, 1};
    SECTION("with no file") {}
    SECTION("with one to migrate or to replace") {
        use_format_1();
        if (GENERATE(false, true)) overwrite(testing::read_file(file).replace(0, 100, 100, '\0'));
        expected.insert(expected.begin(), {50, 30, 20, 20});
    }
    for (Score score = 1; score <= 4; ++score) {
        const pid_t child = fork();
        REQUIRE(child >= 0);
        if (child > 0) continue;
        Store store(folder);
        add(store, snake, score);
        eventually([&] { return !store.is_unsaved(); });
        std::raise(SIGKILL);
    }
    while (wait(nullptr) > 0) {
    }
    CHECK(saved() == expected);
    CHECK(rows_in("players") == 1);
    CHECK_FALSE(std::filesystem::exists(folder / "arcade5.damaged-2.db"));
}

TEST_CASE_METHOD(DataFolder,
                 "A kill at any moment leaves a run, its log, its entry and its tallies in step") {
    {
        Store store(folder);
        Play(store).to(1);
    }
    Random random(5);
    for (int kills = 0; kills < 20; ++kills) {
        const pid_t child = fork();
        REQUIRE(child >= 0);
        if (child == 0) {
            Store store(folder);
            Play play(store, store.kept_runs().at(0));
            play.padding.assign(30'000, 'x');
            while (true) play.to(play.run.state.score + 1).store.finish_writing();
        }
        std::this_thread::sleep_for(std::chrono::microseconds(random.below(20'000)));
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);

        Store store(folder);
        const StoredRun run = store.kept_runs().at(0);
        CHECK(run.state.saved.starts_with("state " + std::to_string(run.state.score)));
        CHECK(scores_in(store) == Scores{run.state.score});
        CHECK(std::ssize(store.log(run.id)) == run.state.score);
        CHECK(store.counts("snake").at("kills").total == run.state.score);
        CHECK(news_of(store).empty());
    }
    CHECK(saved().at(0) > 1);
}

}  // namespace
}  // namespace arcade::store
