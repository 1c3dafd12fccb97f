#include "arcade/store/sent_file.hpp"
#include "data_folder.hpp"
#include "store/seal.hpp"
#include "support/catch.hpp"

namespace arcade::store {
namespace {

using Cause = SentFileError::Cause;

struct SentRun : DataFolder {
    SentRun() {
        Store store(folder);
        RunPlan plan = plan_for(snake);
        plan.spec.levels = "Level:\nmine";
        plan.daily = Day(std::chrono::days(20'000));
        Play play(store, plan);
        play.name = "');-- 小明";
        play.to(10, "first").end_at(20);
        store.keep_keepsake(play.run.id, {"[]", std::string("\0\xff", 2)});
        recording = store.recording(play.run.id).value();
        bytes = sent_bytes(recording);
    }

    static std::optional<Cause> refusal_of(std::string_view file) {
        try {
            std::ignore = read_sent(file);
            return std::nullopt;
        } catch (const SentFileError& error) {
            return error.cause();
        }
    }

    /// As somebody would who knows the format.
    [[nodiscard]] std::string forged(const std::string& sql) const {
        Database database;
        database.load(bytes);
        database.execute(sql);
        return sealed(database.serialized());
    }

    Recording recording;
    std::string bytes;
};

}  // namespace

TEST_CASE_METHOD(SentRun, "A sent file is small, and holds the run, its levels, its name and its keepsake") {
    const Recording back = read_sent(bytes);
    CHECK(bytes.size() < 20'000);
    CHECK(back.run.plan.spec == recording.run.plan.spec);
    CHECK(back.log == Pieces{"first", "piece"});
    CHECK((back.run.state.score == 20 && back.run.state.hash == recording.run.state.hash));
    CHECK((back.name == recording.name && back.date == recording.date &&
           back.keepsake.picture == recording.keepsake.picture));
}

TEST_CASE_METHOD(SentRun, "A received run is stored once, and enters no top ten, daily or total") {
    Store other(folder / "other");
    const Id id = other.receive(
        read_sent(forged("UPDATE runs SET options = '', entry_score = 20, day = 3, kept_order = 1")));
    CHECK(other.receive(read_sent(bytes)) == id);
    CHECK(other.latest_recorded().size() == 1);
    CHECK(other.recording(id).value().log == recording.log);
    CHECK((other.tables_of("snake").empty() && other.daily_scores().empty() &&
           other.counts("snake").empty() && other.kept_runs().empty()));
}

TEST_CASE_METHOD(SentRun, "A file that is cut off anywhere, or has any byte changed, is refused for that") {
    for (std::size_t length = 0; length < bytes.size(); length += length < 120 ? 1 : 61) {
        CAPTURE(length);
        REQUIRE(refusal_of(bytes.substr(0, length)) == Cause::cut_off);
    }
    for (std::size_t at = 0; at < bytes.size(); at += at < 120 ? 1 : 13) {
        CAPTURE(at);
        std::string changed = bytes;
        changed[at] ^= 4;
        const auto cause = refusal_of(changed);
        REQUIRE((at < 100 ? cause.has_value() : cause == Cause::altered));
    }
    CHECK(refusal_of(bytes + "x") == Cause::altered);
}

TEST_CASE_METHOD(SentRun,
                 "Foreign, newer, overlong and booby-trapped files are each refused by their cause") {
    CHECK(refusal_of("\x89PNG and so on") == Cause::foreign);
    CHECK(refusal_of(testing::read_file(file)) == Cause::foreign);
    CHECK(refusal_of(forged("PRAGMA application_id = 7")) == Cause::foreign);
    CHECK(refusal_of(forged("PRAGMA user_version = 99")) == Cause::newer);
    CHECK(refusal_of(forged("UPDATE runs SET ticks = 24 * 3600 * 60 + 1")) == Cause::too_long);
    CHECK(refusal_of(forged("UPDATE log_pieces SET unpacked_size = 1 << 40")) == Cause::altered);
    CHECK(refusal_of(forged("DROP TABLE runs; CREATE VIEW runs AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL "
                            "SELECT i FROM n) SELECT i FROM n")) == Cause::altered);
    testing::write_file(folder / "huge.arcade5", bytes);
    std::filesystem::resize_file(folder / "huge.arcade5", most_sent_bytes + 1);
    CHECK_THROWS_WITH(read_sent_file(folder / "huge.arcade5"), "it is larger than 64 MB");
    CHECK_THROWS_WITH(read_sent_file(folder), "it cannot be read");
}

TEST_CASE_METHOD(DataFolder,
                 "Logs stay for a top ten, the latest 50, and runs that are pinned, kept or raced") {
    Store store(folder);
    const Id pinned = add(store, snake, 1);
    store.pin(pinned, true);
    const Id raced = add(store, snake, 2);
    const Id forgotten = add(store, snake, 3);
    RunPlan race = plan_for(snake);
    race.rival = raced;
    const Id kept = Play(store, race).to(4).run.id;
    std::vector<Id> later;
    for (Score score = 200; score > 130; --score) later.push_back(add(store, snake, score));

    for (const Id run : {pinned, raced, kept}) CHECK(store.recording(run));
    CHECK_FALSE(store.recording(forgotten));
    for (std::size_t index = 0; index < later.size(); ++index)
        CHECK(store.recording(later[index]).has_value() == (index < 10 || index >= 20));
    CHECK(store.best_recorded(snake).size() == 10);
    CHECK(store.latest_recorded().front().run.id == later.back());
    CHECK(store.recent_scores(snake, 100).size() == 74);

    store.clear_scores("snake");
    CHECK(store.top_ten(snake).empty());
    CHECK((store.recording(pinned) && store.recording(raced) && !store.recording(later.front())));
}

}  // namespace arcade::store
