#include "shell/runs/launcher.hpp"

#include "shell/runs/daily.hpp"

namespace arcade::shell {

void Launcher::follow_command_line() {
    const Launch& launch = needs_.launch;
    if (launch.continues) {
        needs_.kept.refresh();
        if (const KeptRun* latest = needs_.kept.latest()) continue_paused(latest->row.id);
    }
    if (launch.challenge) {
        const auto challenge = read_challenge(*launch.challenge, needs_.games);
        if (challenge.error_or({}) == ChallengeFault::levels_missing)
            throw std::runtime_error("that challenge needs a level set that is not here");
        if (!challenge)
            throw std::invalid_argument("--challenge: that code is mistyped, or from another version");
        RunPlan plan = challenge_plan(*challenge);
        plan.spec.waits_for_input = false;
        begin(needs_.games.host_of(challenge->selection.game()), std::move(plan));
    }
    if (!launch.start) return;

    GameHost& host = needs_.games.host_of(launch.start->game());
    RunSpec spec = spec_for(*launch.start, seed_for_a_run());
    spec.waits_for_input = false;
    if (!launch.flags.empty()) host.lobby().take_flags(launch.flags, spec);
    host.pick(spec.mode, spec.choices);
    const bool is_practice = std::ranges::any_of(host.game().flags, [&](const game::Flag& flag) {
        return flag.effect == game::Flag::Effect::starts_practice &&
               launch.flags.contains(std::string(flag.name));
    });
    // The flags may have changed the seats.
    spec.seats = game::spec_for(host.game(), spec.mode, spec.choices).seats;
    RunPlan plan = plan_for(host, spec, is_practice ? RunPlan::Kind::practice : RunPlan::Kind::play);
    plan.retry_start = plan.spec.start;
    begin(host, std::move(plan));
}

void Launcher::start(const game::Descriptor& game) {
    GameHost& host = needs_.games.host_of(game);
    const auto start_what_is_picked = [this, &host] {
        if (!try_to_begin(host, [&] { return plan_for(host, spec_for(host.selection(), seed_for_a_run())); }))
            return false;
        remember(host.selection(), needs_.store);
        needs_.settings.last_game.set(std::string(host.game().id));
        return true;
    };
    const bool interrupts_daily = run_ && run_->plan().daily && !run_->is_over();
    ask(interrupts_daily ? run_->host().game() : game,
        interrupts_daily ? std::optional(needs_.language("confirm.leave-daily")) : std::nullopt,
        [this, &host, start_what_is_picked] {
            host.repair_picks();
            make_way(host.game(), slot_of(host.selection()), start_what_is_picked);
        });
}

void Launcher::start_daily(const game::Descriptor& game, store::Day day) {
    GameHost& host = needs_.games.host_of(game);
    start_plan(host, [&] { return daily_plan(host, day); });
}

void Launcher::start_challenge(const Challenge& challenge) {
    start_plan(needs_.games.host_of(challenge.selection.game()), [&] { return challenge_plan(challenge); });
}

void Launcher::race(const Watchable& run, Id rival) {
    const store::StoredRun& row = run.recording.run;
    start_plan(*run.host, [&] { return rematch_plan(*run.host, row.plan.spec, row.state.score, rival); });
}

void Launcher::take_over(request::TakeOver from) {
    GameHost& host = *from.run->host;
    RunPlan plan = from.run->recording.run.plan;
    plan.kind = RunPlan::Kind::taken_over;
    plan.table.reset();
    plan.daily.reset();
    clear_slot(host, plan);
    take_up(host, {{.id = new_id(), .plan = plan}, std::move(from.simulation), std::move(from.log)});
}

void Launcher::start_again() {
    // On the results, where the score is in and Keep playing is on show, only a checkpoint is worth a
    // question.
    const bool asks =
        is_run_worth_a_question() &&
        (!run_->is_over() || (run_->simulation().can_keep_playing() && has_run_got_somewhere()));
    const auto another_like_it = [this] {
        RunPlan plan = run_->plan();
        plan.spec.start = plan.retry_start;
        if (plan.goal == 0 && plan.rival == 0) plan.spec.seed = seed_for_a_run();
        if (plan.kind == RunPlan::Kind::taken_over)
            return rematch_plan(run_->host(), plan.spec, plan.goal, plan.rival);
        plan.spec.waits_for_input = true;
        plan.daily.reset();
        run_->host().lobby().complete(plan.spec);
        return plan;
    };
    ask(run_->host().game(),
        asks ? std::optional(question_on_ending(run_->plan(), run_->simulation())) : std::nullopt,
        [this, another_like_it] { replace_run(another_like_it); });
}

void Launcher::start_trial(const Choices& choices) {
    if (!run_) return;
    const RunPlan::Kind kind = run_->plan().kind;
    const auto trial = [&] {
        return plan_for(run_->host(), spec_for(run_->selection().with(choices), seed_for_a_run()),
                        run_->plan().earns() ? RunPlan::Kind::trial : RunPlan::Kind::practice);
    };
    if (is_run_worth_a_question() && (kind != RunPlan::Kind::trial || has_run_got_somewhere())) {
        try_to_begin(run_->host(), trial);
    } else {
        replace_run(trial);
    }
}

void Launcher::continue_run(Id id) {
    needs_.kept.refresh();
    const KeptRun* kept = needs_.kept.find(id);
    if (kept == nullptr) return needs_.feedback.notify("notice.run-ended");
    store::StoredRun row = kept->row;
    // From a start point it may come back with less, and its entry must not go down.
    if (kept->score() < row.state.score) row = {.id = new_id(), .plan = row.plan};
    take_up(*kept->host, {row, kept->simulation->copy()});
    if (row.id != id) needs_.kept.end(id, kept->row.state.saves);
    if (run_->is_over()) needs_.requests.emplace_back(request::Results{.are_news = false});
}

void Launcher::continue_paused(Id id) {
    continue_run(id);
    if (run_ && !run_->is_over()) needs_.requests.emplace_back(request::Pause{});
}

void Launcher::keep_playing() {
    if (follow_other_window()) return;
    if (run_->simulation().outcome() == Outcome::won) {
        Command command;
        command.plays_on = true;
        run_->tick(command, needs_.feedback.cues);
        needs_.requests.emplace_back(request::Close{});
        return;
    }
    replace_run([this] {
        RunPlan plan = run_->plan();
        plan.spec.start = run_->simulation().start_point();
        plan.spec.waits_for_input = true;
        plan.goal = plan.rival = 0;
        plan.daily.reset();
        return plan;
    });
}

bool Launcher::follow_other_window() {
    if (!run_ || !run_->is_overtaken()) return false;
    const Id id = run_->id();
    leave();
    continue_paused(id);
    if (run_) {
        needs_.feedback.notify("notice.run-went-on", {}, "info");
    } else {
        needs_.requests.emplace_back(request::Menu{});
    }
    return true;
}

void Launcher::save() {
    if (run_) run_->save();
}

void Launcher::leave() {
    save();
    if (run_) left_.push_back(std::move(run_));
}

void Launcher::release_left_runs() {
    for (const auto& run : std::exchange(left_, {})) needs_.replays.keep_keepsake(*run);
}

RunPlan Launcher::challenge_plan(const Challenge& challenge) {
    return rematch_plan(needs_.games.host_of(challenge.selection.game()),
                        spec_for(challenge.selection, challenge.seed), challenge.score);
}

void Launcher::start_plan(GameHost& host, const std::function<RunPlan()>& make_plan) {
    try {
        const RunPlan plan = make_plan();
        make_way(host.game(), slot_of(selection_of(host.game(), plan.spec), plan),
                 [this, &host, plan] { return try_to_begin(host, [&] { return RunPlan(plan); }); });
    } catch (const std::runtime_error& error) {
        needs_.feedback.notify("notice.cannot-start", error.what());
    }
}

std::unique_ptr<Rival> Launcher::rival_in(GameHost& host, const RunPlan& plan) {
    const auto recording = plan.rival != 0 ? needs_.store.recording(plan.rival) : std::nullopt;
    const bool plays = recording && recording->run.plan.spec.revision == host.game().revision;
    return plays ? std::make_unique<Rival>(host, *recording) : nullptr;
}

bool Launcher::is_run_worth_a_question() const {
    return !run_->is_autoplay() &&
           is_worth_a_question(run_->selection(), run_->plan(), run_->simulation(), needs_.language);
}

bool Launcher::has_run_got_somewhere() const {
    return has_got_somewhere(run_->host().game(), run_->plan(), run_->simulation(), needs_.language);
}

void Launcher::ask(const game::Descriptor& game, const std::optional<std::string>& question,
                   std::function<void()> go) {
    if (!question) return go();
    needs_.requests.emplace_back(request::Confirmation{&game, *question, std::move(go)});
}

std::string Launcher::question_on_ending(const RunPlan& plan, const game::Simulation& simulation) const {
    const lang::Language& language = needs_.language;
    const std::string standing = simulation.place(language) + " · " + lang::number(simulation.score());
    return plan.daily ? language("confirm.end-daily", lang::date(*plan.daily) + " · " + standing)
                      : language("confirm.new-game", standing);
}

void Launcher::make_way(const game::Descriptor& game, const std::string& slot,
                        const std::function<bool()>& start) {
    save();
    needs_.kept.refresh();
    const KeptRun* kept = needs_.kept.latest_in(slot);
    if (kept == nullptr ||
        !is_worth_a_question(*kept->selection, kept->row.plan, *kept->simulation, needs_.language)) {
        start();
        return;
    }
    ask(game, question_on_ending(kept->row.plan, *kept->simulation), [this, start, asked_about = kept->row] {
        if (start()) needs_.kept.end(asked_about.id, asked_about.state.saves);
    });
}

void Launcher::replace_run(const std::function<RunPlan()>& make_plan) {
    const Run& old = *run_;  // It lives on among those left.
    if (try_to_begin(old.host(), make_plan)) needs_.kept.end(old.id(), old.saves());
}

bool Launcher::try_to_begin(GameHost& host, const std::function<RunPlan()>& make_plan) {
    try {
        begin(host, make_plan());
        return true;
    } catch (const std::runtime_error& error) {
        needs_.feedback.notify("notice.cannot-start", error.what());
        return false;
    }
}

void Launcher::begin(GameHost& host, RunPlan plan) {
    plan.spec.waits_for_input = plan.spec.waits_for_input && !needs_.launch.autoplay;
    auto simulation = host.game().start(plan.spec);
    clear_slot(host, plan);
    take_up(host, {{.id = new_id(), .plan = std::move(plan)}, std::move(simulation)});
}

void Launcher::clear_slot(GameHost& host, const RunPlan& plan) {
    leave();
    needs_.kept.refresh();
    for (const KeptRun* kept : needs_.kept.all_in(slot_of(selection_of(host.game(), plan.spec), plan))) {
        if (!is_worth_a_question(*kept->selection, kept->row.plan, *kept->simulation, needs_.language))
            needs_.kept.end(kept->row.id, kept->row.state.saves);
    }
}

void Launcher::take_up(GameHost& host, Run::Start start) {
    const store::StoredRun row = start.row;
    leave();
    const Score record =
        best_of_others(needs_.store.top_ten(selection_of(host.game(), row.plan.spec).table()), row.id);
    std::optional<Bookkeeper::Ledger> ledger;
    if (!needs_.launch.autoplay)
        ledger.emplace(Bookkeeper::Ledger{needs_.store, host.progress(), needs_.settings.player_name});
    run_ = std::make_unique<Run>(host, std::move(start), record, ledger, rival_in(host, row.plan));
    needs_.requests.emplace_back(request::Playing{});
    needs_.feedback.play("ui/start");
}

}  // namespace arcade::shell
