#include "store/formats.hpp"

namespace arcade::store {

void make_format_1(Database& database) {
    database.execute(
        R"(CREATE TABLE scores (
               sequence INTEGER PRIMARY KEY,
               run INTEGER NOT NULL UNIQUE,
               game TEXT NOT NULL,
               mode TEXT NOT NULL,
               options TEXT NOT NULL,
               score INTEGER NOT NULL,
               name TEXT NOT NULL,
               date TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')));
           CREATE INDEX scores_by_rank ON scores (game, mode, options, score DESC);
           CREATE INDEX scores_by_time ON scores (game, mode, options);
           CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
           CREATE TABLE kept_runs (
               sequence INTEGER PRIMARY KEY,
               run INTEGER NOT NULL UNIQUE,
               game TEXT NOT NULL,
               slot TEXT NOT NULL,
               score INTEGER NOT NULL,
               data TEXT NOT NULL);
           CREATE TABLE tallies (
               game TEXT, tally TEXT, total INTEGER NOT NULL, best INTEGER NOT NULL,
               PRIMARY KEY (game, tally)) WITHOUT ROWID;
           CREATE TABLE dailies (
               day INTEGER, game TEXT, score INTEGER NOT NULL,
               PRIMARY KEY (day, game)) WITHOUT ROWID;
           CREATE TABLE shelf (
               game TEXT NOT NULL, key TEXT NOT NULL, value BLOB NOT NULL,
               UNIQUE (game, key));)");
}

}  // namespace arcade::store
