#include "arcade/core/choices.hpp"
#include "arcade/core/identity.hpp"
#include "store/formats.hpp"

namespace arcade::store {
namespace {

// A long row spills onto pages that damage may take, so the order of a run's columns is that in which they
// can be spared: its entry comes first, and then all that playing its log again takes.
constexpr auto format_2_tables = R"(
    CREATE TABLE players (sequence INTEGER PRIMARY KEY, id INTEGER NOT NULL);
    CREATE TABLE levels (hash TEXT NOT NULL UNIQUE, text BLOB NOT NULL);
    CREATE TABLE runs (
        sequence INTEGER PRIMARY KEY,
        id INTEGER NOT NULL UNIQUE,
        player INTEGER NOT NULL,
        game TEXT NOT NULL,
        mode TEXT NOT NULL,
        options TEXT,
        entry_score INTEGER,
        entry_order INTEGER,
        date TEXT NOT NULL DEFAULT '',
        day INTEGER,
        daily_score INTEGER NOT NULL DEFAULT 0,
        name TEXT NOT NULL DEFAULT '',
        saves INTEGER NOT NULL DEFAULT 0,
        ticks INTEGER NOT NULL DEFAULT 0,
        score INTEGER NOT NULL DEFAULT 0,
        hash TEXT NOT NULL DEFAULT '',
        kind INTEGER NOT NULL DEFAULT 0,
        seats INTEGER NOT NULL DEFAULT 1,
        seed INTEGER NOT NULL DEFAULT 0,
        waits_for_input INTEGER NOT NULL DEFAULT 1,
        revision INTEGER NOT NULL DEFAULT 0,
        levels TEXT,
        goal INTEGER NOT NULL DEFAULT 0,
        rival INTEGER NOT NULL DEFAULT 0,
        choices TEXT NOT NULL DEFAULT '{}',
        kept_order INTEGER,
        start TEXT NOT NULL DEFAULT '',
        retry_start TEXT NOT NULL DEFAULT '',
        start_point TEXT NOT NULL DEFAULT '',
        saved_hash TEXT NOT NULL DEFAULT '',
        saved BLOB NOT NULL DEFAULT x'');
    CREATE TABLE log_pieces (
        run INTEGER, from_tick INTEGER, to_tick INTEGER NOT NULL, unpacked_size INTEGER NOT NULL,
        bytes BLOB NOT NULL,
        PRIMARY KEY (run, from_tick)) WITHOUT ROWID;
    CREATE TABLE recordings (
        sequence INTEGER PRIMARY KEY, run INTEGER NOT NULL UNIQUE, is_pinned INTEGER NOT NULL,
        figures TEXT NOT NULL DEFAULT '', picture BLOB NOT NULL DEFAULT x'');
    ALTER TABLE tallies RENAME TO old_tallies;
    CREATE TABLE tallies (
        player INTEGER, game TEXT, tally TEXT, total INTEGER NOT NULL, best INTEGER NOT NULL,
        PRIMARY KEY (player, game, tally)) WITHOUT ROWID;
    ALTER TABLE shelf ADD COLUMN hash TEXT;)";

constexpr auto format_2_indexes = R"(
    CREATE INDEX entries_by_rank ON runs (game, mode, options, entry_score DESC, entry_order)
        WHERE entry_score IS NOT NULL;
    CREATE INDEX entries_by_time ON runs (game, mode, options, entry_order) WHERE entry_score IS NOT NULL;
    CREATE INDEX runs_by_day ON runs (day, game, daily_score) WHERE day IS NOT NULL;
    CREATE INDEX runs_by_keeping ON runs (kept_order) WHERE kept_order IS NOT NULL;)";

/// The top ten that format 1's games gave a run of a mode that could be kept.
std::string format_1_options(Database& database, const std::string& choices) {
    std::string options;
    for (const std::string option : {"difficulty", "set", "tilt"}) {
        if (const auto value = database.text("SELECT value FROM json_each(?) WHERE key = ?", choices, option))
            options.append(options.empty() ? "" : ",").append(option).append("=").append(*value);
    }
    return options;
}

/// Format 1 named a brick run's set, where a run now holds on to it. A set that was added is on the shelf.
void hold_format_1_set(Database& database, Id run) {
    const auto set = database.text(
        "SELECT value FROM runs, shelf WHERE id = ? AND runs.game = 'brick' AND shelf.game = 'brick' "
        "AND key = 'set/' || (choices ->> 'set')",
        run);
    if (!set) return;
    database.change("INSERT OR IGNORE INTO levels VALUES (?, ?)", hash_of(*set), Blob{*set});
    database.change("UPDATE runs SET levels = ? WHERE id = ?", hash_of(*set), run);
}

void carry_kept_run(Database& database, Id player, const Statement& kept) {
    const Id run = kept.integer(0);
    const Score score = kept.integer(1);
    const std::string choices = kept.text(2);
    // SQLite would read a seed past 2^63 as a real number.
    const auto seed = number_in<std::uint64_t>(kept.text(3), 0, UINT64_MAX).value_or(0);

    // A higher entry is from before a death, and stays as a run of its own.
    database.change("UPDATE runs SET id = ? WHERE id = ? AND entry_score > ?", new_id(), run, score);
    database.change(
        "INSERT OR IGNORE INTO runs (id, player, game, mode, options) "
        "SELECT run, ?, game, data ->> 'mode', ? "
        "FROM kept_runs WHERE run = ?",
        player, format_1_options(database, choices), run);
    database.change(
        "UPDATE runs SET score = ?2, choices = ?3, seed = ?4, start_point = data ->> 'point', "
        "day = data ->> 'day', daily_score = ?2, kept_order = kept_runs.sequence "
        "FROM kept_runs WHERE id = ?1 AND run = ?1",
        run, score, choices, static_cast<std::int64_t>(seed));
    // A run that was killed had no entry, or the lower one of an earlier leaving.
    database.change(
        "UPDATE runs SET entry_score = score, date = strftime('%Y-%m-%dT%H:%M:%SZ', 'now'), "
        "entry_order = (SELECT coalesce(max(entry_order), 0) + 1 FROM runs), "
        "name = iif(entry_score IS NOT NULL, name, coalesce((SELECT value ->> '$' FROM settings "
        "WHERE key = 'player_name' AND json_valid(value)), '')) "
        "WHERE id = ? AND score > coalesce(entry_score, 0)",
        run);
    hold_format_1_set(database, run);
}

}  // namespace

void make_format_2(Database& database) {
    database.execute(format_2_tables);
    const Id player = new_id();
    database.change("INSERT INTO players (id) VALUES (?)", player);
    database.change("INSERT INTO tallies SELECT ?, * FROM old_tallies", player);
    database.change(
        "INSERT INTO runs (id, player, game, mode, options, score, entry_score, entry_order, name, date) "
        "SELECT run, ?, game, mode, options, score, score, sequence, name, date FROM scores ORDER BY "
        "sequence",
        player);
    // Format 1 did not say which run a day's score came from.
    for (Statement dailies = database.query("SELECT day, game, score FROM dailies"); dailies.step();) {
        database.change(
            "INSERT INTO runs (id, player, game, mode, day, daily_score) VALUES (?, ?, ?, '', ?, ?)",
            new_id(), player, dailies.text(1), dailies.integer(0), dailies.integer(2));
    }
    // Those in the slot "damaged" come too, since most were only waiting for a file to be put back.
    for (Statement kept = database.query(
             "SELECT run, score, data -> 'choices', data -> 'seed' FROM kept_runs WHERE "
             "iif(json_valid(data), "
             "json_type(data, '$.mode') = 'text' AND json_type(data, '$.choices') = 'object' AND "
             "json_type(data, '$.point') = 'text', 0) ORDER BY sequence");
         kept.step();) {
        carry_kept_run(database, player, kept);
    }
    database.execute("DROP TABLE scores; DROP TABLE kept_runs; DROP TABLE dailies; DROP TABLE old_tallies");
    database.execute(format_2_indexes);
}

}  // namespace arcade::store
