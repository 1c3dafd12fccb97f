#pragma once

#include "shell/runs/run.hpp"

namespace arcade::shell {

/// What the results say of a run that has ended, by its top ten as that stands now.
struct Verdict {
    Verdict(const Run& run, std::span<const store::Entry> top_ten, bool is_unsaved);

    bool is_win = false;
    bool is_record = false;  ///< The first score on the board is one too.
    bool beats_a_record = false;
    std::string_view heading;  ///< A phrase.
    std::string_view icon;
    std::string_view comparison;  ///< A phrase, whose `{}` is `gap`.
    Score gap = 0;
};

}  // namespace arcade::shell
