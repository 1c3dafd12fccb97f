#pragma once

#include "arcade/store/runs.hpp"
#include "store/session.hpp"

namespace arcade::store {

/// Saves of one run that follow each other, to be written as one. Only the last state is held.
class Saves {
public:
    explicit Saves(RunSave save);

    [[nodiscard]] bool is_followed_by(const Saves& next) const;
    void append(Saves next);

    void write(Session& session) const;

private:
    struct Piece {
        std::int64_t from_tick;
        std::int64_t to_tick;
        std::string bytes;
    };

    [[nodiscard]] Id claim_row(Session& session) const;
    void write_plan(Database& database, Id row) const;
    void write_entry(Database& database, Id row) const;
    void write_log(Database& database, Id row) const;
    void write_gains(Database& database, Id row) const;

    RunSave all_;  ///< From the first's tick to the last's state. Its log is in `pieces_`.
    std::vector<Piece> pieces_;
    std::int64_t saves_before_;
    std::chrono::sys_seconds scored_at_;
};

}  // namespace arcade::store
