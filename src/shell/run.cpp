#include "shell/run.hpp"

#include "shell/context.hpp"

namespace arcade::shell {
namespace {

/// The most that being killed costs of the totals.
constexpr int ticks_between_saves = 10 * ticks_per_second;

Score best_of_others(store::Store& store, const RunPlan& plan) {
    for (const store::Entry& entry : store.top_ten(plan.selection.table())) {
        if (entry.id != plan.id) return entry.score;
    }
    return 0;
}

}  // namespace

void enter_score(Context& context, const RunPlan& plan, Score score) {
    const Selection& selection = plan.selection;
    if (score <= 0) return;
    if (context.host_of(selection.game()).ranks(selection))
        context.store.record(plan.id, selection.table(), score, context.settings.player_name.get());
    if (plan.daily) context.store.record_daily(*plan.daily, selection.game().id, score);
}

Run::Run(Context& context, RunPlan plan)
    : context_(context),
      plan_(std::move(plan)),
      host_(context.host_of(selection().game())),
      game_(host_.start({.mode = std::string(selection().mode().id),
                         .choices = selection().choices(),
                         .seed = plan_.seed,
                         .waits_for_input = plan_.waits_for_input && !is_autoplay(),
                         .resume_point = plan_.resume_point})),
      ranks_(earns() && host_.ranks(selection())),
      record_to_beat_(best_of_others(context.store, plan_)),
      first_revision_(game_->resume_revision()),
      saved_revision_(first_revision_),
      is_kept_(!plan_.resume_point.empty()) {
    if (plan_.daily && earns()) context_.store.record_daily(*plan_.daily, selection().game().id, 0);
}

std::string Run::title() const {
    return plan_.daily ? context_.language("daily.title") : host_.describe(selection());
}

bool Run::is_kept_on_leaving() const {
    const bool has_begun = is_kept_ || game_->score() > 0 || game_->resume_revision() != first_revision_;
    return earns() && !abandoned_ && !is_over() && game_->resume_revision() > 0 && has_begun;
}

void Run::tick(const Seats& seats) {
    if (is_over()) return game_->tick({}, context_.cues);
    const bool had_beaten_record = has_beaten_record();
    game_->tick(is_autoplay() ? game_->autoplay() : seats, context_.cues);
    ++ticks_;
    if (!earns()) return;
    if (has_beaten_record() && !had_beaten_record) context_.play("ui/notice");
    const bool has_earned = take_tallies();
    if (is_over()) {
        leave();
    } else if (has_earned || game_->resume_revision() != saved_revision_ ||
               ticks_ % ticks_between_saves == 0) {
        save_progress();
    }
}

void Run::play_on() {
    game_->play_on();
    is_kept_ = true;
    save_progress();
}

void Run::save_progress() {
    host_.progress().save();
    saved_revision_ = game_->resume_revision();
    if (is_kept_on_leaving()) {
        context_.store.keep_run(to_kept(plan_, game_->score(), game_->resume_point()));
        is_kept_ = true;
    } else if (is_kept_) {
        context_.store.drop_run(plan_.id);
        is_kept_ = false;
    }
}

void Run::leave() {
    // The score goes first, so that a kill between the two loses neither.
    save_score();
    save_progress();
}

void Run::abandon() {
    abandoned_ = true;
    leave();
}

bool Run::take_tallies() {
    std::swap(tallies_, last_tallies_);
    tallies_.assign(
        {{runs_tally, plan_.resume_point.empty() && game_->score() > 0 ? 1 : 0}, {ticks_tally, ticks_}});
    game_->tally(tallies_);
    last_tallies_.resize(tallies_.size());
    earned_.clear();
    for (std::size_t index = 0; index < tallies_.size(); ++index) {
        const std::int64_t before = last_tallies_[index].count;
        if (tallies_[index].count > before) host_.progress().rise(tallies_[index], before, earned_);
        tallies_[index].count = std::max(tallies_[index].count, before);
    }
    for (const game::Achievement* achievement : earned_)
        context_.toasts.add(selection().game(), *achievement);
    return !earned_.empty();
}

void Run::save_score() {
    if (!earns() || game_->score() <= entered_score_) return;
    entered_score_ = game_->score();
    enter_score(context_, plan_, entered_score_);
}

}  // namespace arcade::shell
