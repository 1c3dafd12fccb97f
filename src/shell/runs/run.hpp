#pragma once

#include "shell/replays/playback.hpp"
#include "shell/runs/bookkeeper.hpp"

namespace arcade::shell {

/// The recorded run in a race, which keeps pace tick for tick.
struct Rival {
    Rival(GameHost& host, const store::Recording& recording)
        : playback(host, recording), name(recording.name) {}

    Playback playback;
    std::string name;
};

/// The run on show.
class Run {
public:
    /// Where it is taken up.
    struct Start {
        store::StoredRun row;
        std::unique_ptr<game::Simulation> simulation;
        std::string earlier_log;  ///< For a new row whose simulation is past tick 0.
    };

    /// Without a ledger the computer plays it, and nothing is stored. `rival` may be null.
    Run(GameHost& host, Start start, Score record_to_beat, std::optional<Bookkeeper::Ledger> ledger,
        std::unique_ptr<Rival> rival);

    [[nodiscard]] Id id() const { return id_; }
    [[nodiscard]] const RunPlan& plan() const { return plan_; }
    [[nodiscard]] const Selection& selection() const { return selection_; }
    [[nodiscard]] GameHost& host() const { return host_; }
    [[nodiscard]] const game::Game& game() const { return game_; }
    [[nodiscard]] const game::Simulation& simulation() const { return game_.simulation(); }
    [[nodiscard]] const game::View& view() const { return game_.view(); }
    /// "Campaign · Easy", or "Daily challenge".
    [[nodiscard]] std::string title(const lang::Language& language) const;
    /// For a picture: the run as it is; or, if it is lost, a moment before, when the player was still in it.
    [[nodiscard]] game::Game last_look() const;

    [[nodiscard]] bool is_autoplay() const { return !bookkeeper_; }
    [[nodiscard]] bool ranks() const { return bookkeeper_ && plan_.table; }
    [[nodiscard]] bool is_over() const { return simulation().outcome() != Outcome::undecided; }

    /// The best score of other runs as it was taken up; 0 if there was none.
    [[nodiscard]] Score record_to_beat() const { return record_to_beat_; }
    [[nodiscard]] bool has_beaten_record() const {
        return ranks() && record_to_beat_ > 0 && simulation().score() > record_to_beat_;
    }
    [[nodiscard]] const Rival* rival() const { return rival_.get(); }
    /// In a race, the points that it has over the rival at this tick.
    [[nodiscard]] std::optional<Score> lead() const;

    /// The computer player, if it is playing, takes the place of the seats.
    void tick(Command command, sound::Cues& cues);

    void save();
    [[nodiscard]] std::int64_t saves() const { return bookkeeper_ ? bookkeeper_->saves() : 0; }
    /// Whether another window has played it on.
    [[nodiscard]] bool is_overtaken() const { return bookkeeper_ && bookkeeper_->is_overtaken(); }
    /// The computer's run, which is in no store.
    [[nodiscard]] store::Recording unstored_recording() const;

private:
    GameHost& host_;
    Id id_;
    RunPlan plan_;
    Selection selection_;
    game::Game game_;
    Score record_to_beat_;
    std::unique_ptr<Rival> rival_;
    std::optional<Bookkeeper> bookkeeper_;
    std::vector<std::string> unstored_pieces_;
    LogWriter unstored_log_;
    std::array<std::string, 2> recent_states_;  // Half a second apart, the earlier first.
};

/// The best score in a top ten that is not `run`'s; 0 if there is none.
[[nodiscard]] Score best_of_others(std::span<const store::Entry> top_ten, Id run);

}  // namespace arcade::shell
