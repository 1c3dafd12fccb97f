#pragma once

#include <expected>

#include "shell/game_host.hpp"

namespace arcade::shell {

/// A run to play from its beginning, and a score to beat.
struct Challenge {
    Selection selection;
    std::uint64_t seed = 0;
    Score score = 0;
};

enum class ChallengeFault : std::uint8_t {
    mistyped,        ///< Or made under other rules.
    levels_missing,  ///< It names a set that is not here.
};

/// Groups of four letters and digits, joined by dashes.
[[nodiscard]] std::string code_of(const Challenge& challenge, game::Catalog catalog);

/// The code in a link to a challenge; any other text as it is.
[[nodiscard]] std::string_view without_link(std::string_view text);

/// Takes a code in any letter case, with any spaces and dashes, with O for 0 and I or L for 1; or a link to
/// one.
[[nodiscard]] std::expected<Challenge, ChallengeFault> read_challenge(std::string_view text, Games& games);

}  // namespace arcade::shell
