#pragma once

#include "arcade/core/random.hpp"
#include "arcade/shell/launch.hpp"
#include "shell/replays/challenge.hpp"
#include "shell/replays/library.hpp"
#include "shell/runs/kept_runs.hpp"
#include "shell/runs/run.hpp"

namespace arcade::shell {

/// Every way into and out of a run. It owns the present one, and asks for the screens that go with it. A run
/// that is left is kept, and only here does a new run end another.
class Launcher {
public:
    struct Needs {
        const Launch& launch;
        const lang::Language& language;
        store::Store& store;
        Settings& settings;
        Games& games;
        KeptRuns& kept;
        ReplayLibrary& replays;
        Feedback& feedback;
        Requests& requests;
    };

    explicit Launcher(Needs needs) : needs_(needs), seeds_(needs.launch.entropy) {}

    /// Null if there is none.
    [[nodiscard]] Run* run() const { return run_.get(); }
    [[nodiscard]] std::uint64_t next_seed() { return seeds_.next(); }

    /// Starts or continues what the command line asks for, if anything. It cannot ask, so a long run stays
    /// kept beside the new one. It throws as `Lobby::take_flags` does.
    void follow_command_line();

    // Each asks first where that would end a long run or interrupt a daily challenge.
    /// What the game's ready screen has picked.
    void start(const game::Descriptor& game);
    void start_daily(const game::Descriptor& game, store::Day day);
    void start_challenge(const Challenge& challenge);
    /// `rival` is the recording's id in the store.
    void race(const Watchable& run, Id rival);
    /// Gives up the present run for a new one like it.
    void start_again();

    /// Leaves the present run for one with these choices changed, and ends it if it has nothing to lose.
    void start_trial(const Choices& choices);
    void take_over(request::TakeOver from);
    /// Only says so if another window has ended it.
    void continue_run(Id id);
    /// From the results: the same run after a win, and after a loss a new one from its start point.
    void keep_playing();

    /// If another window has played the present run on, goes to where that got to and returns true.
    bool follow_other_window();

    void save();
    void leave();
    /// Frees runs that have been left, once no screen shows them.
    void release_left_runs();

private:
    [[nodiscard]] bool is_run_worth_a_question() const;
    [[nodiscard]] bool has_run_got_somewhere() const;
    /// Thirty bits are plenty, and keep a challenge code short.
    [[nodiscard]] std::uint64_t seed_for_a_run() { return needs_.launch.seed.value_or(next_seed() >> 34U); }
    [[nodiscard]] RunPlan challenge_plan(const Challenge& challenge);
    void start_plan(GameHost& host, const std::function<RunPlan()>& make_plan);
    [[nodiscard]] std::unique_ptr<Rival> rival_in(GameHost& host, const RunPlan& plan);
    /// Begins what `make_plan` gives, and then ends the present run, so that a kill in between loses neither.
    void replace_run(const std::function<RunPlan()>& make_plan);
    void continue_paused(Id id);
    /// Calls `go` if the player agrees, or at once if there is no question.
    void ask(const game::Descriptor& game, const std::optional<std::string>& question,
             std::function<void()> go);
    [[nodiscard]] std::string question_on_ending(const RunPlan& plan,
                                                 const game::Simulation& simulation) const;
    /// Calls `start`, and ends the run in `slot` for it, with the player's word if that takes it.
    void make_way(const game::Descriptor& game, const std::string& slot, const std::function<bool()>& start);
    /// Returns false, having told the player, if the plan cannot be made just now.
    bool try_to_begin(GameHost& host, const std::function<RunPlan()>& make_plan);
    void begin(GameHost& host, RunPlan plan);
    /// Ends the runs in the plan's slot that are not worth a question.
    void clear_slot(GameHost& host, const RunPlan& plan);
    void take_up(GameHost& host, Run::Start start);

    Needs needs_;
    Random seeds_;
    std::unique_ptr<Run> run_;
    std::vector<std::unique_ptr<Run>> left_;
};

}  // namespace arcade::shell
