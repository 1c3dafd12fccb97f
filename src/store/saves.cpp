#include "store/saves.hpp"

#include "store/run_rows.hpp"

namespace arcade::store {
namespace {

std::string json_of(Database& database, const Choices& choices) {
    std::string json = "{}";
    for (const auto& [option, value] : choices)
        json = database.text("SELECT json_patch(?, json_object(?, ?))", json, option, value).value_or(json);
    return json;
}

/// Returns the hash that they are kept under, if there are any.
std::optional<std::string> keep_levels(Database& database, const std::string& levels) {
    if (levels.empty()) return std::nullopt;
    std::string hash = hash_of(levels);
    database.change("INSERT INTO levels VALUES (?1, ?2) ON CONFLICT DO UPDATE SET text = ?2 WHERE text <> ?2",
                    hash, Blob{levels});
    return hash;
}

}  // namespace

Saves::Saves(RunSave save)
    : all_(std::move(save)),
      saves_before_(all_.state.saves - 1),
      scored_at_(std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now())) {
    if (!all_.log.empty()) pieces_.push_back({all_.from_tick, all_.state.ticks, std::move(all_.log)});
    if (all_.state.score <= 0) all_.name.clear();
}

bool Saves::is_followed_by(const Saves& next) const {
    return next.all_.id == all_.id && next.saves_before_ == all_.state.saves;
}

void Saves::append(Saves next) {
    if (next.all_.from_tick == 0) {
        all_.from_tick = 0;
        all_.plan = std::move(next.all_.plan);
        pieces_.clear();
    }
    std::ranges::move(next.pieces_, std::back_inserter(pieces_));
    for (const auto& [tally, gain] : next.all_.gains) add_gain(all_.gains, tally, gain);
    if (all_.name.empty()) all_.name = std::move(next.all_.name);
    if (next.all_.state.score != all_.state.score) scored_at_ = next.scored_at_;
    all_.state = std::move(next.all_.state);
}

// A column that is indexed has a statement of its own, so that an index is written only when it changes.
void Saves::write(Session& session) const {
    Database& database = session.database;
    const RunState& state = all_.state;
    const Id row = claim_row(session);
    // The old state goes first, so that the new one gets its pages and the changes between are to a short
    // row.
    database.change(
        "UPDATE runs SET saves = ?2, ticks = ?3, score = ?4, hash = ?5, start_point = '', saved = x'' WHERE "
        "id = ?1",
        row, state.saves, state.ticks, state.score, state.hash);
    write_entry(database, row);
    write_log(database, row);
    write_gains(database, row);
    if (!state.is_kept) return end_row(database, row);
    database.change(
        "UPDATE runs SET kept_order = latest + 1 "
        "FROM (SELECT coalesce(max(kept_order), 0) AS latest FROM runs WHERE kept_order IS NOT NULL) "
        "WHERE id = ? AND kept_order IS NOT latest",
        row);
    database.change("UPDATE runs SET start_point = ?, saved_hash = ?, saved = ? WHERE id = ?",
                    state.start_point, hash_of(state.saved), Blob{state.saved}, row);
}

/// The row to write to, which then exists and has the plan.
Id Saves::claim_row(Session& session) const {
    Database& database = session.database;
    const Id row = session.ids.row_of(all_.id);
    if (database.integer("SELECT saves <> ? FROM runs WHERE id = ?", saves_before_, row) != 0) {
        const Id fork = session.ids.fork(all_.id);
        write_plan(database, fork);
        // The other window may have begun the log again from a start point.
        if (const auto other = select_run(database, row); other && other->plan == *all_.plan) {
            database.change(
                "INSERT INTO log_pieces SELECT ?, from_tick, to_tick, unpacked_size, bytes FROM log_pieces "
                "WHERE run = ? AND from_tick < ?",
                fork, row, all_.from_tick);
        }
        return fork;
    }
    const bool has_plan =
        database.integer(
            "SELECT levels IS NULL OR levels IN (SELECT hash FROM levels) FROM runs WHERE id = ?", row) != 0;
    if (all_.from_tick == 0 || !has_plan) write_plan(database, row);
    return row;
}

void Saves::write_plan(Database& database, Id row) const {
    const RunPlan& plan = *all_.plan;
    const RunSpec& spec = plan.spec;
    database.change(
        "INSERT OR IGNORE INTO runs (id, player, game, mode) SELECT ?, id, '', '' FROM players ORDER BY "
        "sequence LIMIT 1",
        row);
    std::optional<std::int64_t> day;
    if (plan.daily) day = plan.daily->time_since_epoch().count();
    database.change(
        "UPDATE runs SET game = ?, mode = ?, choices = ?, seats = ?, seed = ?, waits_for_input = ?, start = "
        "?, "
        "levels = ?, revision = ?, kind = ?, options = ?, day = ?, retry_start = ?, goal = ?, rival = ?, "
        "date = iif(date = '', strftime('%Y-%m-%dT%H:%M:%SZ', 'now'), date) WHERE id = ?",
        spec.game, spec.mode, json_of(database, spec.choices), static_cast<std::int64_t>(spec.seats),
        static_cast<std::int64_t>(spec.seed), std::int64_t{spec.waits_for_input}, spec.start,
        keep_levels(database, spec.levels), std::int64_t{spec.revision}, static_cast<std::int64_t>(plan.kind),
        plan.table, day, plan.retry_start, plan.goal, plan.rival, row);
}

void Saves::write_entry(Database& database, Id row) const {
    const Score score = all_.state.score;
    std::optional<Score> entry;
    if (all_.plan->table && score > 0) entry = score;
    database.change(
        "UPDATE runs AS run SET entry_score = ?2, date = strftime('%Y-%m-%dT%H:%M:%SZ', ?3, 'unixepoch'), "
        "entry_order = (SELECT coalesce(max(entry_order), 0) + 1 FROM runs WHERE entry_score IS NOT NULL AND "
        "game = run.game AND mode = run.mode AND options = run.options) WHERE id = ?1 AND entry_score IS NOT "
        "?2",
        row, entry, std::int64_t{scored_at_.time_since_epoch().count()});
    if (!all_.name.empty())
        database.change("UPDATE runs SET name = ? WHERE id = ? AND name = ''", all_.name, row);
    if (all_.plan->daily)
        database.change("UPDATE runs SET daily_score = ?2 WHERE id = ?1 AND daily_score <> ?2", row, score);
}

void Saves::write_log(Database& database, Id row) const {
    database.change("DELETE FROM log_pieces WHERE run = ? AND from_tick >= ?", row, all_.from_tick);
    for (const Piece& piece : pieces_) {
        database.change("REPLACE INTO log_pieces VALUES (?, ?, ?, 0, ?)", row, piece.from_tick, piece.to_tick,
                        Blob{piece.bytes});
    }
    if (!pieces_.empty())
        database.change("INSERT OR IGNORE INTO recordings (run, is_pinned) VALUES (?, 0)", row);
}

void Saves::write_gains(Database& database, Id row) const {
    for (const auto& [tally, gain] : all_.gains) {
        database.change(
            "INSERT INTO tallies SELECT player, game, ?2, ?3, ?4 FROM runs WHERE id = ?1 "
            "ON CONFLICT DO UPDATE SET total = total + ?3, best = max(best, ?4)",
            row, tally, gain.total, gain.best);
    }
}

}  // namespace arcade::store
