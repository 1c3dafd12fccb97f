#include <nlohmann/json.hpp>

#include "store/data_folder.hpp"
#include "store/faults.hpp"
#include "store/formats.hpp"
#include "support/catch.hpp"

namespace arcade::store {
namespace {

using nlohmann::json;

const Table thunder{"thunder", "campaign", "difficulty=easy"};

/// A copy of the file that the first release wrote, and what that release showed of it.
struct Format1 : DataFolder {
    Format1() {
        overwrite(bytes);
        old.load(bytes);
    }

    /// Compares all that `store` gives with the rows of the file itself.
    void check_whole(Store& store) {
        for (Statement row = old.query("SELECT game, mode, options, run, score, name, date FROM scores");
             row.step();) {
            const auto entries = store.top_ten({row.text(0), row.text(1), row.text(2)});
            const auto entry = std::ranges::find(entries, row.integer(3), &Entry::id);
            REQUIRE(entry != entries.end());
            CHECK(std::tuple(entry->score, entry->name, entry->date) ==
                  std::tuple(row.integer(4), row.text(5), row.text(6)));
        }
        CHECK(store.recent_scores(snake, 10) == Scores{30, 50, 20, 20});
        for (Statement row = old.query("SELECT key, value FROM settings"); row.step();)
            CHECK(store.setting(row.text(0)) == row.text(1));
        for (Statement row = old.query("SELECT game, tally, total, best FROM tallies"); row.step();) {
            const Count count = store.counts(row.text(0))[row.text(1)];
            CHECK(std::pair(count.total, count.best) == std::pair(row.integer(2), row.integer(3)));
        }
        CHECK(store.daily_scores() == DailyScores{{Day(std::chrono::days(20'822)), {{"snake", 20}}}});
        for (Statement row = old.query("SELECT game, key, value FROM shelf"); row.step();)
            CHECK((store.shelf(row.text(0))->get(row.text(1)) == row.text(2)));
        CHECK(store.shelf("fruit")->keys("").size() == 12);
        check_kept_runs(store);
    }

    void check_kept_runs(Store& store) {
        CHECK(kept_scores(store) == Scores{150, 10'230, 13'700, 58});
        for (Statement row =
                 old.query("SELECT run, game, data, options FROM kept_runs JOIN scores USING (run, game)");
             row.step();) {
            const json& kept = shown.at("kept").at(row.text(1));
            const StoredRun run = stored(store, row.integer(0));
            CHECK(run.plan == RunPlan{.spec = {.game = row.text(1),
                                               .mode = kept.at("mode"),
                                               .choices = kept.at("options"),
                                               .seed = kept.at("seed"),
                                               .waits_for_input = true},
                                      .table = row.text(3)});
            CHECK(run.state == RunState{.score = kept.at("score"),
                                        .is_kept = true,
                                        .start_point = json::parse(row.text(2)).at("point")});
        }
    }

    void check_rankings() const {
        json listed;
        for (const auto& [table, entries] : read_rankings(folder)) {
            for (const Entry& entry : entries) {
                listed.push_back({{"game", table.game},
                                  {"mode", table.mode},
                                  {"options", table.options},
                                  {"score", entry.score},
                                  {"name", entry.name},
                                  {"date", entry.date}});
            }
        }
        CHECK(listed.dump() == shown.at("scores").dump());
    }

    static StoredRun kept_run_of(Store& store, std::string_view game) {
        for (const StoredRun& run : store.kept_runs()) {
            if (run.plan.spec.game == game) return run;
        }
        return {};
    }

    const std::string bytes = testing::read_file(released_files / "format-1.db");
    const json shown = json::parse(testing::read_file(released_files / "format-1.json"));
    Database old;
};

TEST_CASE_METHOD(Format1, "Format 1 opens whole, and is the same at the next launch") {
    for (int launch = 0; launch < 2; ++launch) {
        Store store(folder);
        check_whole(store);
        check_rankings();
        CHECK(news_of(store).empty());
    }
    CHECK(Database(file).text("PRAGMA integrity_check") == "ok");
    CHECK(Database(file).integer("PRAGMA user_version") == present_format);
}

TEST_CASE_METHOD(Format1, "Format 1 is listed, and shown from a read-only folder, without being changed") {
    check_rankings();
    CHECK(read_recordings(file).empty());
    std::filesystem::permissions(file, std::filesystem::perms{0444});
    std::filesystem::permissions(folder, std::filesystem::perms{0555});
    const Unprivileged player;
    check_rankings();
    Store store(folder);
    check_whole(store);
    CHECK(news_of(store) == News{Trouble::Kind::read_only});
    CHECK((testing::read_file(file) == bytes));
}

TEST_CASE_METHOD(Format1,
                 "A migration that runs out of room changes nothing, and is made once there is room") {
    const rlim_t room = GENERATE(0U, 20'000U, 61'440U, 70'000U);
    std::optional<Store> store;
    std::string meanwhile;
    {
        const FullDisk disk(room);
        store.emplace(folder);
        meanwhile = testing::read_file(file);
    }
    CHECK((meanwhile == bytes));
    CHECK(news_of(*store) == News{Trouble::Kind::disk_full, Trouble::Kind::over});
    check_whole(*store);
}

TEST_CASE_METHOD(Format1, "A kept run from format 1 goes on in its entry's row") {
    Store store(folder);
    Play play(store, kept_run_of(store, "thunder"));
    play.to(10'230).store.finish_writing();
    play.to(11'000);
    CHECK(play.is_in(store));
    CHECK(scores_in(store, thunder) == Scores{11'000});
    CHECK(store.top_ten(thunder).at(0).name == "Zoë");
}

TEST_CASE_METHOD(Format1, "No score of a kept run from format 1 is lost or lowered") {
    Scores at_first{10'230};
    Scores at_last{10'300};
    SECTION("when it was killed after an earlier leaving") {
        run_sql("UPDATE scores SET score = 400 WHERE game = 'thunder'");
    }
    SECTION("when it had gone on after a death") {
        run_sql("UPDATE scores SET score = 12740 WHERE game = 'thunder'");
        at_first = {12'740, 10'230};
        at_last = {12'740, 10'300};
    }
    Store store(folder);
    CHECK(scores_in(store, thunder) == at_first);
    Play play(store, kept_run_of(store, "thunder"));
    CHECK(play.to(10'300).is_in(store));
    CHECK(scores_in(store, thunder) == at_last);
    CHECK(store.kept_runs().size() == 4);
}

TEST_CASE_METHOD(Format1, "Killed runs from format 1 get entries in the tables that it gave them") {
    run_sql("DELETE FROM scores WHERE run IN (SELECT run FROM kept_runs)");
    Store store(folder);
    check_kept_runs(store);
    for (const StoredRun& run : store.kept_runs()) {
        const auto entries =
            store.top_ten({run.plan.spec.game, run.plan.spec.mode, run.plan.table.value_or("?")});
        REQUIRE(entries.size() == 1);
        CHECK(std::tuple(entries[0].id, entries[0].score, entries[0].name) ==
              std::tuple(run.id, run.state.score, "Zoë"));
    }
}

TEST_CASE_METHOD(Format1,
                 "Format 1's dailies, large seeds, added sets and runs marked damaged are all kept") {
    run_sql(
        R"(UPDATE kept_runs SET slot = 'daily', data = replace(data, '"seed":41', '"day":20823,"seed":18446744073709551613')
                   WHERE game = 'fruit';
               UPDATE kept_runs SET slot = 'damaged', data = replace(data, 'arcade', '71a117294e3d1bce') WHERE game = 'brick')");
    Store store(folder);
    const Day day(std::chrono::days(20'823));
    CHECK(kept_run_of(store, "fruit").plan.spec.seed == UINT64_MAX - 2);
    CHECK(kept_run_of(store, "fruit").plan.daily == day);
    CHECK(store.daily_scores()[day]["fruit"] == 58);
    CHECK(kept_run_of(store, "brick").plan.spec.levels == store.shelf("brick")->get("set/71a117294e3d1bce"));
}

TEST_CASE_METHOD(Format1, "A kept run that cannot be read costs only itself") {
    const std::string data = GENERATE("", "{\"mode\":", "[]", "7", R"({"mode":1,"choices":{},"point":"p"})",
                                      R"({"mode":"campaign","choices":"","point":"p"})");
    run_sql("UPDATE kept_runs SET data = '" + data + "' WHERE game = 'thunder'");
    Store store(folder);
    CHECK(kept_scores(store) == Scores{150, 13'700, 58});
    check_rankings();
    CHECK(news_of(store).empty());
}

}  // namespace
}  // namespace arcade::store
