#include "store/recordings.hpp"

#include <format>

#include "arcade/store/store.hpp"
#include "store/logs.hpp"
#include "store/run_rows.hpp"
#include "store/writer.hpp"

namespace arcade::store {
namespace {

/// All but its log and its keepsake.
std::optional<Recording> select_heading(Database& database, Id row) {
    auto run = select_run(database, row);
    if (!run) return std::nullopt;
    Statement found = database.query(
        "SELECT name, date, date(date, 'localtime'), is_pinned FROM runs LEFT JOIN recordings ON run = id "
        "WHERE id = ?",
        row);
    found.step();
    return Recording{.run = std::move(*run),
                     .name = found.text(0),
                     .date = found.text(1),
                     .local_day = found.text(2),
                     .is_pinned = found.integer(3) != 0};
}

std::vector<Recording> headings(Session& session, Statement rows) {
    std::vector<Recording> recordings;
    while (rows.step()) {
        auto heading = select_heading(session.database, rows.integer(0));
        if (!heading) continue;
        heading->run.id = session.ids.run_of(heading->run.id);
        recordings.push_back(std::move(*heading));
    }
    return recordings;
}

void write_keepsake(Database& database, Id row, const Keepsake& keepsake) {
    database.change("UPDATE recordings SET figures = ?, picture = ? WHERE run = ?", keepsake.figures,
                    Blob{keepsake.picture}, row);
}

}  // namespace

std::optional<Recording> select_recording(Database& database, Id row) {
    auto recording = select_heading(database, row);
    if (!recording) return std::nullopt;
    recording->log = select_log(database, row);
    if (recording->log.empty()) return std::nullopt;
    Statement found = database.query("SELECT figures, picture FROM recordings WHERE run = ?", row);
    if (found.step()) recording->keepsake = {found.text(0), found.text(1)};
    return recording;
}

Recording as_received(Recording recording) {
    const auto& [id, plan, state] = recording.run;
    const std::string identity =
        hash_of(std::format("{} {} {} {}", plan.spec.seed, state.ticks, state.hash, recording.name));
    recording.run = {.id = static_cast<Id>(std::stoull(identity, nullptr, 16) >> 1U | 1U),
                     .plan = {.spec = plan.spec, .kind = plan.kind, .retry_start = plan.retry_start},
                     .state = {.saves = 1, .ticks = state.ticks, .score = state.score, .hash = state.hash}};
    recording.is_pinned = false;
    return recording;
}

void insert_received(Session& session, Recording recording) {
    recording = as_received(std::move(recording));
    const auto& [id, plan, state] = recording.run;
    Database& database = session.database;
    if (database.integer("SELECT count(*) FROM runs WHERE id = ?", id) == 0)
        Saves({.id = id, .plan = std::make_shared<const RunPlan>(plan), .state = state}).write(session);
    database.change("UPDATE runs SET name = ?, date = ? WHERE id = ?", recording.name, recording.date, id);
    pack_log(database, id, recording.log);
    write_keepsake(database, id, recording.keepsake);
}

std::optional<Recording> Store::recording(Id run) {
    auto recording = writer_->read(
        [&](Session& session) { return select_recording(session.database, session.ids.row_of(run)); });
    if (recording) recording->run.id = run;
    return recording;
}

std::vector<Recording> Store::latest_recorded() {
    return writer_->read([](Session& session) {
        return headings(session,
                        session.database.query("SELECT run FROM recordings ORDER BY sequence DESC LIMIT ?",
                                               latest_recordings));
    });
}

std::vector<Recording> Store::pinned_recorded() {
    return writer_->read([](Session& session) {
        return headings(session, session.database.query(
                                     "SELECT run FROM recordings WHERE is_pinned ORDER BY sequence DESC"));
    });
}

std::vector<Recording> Store::best_recorded(const Table& table) {
    return writer_->read([&](Session& session) {
        return headings(session,
                        session.database.query(
                            "SELECT id FROM (SELECT id, entry_score, entry_order FROM runs WHERE entry_score "
                            "IS NOT NULL AND game = ? "
                            "AND mode = ? AND options = ? ORDER BY entry_score DESC, entry_order LIMIT 10) "
                            "WHERE id IN (SELECT run FROM recordings) ORDER BY entry_score DESC, entry_order",
                            table.game, table.mode, table.options));
    });
}

void Store::pin(Id run, bool is_pinned) {
    writer_->write(Edit(Edit::Of::runs, [=](Session& session) {
        session.database.change("UPDATE recordings SET is_pinned = ? WHERE run = ?", std::int64_t{is_pinned},
                                session.ids.row_of(run));
    }));
}

void Store::keep_keepsake(Id run, Keepsake keepsake) {
    writer_->write(Edit(Edit::Of::runs, [run, keepsake = std::move(keepsake)](Session& session) {
        write_keepsake(session.database, session.ids.row_of(run), keepsake);
    }));
}

Id Store::receive(Recording recording) {
    recording = as_received(std::move(recording));
    const Id id = recording.run.id;
    writer_->write(Edit(Edit::Of::runs, [recording = std::move(recording)](Session& session) {
        insert_received(session, recording);
    }));
    return id;
}

std::vector<Recording> read_recordings(const std::filesystem::path& file) {
    std::vector<Recording> recordings;
    read_unchanged(file, [&](Database& database) {
        for (Statement rows = database.query("SELECT id FROM runs ORDER BY sequence"); rows.step();) {
            if (auto recording = select_recording(database, rows.integer(0)))
                recordings.push_back(std::move(*recording));
        }
    });
    return recordings;
}

}  // namespace arcade::store
