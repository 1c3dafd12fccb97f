#pragma once

#include "arcade/game/game.hpp"
#include "shell/runs/bookkeeper.hpp"
#include "shell/runs/plan.hpp"

namespace arcade::shell {

/// The run on show.
class Run {
public:
    /// Without a ledger the computer plays it, and nothing is kept.
    Run(GameHost& host, const store::StoredRun& row, std::unique_ptr<game::Simulation> simulation,
        Score record_to_beat, std::optional<Bookkeeper::Ledger> ledger);

    [[nodiscard]] Id id() const { return id_; }
    [[nodiscard]] const RunPlan& plan() const { return plan_; }
    [[nodiscard]] const Selection& selection() const { return selection_; }
    [[nodiscard]] GameHost& host() const { return host_; }
    [[nodiscard]] const game::Simulation& simulation() const { return game_.simulation(); }
    [[nodiscard]] const game::View& view() const { return game_.view(); }
    /// "Campaign · Easy", or "Daily challenge".
    [[nodiscard]] std::string title(const lang::Language& language) const;

    [[nodiscard]] bool is_autoplay() const { return !bookkeeper_; }
    [[nodiscard]] bool ranks() const { return bookkeeper_ && plan_.table; }
    [[nodiscard]] bool is_over() const { return simulation().outcome() != Outcome::undecided; }

    /// The best score of other runs as it was taken up; 0 if there was none.
    [[nodiscard]] Score record_to_beat() const { return record_to_beat_; }
    [[nodiscard]] bool has_beaten_record() const {
        return ranks() && record_to_beat_ > 0 && simulation().score() > record_to_beat_;
    }

    /// The computer player, if it is playing, takes the place of the seats.
    void tick(Command command, sound::Cues& cues);

    void save();
    [[nodiscard]] std::int64_t saves() const { return bookkeeper_ ? bookkeeper_->saves() : 0; }
    /// Whether another window has played it on.
    [[nodiscard]] bool is_overtaken() const { return bookkeeper_ && bookkeeper_->is_overtaken(); }

private:
    GameHost& host_;
    Id id_;
    RunPlan plan_;
    Selection selection_;
    game::Game game_;
    Score record_to_beat_;
    std::optional<Bookkeeper> bookkeeper_;
};

/// The best score in a top ten that is not `run`'s; 0 if there is none.
[[nodiscard]] Score best_of_others(std::span<const store::Entry> top_ten, Id run);

}  // namespace arcade::shell
