#include <csignal>

#include <sys/resource.h>
#include <unistd.h>

#include "arcade/store/store.hpp"
#include "store/data_folder.hpp"
#include "support/catch.hpp"

namespace arcade::store {
namespace {

using enum Trouble::Kind;

/// While it lives, nothing is written past the first `room` bytes of any file, Catch's report included.
class FullDisk {
public:
    explicit FullDisk(rlim_t room) {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit limit{room, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &usual_);
        std::signal(SIGXFSZ, usual_handler_);
    }

private:
    rlimit usual_{};
    void (*usual_handler_)(int) = std::signal(SIGXFSZ, SIG_IGN);
};

/// Permissions do not bind root, so while this lives root acts as the user `nobody`.
class Unprivileged {
public:
    Unprivileged() { REQUIRE((!was_root_ || seteuid(nobody) == 0)); }
    ~Unprivileged() {
        if (was_root_ && seteuid(0) != 0) std::abort();
    }

private:
    static constexpr uid_t nobody = 65534;
    bool was_root_ = geteuid() == 0;
};

void require_set_aside(const DataFolder& data, const std::string& bytes) {
    data.overwrite(bytes);
    REQUIRE_THROWS_WITH(read_rankings(data.folder), Catch::Matchers::StartsWith("cannot read"));
    Store store(data.folder);
    const Trouble trouble = store.take_trouble().value_or(Trouble{cannot_save});
    REQUIRE(trouble.kind == damaged);
    REQUIRE((testing::read_file(data.folder / trouble.kept_as) == bytes));
    add(store, snake, 5, "");
    REQUIRE_FALSE(trouble_of(store));
    REQUIRE(data.saved() == Scores{5});
}

TEST_CASE_METHOD(DataFolder, "An empty file is a fresh start") {
    overwrite("");
    CHECK(read_rankings(folder).empty());
    save({5});
    CHECK(saved() == Scores{5});
}

TEST_CASE_METHOD(DataFolder, "A file cut off anywhere is kept under another name, and the player is told") {
    save({30, 20, 10});
    Store(folder).set("name", "Ada");
    const std::string whole = testing::read_file(file);
    std::vector<std::size_t> lengths{1, 2, 15, 16, 99, 100, whole.size() - 3, whole.size() - 1};
    for (std::size_t length = 512; length < whole.size(); length += 512) lengths.push_back(length);
    for (const std::size_t length : lengths) {
        CAPTURE(length);
        require_set_aside(*this, whole.substr(0, length));
    }
    CHECK(std::distance(std::filesystem::directory_iterator(folder), {}) == std::ssize(lengths) + 1);
}

TEST_CASE_METHOD(DataFolder, "A file that is not ours, or not sound, is set aside") {
    SECTION("text") {
        overwrite("high score: 100\n");
    }
    SECTION("another program's database") {
        run_sql("CREATE TABLE scores (points); INSERT INTO scores VALUES (1)");
    }
    SECTION("another program's database with a high version") {
        run_sql("PRAGMA application_id = 7; PRAGMA user_version = 99");
    }
    SECTION("ours with a page overwritten") {
        save({10});
        overwrite(testing::read_file(file).replace(4096, 4096, 4096, 'x'));
    }
    require_set_aside(*this, testing::read_file(file));
}

TEST_CASE_METHOD(DataFolder, "Damage during play costs neither window its next score") {
    Store first(folder);
    Store second(folder);
    overwrite(std::string(5000, 'x'));
    add(first, snake, 20, "");
    CHECK(trouble_of(first) == damaged);
    add(second, snake, 10, "");
    CHECK(saved() == Scores{20, 10});
}

TEST_CASE_METHOD(DataFolder,
                 "A newer version's file is left untouched, and the player is told at each score") {
    save({10});
    run_sql("PRAGMA user_version = 999");
    const std::string before = testing::read_file(file);
    Store store(folder);
    CHECK(trouble_of(store) == newer);
    CHECK_FALSE(trouble_of(store));
    store.set("name", "Ada");
    add(store, snake, 20, "");
    CHECK(trouble_of(store) == newer);
    CHECK(scores_in(store) == Scores{20});
    CHECK_THROWS_WITH(read_rankings(folder), Catch::Matchers::EndsWith("newer version of Arcade Five"));
    CHECK((testing::read_file(file) == before));
}

TEST_CASE_METHOD(DataFolder, "With nowhere to save, scores last for the launch and the player is told") {
    overwrite("a file where a folder should be");
    std::filesystem::create_directories(folder / "taken/arcade5.db");
    using Place = std::optional<std::filesystem::path>;
    for (const Place& place : {Place(), Place(file), Place(file / "below"), Place(folder / "taken")}) {
        Store store(place);
        CHECK(trouble_of(store) == cannot_save);
        add(store, snake, 5, "");
        CHECK(trouble_of(store) == cannot_save);
        CHECK(scores_in(store) == Scores{5});
    }
}

TEST_CASE_METHOD(DataFolder, "A read-only folder keeps its data, and the player is told") {
    Scores shown{20};
    SECTION("with no file") {}
    SECTION("with a damaged file") {
        overwrite("not a database");
    }
    SECTION("with scores") {
        save(shown = {10});
        std::filesystem::permissions(file, std::filesystem::perms{0644});
    }
    const std::string before = testing::read_file(file);
    std::filesystem::permissions(folder, std::filesystem::perms{0555});
    const Unprivileged player;
    Store store(folder);
    add(store, snake, 20, "");
    CHECK(trouble_of(store) == cannot_save);
    CHECK(scores_in(store) == shown);
    CHECK((testing::read_file(file) == before));
}

TEST_CASE_METHOD(DataFolder, "A full disk keeps the old data, says so, and saves again once there is room") {
    const rlim_t room = GENERATE(0U, 600U, 5000U, 13'000U, 20'000U);
    save({10});
    Store store(folder);
    {
        const FullDisk disk(room);
        add(store, snake, 20, std::string(30'000, 'a'));
    }
    CHECK(trouble_of(store) == cannot_save);
    CHECK(saved() == Scores{10});
    add(store, snake, 30, "");
    CHECK(saved() == Scores{30, 20, 10});
}

TEST_CASE_METHOD(DataFolder, "A score that met a full disk is saved on closing, if there is room by then") {
    save({10});
    {
        Store store(folder);
        const FullDisk disk(0);
        add(store, snake, 20, "");
    }
    CHECK(saved() == Scores{20, 10});
}

TEST_CASE_METHOD(DataFolder, "Stray bytes after a sound file cost nothing") {
    save({10});
    overwrite(testing::read_file(file) + GENERATE("\n", "\r\n"));
    save({20});
    CHECK(saved() == Scores{20, 10});
}

TEST_CASE_METHOD(DataFolder, "A first launch on a full disk does not spoil the second") {
    const rlim_t room = GENERATE(0U, 5000U);
    std::optional<Store> store;
    {
        const FullDisk disk(room);
        store.emplace(folder);
    }
    CHECK(trouble_of(*store) == cannot_save);
    CHECK_FALSE(trouble_of(store.emplace(folder)));
}

}  // namespace
}  // namespace arcade::store
