#include <format>
#include <set>

#include "arcade/core/random.hpp"
#include "store/data_folder.hpp"
#include "store/faults.hpp"
#include "store/pages.hpp"
#include "store/salvage.hpp"
#include "support/catch.hpp"

namespace arcade::store {
namespace {

constexpr std::size_t page_size = 4096;

std::string noise(Random& random, int size) {
    std::string bytes(static_cast<std::size_t>(size), '\0');
    for (char& byte : bytes) byte = static_cast<char>(random.below(256));
    return bytes;
}

/// What a store shows, as the value of each thing by its name.
using Facts = std::map<std::string, std::string>;

Facts facts_in(Store& store) {
    Facts facts;
    for (const std::string game : {"brick", "fruit", "plane", "snake", "thunder"}) {
        for (const Table& table : store.tables_of(game)) {
            for (const Entry& entry : store.top_ten(table))
                facts[std::format("entry {}", entry.id)] =
                    std::format("{} {} {}", table.options, entry.score, entry.name);
        }
        for (const auto& [tally, count] : store.counts(game))
            facts[std::format("tally {}.{}", game, tally)] = std::to_string(count.total);
        const auto shelf = store.shelf(game);
        for (const std::string& key : shelf->keys("")) {
            if (const auto value = shelf->get(key)) facts["shelf " + key] = hash_of(*value);
        }
    }
    for (const StoredRun& run : store.kept_runs()) {
        facts[std::format("kept {}", run.id)] = run.plan.spec.game;
        if (!run.state.start_point.empty()) facts[std::format("point {}", run.id)] = run.state.start_point;
        if (!run.plan.spec.levels.empty())
            facts[std::format("levels {}", run.id)] = hash_of(run.plan.spec.levels);
        if (!run.state.saved.empty()) facts[std::format("state {}", run.id)] = hash_of(run.state.saved);
        for (const std::string& piece : store.log(run.id))
            facts[std::format("log {}", run.id)] += hash_of(piece);
    }
    for (const auto& [day, scores] : store.daily_scores())
        facts["daily"] = std::to_string(scores.begin()->second);
    if (const auto name = store.setting("player_name")) facts["setting"] = *name;
    return facts;
}

/// A file with trees of two levels, long values and freed pages.
struct FullFile : DataFolder {
    void fill_format_1(Random& random) const {
        use_format_1();
        run_sql(R"(PRAGMA secure_delete = OFF;
            WITH RECURSIVE numbers (n) AS (SELECT 1 UNION SELECT n + 1 FROM numbers WHERE n < 200)
            INSERT INTO scores (run, game, mode, options, score, name) SELECT n, 'plane', 'classic', n % 20, n, 'Ada' FROM numbers)");
        Database database(file);
        database.change("INSERT INTO shelf VALUES ('fruit', 'photo', ?)", Blob{noise(random, 14'000)});
        database.execute(R"(PRAGMA secure_delete = OFF;
            WITH RECURSIVE numbers (n) AS (SELECT 1 UNION SELECT n + 1 FROM numbers WHERE n < 12)
            INSERT INTO shelf SELECT 'fruit', 'erased' || n, zeroblob(1900) FROM numbers;
            DELETE FROM shelf WHERE key LIKE 'erased%')");
    }

    void fill_format_2(Random& random) const {
        use_format_1();
        Store store(folder);
        for (int run = 0; run < 150; ++run)
            Play(store, plan_for({"plane", "classic", std::to_string(run % 20)})).end_at(1 + run);
        RunPlan plan = plan_for({"brick", "levels", "set=mine"});
        plan.spec.levels = noise(random, 9000);
        Play play(store, plan);
        play.padding = noise(random, 14'000);
        for (Score score = 1; score < 100; ++score) play.to(score, noise(random, 100));
        store.shelf("fruit")->change({{"photo", noise(random, 14'000)}, {"erased", noise(random, 9000)}});
        store.shelf("fruit")->change({{"erased", std::nullopt}});
    }

    /// What a launch on `bytes` shows, checking that the next shows the same and that damage is told.
    static Facts launch_on(const std::string& bytes) {
        const DataFolder data;
        data.overwrite(bytes);
        Store store(data.folder);
        add(store, {"other", "", ""}, 1);
        Facts facts = facts_in(store);
        const News news = news_of(store);
        REQUIRE(news == (std::filesystem::exists(data.folder / "arcade5.damaged-1.db")
                             ? News{Trouble::Kind::damaged}
                             : News{}));
        Store next_launch(data.folder);
        REQUIRE(next_launch.best_of_game("other") == 1);
        REQUIRE((facts_in(next_launch) == facts));
        return facts;
    }

    /// How many of the rows of a table are on one page, or spill onto it.
    static std::size_t most_lost_with(const std::string& page) {
        const auto kind = static_cast<unsigned char>(page.at(0));
        const std::size_t cells =
            static_cast<unsigned char>(page.at(3)) * 256U + static_cast<unsigned char>(page.at(4));
        constexpr unsigned char table_interior = 5;
        if (kind == table_interior || page.starts_with("SQLite")) return 0;
        return kind == 0 ? 1 : cells;
    }
};

/// The rows that `facts` lacks or has wrong, a run counting once.
std::size_t rows_lost(const Facts& whole, const Facts& facts) {
    std::set<std::string> lost;
    for (const auto& [name, value] : whole) {
        const auto found = facts.find(name);
        if (found == facts.end() || found->second != value) lost.insert(name.substr(name.find(' ') + 1));
    }
    return lost.size();
}

TEST_CASE_METHOD(FullFile, "Whichever page is zeroed, only the rows on it are lost, and none is made up") {
    const int format = GENERATE(1, 2);
    Random random(static_cast<std::uint64_t>(format));
    format == 1 ? fill_format_1(random) : fill_format_2(random);
    const std::string bytes = testing::read_file(file);
    const Facts whole = launch_on(bytes);
    REQUIRE(whole.size() > 200);
    const std::size_t free_list_page = header_of(bytes).value_or(FileHeader{}).first_free_page;
    REQUIRE(free_list_page > 0);

    std::size_t lost_in_all = 0;
    for (std::size_t at = 0; at < bytes.size(); at += page_size) {
        CAPTURE(format, at / page_size + 1);
        const Facts facts = launch_on(std::string(bytes).replace(at, page_size, page_size, '\0'));
        const std::size_t lost = rows_lost(whole, facts);
        CHECK(lost <= most_lost_with(bytes.substr(at, page_size)));
        lost_in_all += lost;
        // Format 1 did not wipe what it erased, which is then known only by the list of free pages.
        const bool knows_free_pages = format > 1 || (at > 0 && at / page_size + 1 != free_list_page);
        for (const auto& [name, value] : facts) {
            CAPTURE(name);
            if (!knows_free_pages && name.starts_with("shelf erased")) continue;
            // Nor did it keep a hash of a picture.
            if (format == 1 && name == "shelf photo") continue;
            CHECK((whole.contains(name) && whole.at(name) == value));
        }
    }
    // Nearly every row is lost with one page alone, so an index costs nothing.
    CHECK(lost_in_all < whole.size() + 30);
}

TEST_CASE_METHOD(FullFile, "A file that is cut off gives up the rows before the cut") {
    Random random(3);
    GENERATE(false, true) ? fill_format_1(random) : fill_format_2(random);
    const std::string bytes = testing::read_file(file);
    const Facts whole = launch_on(bytes);
    for (int cuts = 0; cuts < 12; ++cuts) {
        const auto length =
            page_size + static_cast<std::size_t>(random.below(static_cast<int>(bytes.size() - page_size)));
        CAPTURE(length);
        const std::size_t whole_pages = length / page_size * page_size;
        const std::string zeroed =
            bytes.substr(0, whole_pages) + std::string(bytes.size() - whole_pages, '\0');
        std::size_t most_lost = 0;
        for (std::size_t at = whole_pages; at < bytes.size(); at += page_size)
            most_lost += most_lost_with(bytes.substr(at, page_size));
        CHECK(rows_lost(whole, launch_on(bytes.substr(0, length))) <=
              std::min(most_lost, rows_lost(whole, launch_on(zeroed))));
    }
}

TEST_CASE_METHOD(FullFile, "Salvage gets through any bytes") {
    Random random(4);
    fill_format_2(random);
    const std::string bytes = testing::read_file(file);
    for (int round = 0; round < 60; ++round) {
        std::string broken = bytes;
        for (int hit = 0; hit < 200; ++hit) {
            const int page = 1 + random.below(static_cast<int>(bytes.size() / page_size) - 1);
            const int offset = random.below(hit % 2 == 0 ? 40 : 4096);
            broken.at(static_cast<std::size_t>(page) * page_size + static_cast<std::size_t>(offset)) =
                noise(random, 1).at(0);
        }
        Database database;
        salvage(broken, database);
        CHECK(database.text("PRAGMA integrity_check") == "ok");
        CHECK(database.integer("SELECT count(*) FROM runs") > 0);
    }
}

TEST_CASE_METHOD(DataFolder, "A damaged picture is passed over and costs nothing else, and can be replaced") {
    Random random(5);
    const std::string picture = noise(random, 20'000);
    save({10});
    Store(folder).shelf("fruit")->change({{"a", picture}, {"b", "sound"}});
    const std::string bytes = testing::read_file(file);
    const std::size_t inside = bytes.find(picture.substr(GENERATE(5000U, 11'000U, 19'000U), 16));
    const std::size_t at = inside / page_size * page_size;
    overwrite(GENERATE(false, true) ? std::string(bytes).replace(at, page_size, page_size, '\0')
                                    : std::string(bytes).replace(inside, 16, 16, '\0'));
    Store store(folder);
    const auto shelf = store.shelf("fruit");
    CHECK_FALSE(shelf->get("a"));
    CHECK(shelf->get("b") == "sound");
    add(store, snake, 20);
    CHECK(news_of(store).empty());

    shelf->change({{"a", picture}});
    CHECK((shelf->get("a") == picture));
    CHECK(saved() == Scores{20, 10});
}

TEST_CASE_METHOD(DataFolder,
                 "An empty file is a fresh start, and stray bytes after a sound one cost nothing") {
    overwrite("");
    CHECK(read_rankings(folder).empty());
    save({10});
    overwrite(testing::read_file(file) + GENERATE("\n", "\r\n"));
    save({20});
    CHECK(saved() == Scores{20, 10});
    CHECK(std::distance(std::filesystem::directory_iterator(folder), {}) == 1);
}

TEST_CASE_METHOD(DataFolder, "In a file too large to check at launch, damage is mended when it is met") {
    Random random(6);
    const std::string state = noise(random, 30'000);
    {
        Store store(folder);
        store.shelf("fruit")->change({{"photo", std::string(1'200'000, 'P')}});
        Play play(store);
        play.padding = state;
        play.to(10);
    }
    std::string bytes = testing::read_file(file);
    const std::size_t at = bytes.find(state.substr(15'000, 16)) / page_size * page_size;
    overwrite(bytes.replace(at, page_size, page_size, '\0'));

    Store store(folder);
    CHECK(news_of(store).empty());
    const StoredRun run = store.kept_runs().at(0);
    CHECK(news_of(store) == News{Trouble::Kind::damaged});
    CHECK(run.state.saved.empty());
    CHECK(run.state.start_point == "point 10");
    CHECK(store.log(run.id) == Pieces{"piece"});
    CHECK(store.shelf("fruit")->get("photo").value_or("").size() == 1'200'000);
}

void require_set_aside(const DataFolder& data, const std::string& bytes) {
    data.overwrite(bytes);
    REQUIRE_THROWS_WITH(read_rankings(data.folder), Catch::Matchers::StartsWith("cannot read"));
    Store store(data.folder);
    const Trouble trouble = store.take_trouble().value_or(Trouble{Trouble::Kind::over});
    REQUIRE(trouble.kind == Trouble::Kind::damaged);
    REQUIRE((testing::read_file(data.folder / trouble.detail) == bytes));
    add(store, snake, 500);
    REQUIRE(news_of(store).empty());
    REQUIRE(data.saved().at(0) == 500);
}

TEST_CASE_METHOD(DataFolder, "A file cut off anywhere is kept under another name, and the player is told") {
    save({30, 20, 10});
    const std::string whole = testing::read_file(file);
    std::vector<std::size_t> lengths{1, 2, 15, 16, 99, 100, whole.size() - 3, whole.size() - 1};
    for (std::size_t length = 512; length < whole.size(); length += 1536) lengths.push_back(length);
    for (const std::size_t length : lengths) {
        CAPTURE(length);
        require_set_aside(*this, whole.substr(0, length));
    }
    CHECK(std::distance(std::filesystem::directory_iterator(folder), {}) == std::ssize(lengths) + 1);
}

TEST_CASE_METHOD(DataFolder, "A file that is not ours is set aside, and gives nothing") {
    overwrite("");
    SECTION("text") {
        overwrite("high score: 100\n");
    }
    SECTION("another program's database") {
        run_sql(
            "CREATE TABLE settings (key PRIMARY KEY, value) WITHOUT ROWID; INSERT INTO settings VALUES ('a', "
            "'b')");
    }
    SECTION("another program's database with a high version") {
        run_sql("PRAGMA application_id = 7; PRAGMA user_version = 99");
    }
    require_set_aside(*this, testing::read_file(file));
    CHECK(rows_in("settings") == 0);
}

TEST_CASE_METHOD(DataFolder, "Damage during play costs neither window a score") {
    save({5});
    Store first(folder);
    Store second(folder);
    overwrite(testing::read_file(file).replace(0, page_size, page_size, 'x'));
    add(first, snake, 20);
    CHECK(news_of(first) == News{Trouble::Kind::damaged});
    add(second, snake, 10);
    CHECK(news_of(second).empty());
    CHECK(saved() == Scores{20, 10, 5});
}

TEST_CASE_METHOD(DataFolder, "A damaged file on a full disk is shown, and is replaced once there is room") {
    save({10});
    overwrite(testing::read_file(file).replace(0, page_size, page_size, '\0'));
    std::optional<Store> store;
    Scores shown;
    {
        const FullDisk disk(5000);
        shown = scores_in(store.emplace(folder));
    }
    CHECK(shown == Scores{10});
    CHECK(news_of(*store) == News{Trouble::Kind::disk_full, Trouble::Kind::damaged, Trouble::Kind::over});
    CHECK(saved() == Scores{10});
    CHECK(std::distance(std::filesystem::directory_iterator(folder), {}) == 2);
}

}  // namespace
}  // namespace arcade::store
