#pragma once

#include "shell/run_plan.hpp"

namespace arcade::shell {

struct Context;
class GameHost;

/// Makes or raises the run's entry, and its day's score if it is a daily challenge.
void enter_score(Context& context, const RunPlan& plan, Score score);

/// One game from its start to its end, and all that is kept of it: its entry, its tallies, its resume point.
class Run {
public:
    /// Throws if the plan's resume point is damaged.
    Run(Context& context, RunPlan plan);

    [[nodiscard]] const RunPlan& plan() const { return plan_; }
    [[nodiscard]] const Selection& selection() const { return plan_.selection; }
    [[nodiscard]] GameHost& host() const { return host_; }
    [[nodiscard]] const game::Game& game() const { return *game_; }
    /// "Campaign · Easy", or "Daily challenge".
    [[nodiscard]] std::string title() const;
    [[nodiscard]] bool is_autoplay() const { return plan_.player == RunPlan::Player::computer; }
    [[nodiscard]] bool ranks() const { return ranks_; }
    [[nodiscard]] bool is_over() const { return game_->outcome() != Outcome::undecided; }
    [[nodiscard]] std::int64_t ticks() const { return ticks_; }
    /// Whether leaving now would keep it, to be continued.
    [[nodiscard]] bool is_kept_on_leaving() const;

    /// The best score of other runs; 0 if there is none.
    [[nodiscard]] Score record_to_beat() const { return record_to_beat_; }
    [[nodiscard]] bool has_beaten_record() const {
        return ranks_ && record_to_beat_ > 0 && game_->score() > record_to_beat_;
    }

    /// The computer player, if it is playing, takes the place of `seats`.
    void tick(const Seats& seats);
    void play_on();

    /// Writes all that a kill would otherwise lose, but makes no entry.
    void save_progress();
    /// Also makes or raises its entry.
    void leave();
    /// Leaves it for good.
    void abandon();

private:
    [[nodiscard]] bool earns() const { return plan_.player == RunPlan::Player::person; }
    /// Returns whether that earned an achievement.
    bool take_tallies();
    void save_score();

    Context& context_;
    RunPlan plan_;
    GameHost& host_;
    std::unique_ptr<game::Game> game_;
    bool ranks_;
    Score record_to_beat_;
    Score entered_score_ = 0;
    std::int64_t ticks_ = 0;

    game::Tallies tallies_;
    game::Tallies last_tallies_;
    std::vector<const game::Achievement*> earned_;
    int first_revision_;
    int saved_revision_;
    bool is_kept_;
    bool abandoned_ = false;
};

}  // namespace arcade::shell
