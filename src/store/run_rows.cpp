#include "store/run_rows.hpp"

#include "store/logs.hpp"

namespace arcade::store {
namespace {

Choices choices_in(Database& database, const std::string& json) {
    Choices choices;
    Statement pairs = database.query("SELECT key, value FROM json_each(iif(json_valid(?1), ?1, '{}'))", json);
    while (pairs.step()) choices[pairs.text(0)] = pairs.text(1);
    return choices;
}

}  // namespace

std::optional<StoredRun> select_run(Database& database, Id row) {
    Statement found = database.query(
        "SELECT game, mode, choices, seats, seed, waits_for_input, start, text, revision, kind, retry_start, "
        "options, day, saves, ticks, score, runs.hash, kept_order, runs.levels, start_point, saved, "
        "saved_hash, goal, rival "
        "FROM runs LEFT JOIN levels ON levels.hash = runs.levels WHERE id = ?",
        row);
    if (!found.step()) return std::nullopt;
    StoredRun run{.id = row,
                  .plan = {.spec = {.game = found.text(0),
                                    .mode = found.text(1),
                                    .choices = choices_in(database, found.text(2)),
                                    .seats = static_cast<std::size_t>(found.integer(3)),
                                    .seed = static_cast<std::uint64_t>(found.integer(4)),
                                    .waits_for_input = found.integer(5) != 0,
                                    .start = found.text(6),
                                    .levels = found.text(7),
                                    .revision = static_cast<int>(found.integer(8))},
                           .kind = static_cast<RunPlan::Kind>(found.integer(9)),
                           .retry_start = found.text(10),
                           .goal = found.integer(22),
                           .rival = found.integer(23)},
                  .state = {.saves = found.integer(13),
                            .ticks = found.integer(14),
                            .score = found.integer(15),
                            .hash = found.text(16)}};
    if (!found.is_null(11)) run.plan.table = found.text(11);
    if (!found.is_null(12)) run.plan.daily = Day(std::chrono::days(found.integer(12)));

    // SQLite does not notice damage inside a long value.
    if (hash_of(run.plan.spec.levels) != found.text(18)) run.plan.spec.levels.clear();
    if (found.integer(17) == 0) return run;
    run.state.is_kept = true;
    run.state.start_point = found.text(19);
    if (run.state.start_point.find('\0') != std::string::npos) run.state.start_point.clear();
    run.state.saved = found.text(20);
    if (hash_of(run.state.saved) != found.text(21)) run.state.saved.clear();
    return run;
}

void end_row(Database& database, Id row) {
    database.change(
        "UPDATE runs SET kept_order = NULL, start_point = '', saved_hash = '', saved = x'' WHERE id = ?",
        row);
    pack_log(database, row, select_log(database, row));
    prune_logs(database);
}

}  // namespace arcade::store
