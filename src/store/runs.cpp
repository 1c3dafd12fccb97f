#include "arcade/store/store.hpp"
#include "store/logs.hpp"
#include "store/run_rows.hpp"
#include "store/writer.hpp"

namespace arcade::store {
namespace {

std::optional<StoredRun> run_in(Session& session, Id row) {
    auto run = select_run(session.database, row);
    if (run) run->id = session.ids.run_of(row);
    return run;
}

}  // namespace

void add_gain(Counts& counts, std::string_view tally, Count gain) {
    auto entry = counts.find(tally);
    if (entry == counts.end()) entry = counts.emplace(tally, Count{}).first;
    entry->second = {entry->second.total + gain.total, std::max(entry->second.best, gain.best)};
}

void Store::save_run(RunSave save) {
    writer_->write(Saves(std::move(save)));
}

void Store::end_run(Id run, std::int64_t saves) {
    writer_->write(Edit(Edit::Of::runs, [run, saves](Session& session) {
        const Id row = session.ids.row_of(run);
        if (session.database.integer("SELECT saves = ? FROM runs WHERE id = ?", saves, row) != 0)
            end_row(session.database, row);
    }));
}

std::optional<StoredRun> Store::run(Id run) {
    return writer_->read([&](Session& session) { return run_in(session, session.ids.row_of(run)); });
}

std::vector<std::string> Store::log(Id run) {
    return writer_->read(
        [&](Session& session) { return select_log(session.database, session.ids.row_of(run)); });
}

std::vector<StoredRun> Store::kept_runs() {
    return writer_->read([](Session& session) {
        std::vector<StoredRun> runs;
        Statement rows = session.database.query(
            "SELECT id FROM runs WHERE kept_order IS NOT NULL ORDER BY kept_order DESC");
        while (rows.step()) {
            auto run = run_in(session, rows.integer(0));
            if (run && run->state.is_kept) runs.push_back(std::move(*run));
        }
        return runs;
    });
}

Counts Store::counts(std::string_view game) {
    return writer_->read([&](Session& session) {
        Counts counts;
        Statement rows = session.database.query(
            "SELECT tally, total, best FROM tallies "
            "WHERE player = (SELECT id FROM players ORDER BY sequence) AND game = ?",
            game);
        while (rows.step()) counts[rows.text(0)] = {rows.integer(1), rows.integer(2)};
        return counts;
    });
}

}  // namespace arcade::store
