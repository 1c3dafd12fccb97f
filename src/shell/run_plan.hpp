#pragma once

#include "arcade/shell/selection.hpp"

namespace arcade::shell {

/// All that it takes to start a run, or to take one up again.
struct RunPlan {
    /// Only a person's own runs earn anything, or are kept.
    enum class Player : std::uint8_t { person, practising, computer };

    Selection selection;
    std::uint64_t seed = 0;
    Player player = Player::person;
    bool waits_for_input = true;
    std::optional<store::Day> daily;  ///< The day whose challenge this is.
    store::RunId id = store::new_run_id();
    std::string resume_point;

    /// Its mode; or, for a daily challenge, `daily_slot`.
    [[nodiscard]] std::string slot() const;
};

inline constexpr std::string_view daily_slot = "daily";

[[nodiscard]] store::KeptRun to_kept(const RunPlan& plan, Score score, const std::string& resume_point);

/// Throws an `std::exception` if it is damaged.
[[nodiscard]] RunPlan from_kept(const store::KeptRun& kept, const game::Descriptor& game);

}  // namespace arcade::shell
