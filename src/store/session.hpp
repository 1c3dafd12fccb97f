#pragma once

#include <algorithm>

#include "arcade/core/identity.hpp"
#include "store/database.hpp"

namespace arcade::store {

/// Which row each run id means to one store. They are the same until a run forks. Then its id means the new
/// row, and the new row's id is left to mean the old row, so that each row still has exactly one.
class RunIds {
public:
    [[nodiscard]] Id row_of(Id run) const {
        const auto found = rows_.find(run);
        return found == rows_.end() ? run : found->second;
    }
    [[nodiscard]] Id run_of(Id row) const {
        const auto found = std::ranges::find_if(rows_, [&](const auto& pair) { return pair.second == row; });
        return found == rows_.end() ? row : found->first;
    }
    /// Returns the new row.
    Id fork(Id run) {
        rows_[next_] = row_of(run);
        return rows_[run] = next_++;
    }

private:
    std::map<Id, Id> rows_;
    /// Counted on from a random start, so that a fork in the stand-in gets the same id when it reaches the
    /// file.
    Id next_ = new_id() / 2 + 1;
};

/// What one transaction works on. Its ids are a copy, which is dropped if it rolls back.
struct Session {
    Database& database;
    RunIds ids;
};

using Work = std::function<void(Session&)>;

}  // namespace arcade::store
