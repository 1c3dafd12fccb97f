#include <future>

#include "store/data_folder.hpp"
#include "store/faults.hpp"
#include "support/catch.hpp"

namespace arcade::store {
namespace {

using enum Trouble::Kind;

TEST_CASE_METHOD(DataFolder, "A newer version's file is left untouched, even if it is damaged") {
    save({10});
    run_sql("PRAGMA user_version = 999");
    if (GENERATE(false, true)) overwrite(testing::read_file(file).substr(0, 9000));
    const std::string before = testing::read_file(file);
    {
        Store store(folder);
        store.set("name", "Ada");
        add(store, snake, 20);
        CHECK(news_of(store) == News{newer});
        CHECK(store.is_unsaved());
        CHECK(scores_in(store) == Scores{20});
    }
    CHECK((testing::read_file(file) == before));
    CHECK(std::distance(std::filesystem::directory_iterator(folder), {}) == 1);
}

TEST_CASE_METHOD(DataFolder, "A file that a newer version takes over during play is left to it") {
    Store store(folder);
    run_sql("PRAGMA user_version = 999");
    add(store, snake, 20);
    CHECK(news_of(store) == News{newer});
    CHECK(rows_in("runs") == 0);
    CHECK_THROWS_WITH(read_rankings(folder), Catch::Matchers::EndsWith("newer version of Arcade Five"));
}

TEST_CASE_METHOD(DataFolder, "With nowhere to save, scores last for the launch and the player is told why") {
    overwrite("a file where a folder should be");
    std::filesystem::create_directories(folder / "taken/arcade5.db");
    using Place = std::optional<std::filesystem::path>;
    for (const auto& [place, why] : {std::pair{Place(), "there is no data folder"},
                                     {file, "Not a directory"},
                                     {file / "below", "Not a directory"},
                                     {folder / "taken", "Is a directory"}}) {
        Store store(place);
        const Trouble trouble = store.take_trouble().value_or(Trouble{over});
        CHECK(trouble.kind == cannot_save);
        CHECK(trouble.detail == why);
        add(store, snake, 5);
        CHECK(news_of(store).empty());
        CHECK(scores_in(store) == Scores{5});
    }
}

TEST_CASE_METHOD(DataFolder,
                 "A read-only folder shows its data and the new, and is saved to once it can be") {
    Scores shown{20};
    News later{over};
    SECTION("with no file") {}
    SECTION("with scores") {
        save({10});
        shown = {20, 10};
        if (GENERATE(false, true)) {
            overwrite(testing::read_file(file).replace(0, 4096, 4096, '\0'));
            later = {damaged, over};
        }
        std::filesystem::permissions(file,
                                     GENERATE(std::filesystem::perms{0644}, std::filesystem::perms{0666}));
    }
    const std::string before = testing::read_file(file);
    std::filesystem::permissions(folder, std::filesystem::perms{0555});
    std::optional<Unprivileged> player(std::in_place);
    Store store(folder);
    add(store, snake, 20);
    CHECK(news_of(store) == News{read_only});
    CHECK(scores_in(store) == shown);
    CHECK((testing::read_file(file) == before));

    player.reset();
    std::filesystem::permissions(folder, std::filesystem::perms::owner_all);
    CHECK(news_of(store) == later);
    CHECK(saved() == shown);
}

TEST_CASE_METHOD(DataFolder,
                 "A full disk keeps the old data, says so, and takes the new once there is room") {
    const rlim_t room = GENERATE(0U, 600U, 5000U, 20'000U, 80'000U);
    save({10});
    Store store(folder);
    Play play(store);
    play.padding.assign(100'000, 'a');
    Scores shown;
    bool was_unsaved = false;
    {
        const FullDisk disk(room);
        play.to(20).store.finish_writing();
        play.to(30);
        shown = scores_in(store);
        was_unsaved = store.is_unsaved() && !store.is_writing();
    }
    CHECK(shown == Scores{30, 10});
    CHECK(was_unsaved);
    CHECK(news_of(store) == News{disk_full, over});
    CHECK_FALSE(store.is_unsaved());
    CHECK(saved() == Scores{30, 10});
    CHECK(store.counts("snake").at("kills").total == 3);
}

TEST_CASE_METHOD(DataFolder, "A picture for which there is no room holds up no run") {
    save({10});
    {
        const FullDisk disk(400'000);
        Store store(folder);
        store.shelf("fruit")->change({{"picture", std::string(1'000'000, 'p')}});
        store.finish_writing();
        Play(store).to(90);
        REQUIRE(news_of(store) == News{disk_full});
    }
    Store store(folder);
    CHECK(kept_scores(store) == Scores{90});
}

TEST_CASE_METHOD(DataFolder, "A run that met a full disk is saved on closing, if there is room by then") {
    std::optional<NoThreads> web;
    if (GENERATE(false, true)) web.emplace();
    {
        Store store(folder);
        Play play(store);
        play.to(3).store.finish_writing();
        const FullDisk disk(0);
        play.to(144).store.finish_writing();
    }
    Store store(folder);
    CHECK(kept_scores(store) == Scores{144});
}

TEST_CASE_METHOD(DataFolder, "After a first launch on a full disk, the store recovers with no call made") {
    std::optional<Store> store;
    {
        const FullDisk disk(GENERATE(0U, 5000U));
        add(store.emplace(folder), snake, 10);
    }
    CHECK(eventually([&] { return !read_rankings(folder).empty(); }));
    CHECK(news_of(*store) == News{disk_full, over});
}

TEST_CASE_METHOD(DataFolder, "Without threads a change is written at once, and asking for trouble retries") {
    const NoThreads web;
    Store store(folder);
    Play play(store);
    play.to(10);
    CHECK(saved() == Scores{10});
    {
        const FullDisk disk(0);
        play.to(20);
    }
    CHECK(saved() == Scores{10});
    bool is_over = false;
    CHECK(eventually(
        [&] { return is_over = is_over || store.take_trouble().value_or(Trouble{locked}).kind == over; }));
    CHECK(saved() == Scores{20});
}

TEST_CASE_METHOD(DataFolder, "A locked file still shows its data, and takes all changes once it is free") {
    save({10});
    std::optional<Lock> lock;
    std::optional<Store> store;
    SECTION("locked at launch") {
        lock.emplace(file);
        store.emplace(folder);
    }
    SECTION("locked during play") {
        store.emplace(folder);
        lock.emplace(file, GENERATE(Lock::to_read, Lock::to_write));
    }
    Play play(*store);
    const auto shelf = store->shelf("fruit");
    for (Score score = 1; score <= 600; ++score) {
        play.to(score);
        shelf->amend([](ShelfContents& contents) {
            return Shelf::Changes{{"n", contents.get("n").value_or("") + "x"}};
        });
        if (score % 100 == 0) CHECK(scores_in(*store) == Scores{score, 10});
    }
    CHECK(news_of(*store) == News{locked});
    CHECK(shelf->get("n") == std::string(600, 'x'));

    lock.reset();
    CHECK(eventually([&] { return !store->is_unsaved(); }));
    Store next_launch(folder);
    CHECK(play.is_in(next_launch));
    CHECK(next_launch.log(play.run.id).size() == 600);
    CHECK(next_launch.shelf("fruit")->get("n") == std::string(600, 'x'));
    CHECK(news_of(*store) == News{over});
}

TEST_CASE_METHOD(DataFolder, "Closing does not wait for a lock that is never let go") {
    save({10});
    {
        const Lock lock(file, Lock::to_read);
        Store store(folder);
        Play play(store);
        for (Score score = 1; score <= 100; ++score) play.to(score);
    }
    CHECK(saved() == Scores{10});
}

TEST_CASE_METHOD(DataFolder, "Closing does not wait for a write that hangs") {
    std::promise<void> disk;
    Store(folder).shelf("fruit")->amend([hanging = disk.get_future().share()](ShelfContents&) {
        hanging.wait();
        return Shelf::Changes{{"late", "yes"}};
    });
    disk.set_value();
    CHECK(eventually([&] { return Store(folder).shelf("fruit")->get("late") == "yes"; }));
}

TEST_CASE_METHOD(DataFolder, "Hours of saves that wait out a trouble are written as one") {
    Store store(folder);
    run_sql(
        "CREATE TABLE writes (n); CREATE TRIGGER count AFTER UPDATE OF saves ON runs BEGIN INSERT INTO "
        "writes VALUES (1); END");
    Play play(store);
    {
        const FullDisk disk(0);
        for (Score score = 1; score <= 10'000; ++score) {
            play.to(score);
            if (score % 1000 == 0) store.set("volume", std::to_string(score));
        }
        store.finish_writing();
    }
    CHECK(news_of(store) == News{disk_full, over});
    CHECK(play.is_in(store));
    CHECK(store.log(play.run.id).size() == 10'000);
    CHECK(rows_in("writes") == 1);
}

TEST_CASE_METHOD(DataFolder, "A file that is deleted during play is made again") {
    Store store(folder);
    Play play(store);
    play.to(10).store.finish_writing();
    std::filesystem::remove(file);
    play.to(20);
    CHECK(news_of(store).empty());
    CHECK(saved() == Scores{20});
}

}  // namespace
}  // namespace arcade::store
