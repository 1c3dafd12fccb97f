#include "shell/router.hpp"

#include "arcade/core/overloaded.hpp"
#include "shell/assembly.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

/// The screen that each request for one stands for.
struct ScreenMaker {
    ScreenPointer operator()(request::Menu& /*request*/) const {
        return make_menu(
            basics, {parts.games, parts.kept, parts.store, parts.window, parts.prompts,
                     parts.settings.last_game.get(), parts.launcher.next_seed(), parts.machine.can_quit()});
    }
    ScreenPointer operator()(request::Ready& ready) const {
        return make_ready(basics, parts.games.host_of(*ready.game), parts.kept, parts.store, parts.prompts);
    }
    ScreenPointer operator()(request::Playing& /*request*/) const {
        return make_playing(basics, *run, parts.window, parts.prompts, parts.feedback);
    }
    ScreenPointer operator()(request::Pause& /*request*/) const {
        return make_pause(basics, *run, background, parts.feedback);
    }
    ScreenPointer operator()(request::Results& results) const {
        return make_results(basics, *run,
                            {parts.games.catalog(),
                             parts.store,
                             parts.settings.player_name,
                             parts.window,
                             parts.prompts,
                             parts.feedback,
                             {parts.machine, parts.jobs, parts.feedback},
                             parts.replays},
                            results.are_news);
    }
    ScreenPointer operator()(request::Scores& scores) const {
        return make_scores(basics, scores.selection, parts.games, parts.store, run);
    }
    ScreenPointer operator()(request::Achievements& awards) const {
        return make_achievements(basics, *awards.game, parts.games);
    }
    ScreenPointer operator()(request::Help& help) const {
        return make_help(basics, help.selection, background);
    }
    ScreenPointer operator()(request::Daily& /*request*/) const {
        return make_daily(basics, parts.games.catalog(), parts.kept, parts.store, parts.machine,
                          parts.feedback);
    }
    ScreenPointer operator()(request::KeptRuns& /*request*/) const {
        return make_kept_list(basics, parts.kept);
    }
    ScreenPointer operator()(request::Replays& list) const {
        return make_replay_list(basics, list.selection, parts.replays, parts.store, parts.machine);
    }
    ScreenPointer operator()(request::Viewer& viewer) const {
        try {
            return make_viewer(basics, viewer, parts.replays, parts.prompts, parts.feedback);
        } catch (const std::exception&) {
            return make_keepsake(basics, viewer.run, parts.machine.pictures());
        }
    }
    ScreenPointer operator()(request::Settings& /*request*/) const {
        return make_settings(basics, parts.settings, parts.language, background);
    }
    ScreenPointer operator()(request::Controls& /*request*/) const {
        return make_controls(basics, parts.controls, parts.settings.bindings, parts.prompts, parts.feedback);
    }
    ScreenPointer operator()(request::Credits& /*request*/) const { return make_credits(basics); }
    ScreenPointer operator()(request::OwnScreen& own) const { return make_hosted(basics, std::move(own)); }
    ScreenPointer operator()(request::Confirmation& question) const {
        return make_confirmation(basics, std::move(question), background);
    }
    ScreenPointer operator()(request::Text& text) const {
        return make_text_entry(basics, std::move(text), background, parts.feedback);
    }

    Assembly& parts;
    ScreenBasics basics{parts.language, parts.requests};
    Run* run = parts.launcher.run();
    DialogBackground background{run, parts.prompts};
};

}  // namespace

void Router::carry_out_requests() {
    while (!parts_.requests.empty()) {
        request::Any request = std::move(parts_.requests.front());
        parts_.requests.pop_front();
        carry_out(std::move(request));
    }
}

void Router::carry_out(request::Any request) {
    Launcher& launcher = parts_.launcher;
    std::visit(
        Overloaded{
            [&](request::Close&) { close(); },
            [&](request::MoveFocus& focus) { top().focus().set(focus.id); },
            [&](request::Quit&) { quit_requested_ = true; },
            [&](request::Pick& pick) { parts_.games.host_of(*pick.game).pick(pick.mode, pick.choices); },
            [&](request::Start& start) { launcher.start(*start.game); },
            [&](request::StartDaily& daily) { launcher.start_daily(*daily.game, daily.day); },
            [&](request::StartTrial& trial) { launcher.start_trial(trial.choices); },
            [&](request::StartChallenge& challenge) { start_challenge(challenge.code); },
            [&](request::Race& race) { launcher.race(*race.run, race.rival); },
            [&](request::TakeOver& from) { launcher.take_over(std::move(from)); },
            [&](request::OpenRunFile& open) { open_run_file(open.file); },
            [&](request::StartAgain&) { launcher.start_again(); },
            [&](request::Continue& kept) {
                launcher.continue_run(kept.run);
                top().refresh();
            },
            [&](request::KeepPlaying&) { launcher.keep_playing(); },
            [&](request::Resume&) {
                if (!launcher.follow_other_window()) close();
            },
            [&](request::Agreed& agreed) {
                agreed.action();
                top().refresh();
            },
            [&](request::Menu& menu) {
                launcher.leave();
                parts_.feedback.repeat_trouble();  // Save and exit must not pass for having saved.
                close_all();
                open(ScreenMaker{parts_}(menu));
            },
            [&](request::Playing& playing) {
                close_all();
                open(ScreenMaker{parts_}(playing));
            },
            [&](auto& screen) {
                launcher.save();  // A run stands still under any other screen.
                open(ScreenMaker{parts_}(screen));
            }},
        request);
}

void Router::start_challenge(const std::string& code) {
    const auto challenge = read_challenge(code, parts_.games);
    if (challenge) return parts_.launcher.start_challenge(*challenge);
    const bool is_mistyped = challenge.error() == ChallengeFault::mistyped;
    parts_.feedback.notify(is_mistyped ? "notice.wrong-code" : "notice.code-needs-levels");
    // The code stays, to be put right.
    if (is_mistyped) parts_.requests.emplace_back(code_entry(parts_.requests, {code}));
}

void Router::open_run_file(const std::filesystem::path& file) {
    auto run = parts_.replays.open(file);
    if (!run) return;
    top().name() == "replay" ? close() : top().interrupt();
    parts_.requests.emplace_back(
        request::Viewer{std::make_shared<Watchable>(std::move(*run)), request::Viewer::Opening::paused});
}

void Router::open(std::unique_ptr<Screen> screen) {
    screens_.push_back(std::move(screen));
    note_new_top();
}

void Router::close() {
    if (screens_.size() == 1) return;
    screens_.pop_back();
    note_new_top();
    top().reveal();
}

void Router::close_all() {
    while (!screens_.empty()) screens_.pop_back();
    parts_.launcher.release_left_runs();
}

void Router::note_new_top() {
    parts_.controls.end_repeats();
    parts_.games.forget_descriptions();
}

}  // namespace arcade::shell
