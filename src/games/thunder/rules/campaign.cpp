#include "games/thunder/rules/campaign.hpp"

#include <algorithm>

namespace arcade::thunder {
namespace {

constexpr int earliest_skip = 240;

}  // namespace

Campaign::Campaign(const CampaignSetup& setup)
    : setup_(setup), squadron_(setup.seed), enemy_shots_(setup.most_enemy_shots, field_box.grown(24)) {
    pickups_.reserve(Squadron::most_enemies);
    events_.reserve(setup.most_enemy_shots + 512);

    start_from(setup.start);
}

void Campaign::tick(const Command& command) {
    const Input& input = command.seats.front();
    events_.clear();
    if (outcome_ != Outcome::undecided) return;
    ++stage_ticks_;
    ++phase_ticks_;
    move_everything(input);
    if (phase_ == Phase::briefing && phase_ticks_ > briefing_ticks) begin(Phase::action);
    switch (phase_) {
        case Phase::briefing: ship_.work_item_bar(input, false, events_); break;
        case Phase::action: fight(input); break;
        case Phase::report:
            if (phase_ticks_ >= report_ticks) leave_stage();
            break;
        case Phase::ending:
            if (phase_ticks_ >= (input.pressed.has(Action::fire) ? earliest_skip : ending_ticks))
                outcome_ = Outcome::won;
            break;
    }
}

Checkpoint Campaign::farthest_checkpoint() const {
    return phase_ == Phase::report && goes_on() ? next_checkpoint() : checkpoint_;
}

bool Campaign::goes_on() const {
    return setup_.course == Course::campaign || (setup_.course == Course::boss_rush && !is_last_stage());
}

int Campaign::bosses_met() const {
    const Place start = setup_.start.place;
    std::size_t met = 0;
    for (std::size_t index = start.stage; index <= checkpoint_.place.stage; ++index) {
        const std::size_t all = setup_.stages[index].encounters.size();
        const bool is_behind = index < checkpoint_.place.stage || phase_ == Phase::ending;
        const std::size_t usual_first = setup_.course == Course::boss_rush ? all : 1;
        const std::size_t first = index == start.stage ? std::max(start.encounter, usual_first) : usual_first;
        met += (is_behind ? all : encounters_met_) + 1 - first;
    }
    return static_cast<int>(met);
}

void Campaign::start_from(const Checkpoint& point) {
    checkpoint_ = point;
    ship_ = Ship(*setup_.ship, point.kit);
    squadron_.restart(stage().armour);
    boss_.reset();
    enemy_shots_.clear();
    ship_shots_.clear();
    pickups_.clear();
    score_ = point.score;
    report_ = point.report;
    elapsed_ticks_ = point.elapsed_ticks;
    const bool is_at_boss = point.place.encounter > 0;
    encounters_met_ = is_at_boss ? point.place.encounter - 1 : 0;
    // A boss is then sighted as the briefing ends.
    stage_ticks_ = is_at_boss ? stage().encounters[encounters_met_].tick - briefing_ticks - 1 : 0;
    begin(point.is_at_ending ? Phase::ending : Phase::briefing);
}

Checkpoint Campaign::progress_at(Place place) const {
    return {place, score_, ship_.kit(), report_, elapsed_ticks_, checkpoint_.continues};
}

Checkpoint Campaign::next_checkpoint() const {
    if (is_last_stage()) {
        Checkpoint ending = progress_at(checkpoint_.place);
        ending.is_at_ending = true;
        return ending;
    }
    const std::size_t next = checkpoint_.place.stage + 1;
    const bool is_rush = setup_.course == Course::boss_rush;
    Checkpoint point = progress_at({next, is_rush ? setup_.stages[next].encounters.size() : 0});
    point.report = {.is_untouched = !is_rush};
    if (is_rush) {
        for (int& held : point.kit.stock) held = std::min(held + 1, most_of_an_item);
    } else {
        point.kit.wounds = 0;
    }
    return point;
}

Boss Campaign::arriving_boss() const {
    const Encounter& encounter = latest_encounter();
    return {*encounter.boss, boss_rules, setup_.seed + static_cast<std::uint64_t>(encounter.tick)};
}

void Campaign::begin(Phase phase) {
    phase_ = phase;
    phase_ticks_ = 0;
}

void Campaign::move_everything(const Input& input) {
    ship_.run_down_timers(events_);
    ship_.steer(input);
    ship_shots_.advance();
    if (phase_ <= Phase::action) ship_.fire(input, ship_shots_, events_);
    enemy_shots_.advance();
    squadron_.advance();
    drift_pickups();
    if (boss_) boss_->tick(battle());
    if (boss_ && boss_->state() == BossState::gone) boss_.reset();
    targets_.gather(enemies(), boss_ ? &*boss_ : nullptr);
    guide_seekers();
}

void Campaign::fight(const Input& input) {
    bring_on_enemies();
    ++elapsed_ticks_;
    const bool was_shielded = ship_.has_active(Item::shield);
    ship_.work_item_bar(input, true, events_);
    if (!was_shielded && ship_.has_active(Item::shield)) clear_shots_within(shield_clearing_radius);
    ship_shots_.update([this](const Shot& shot) { return strikes(shot); });
    if (boss_ && boss_->state() == BossState::attacking && boss_->ticks_in_state() == 0 &&
        boss_->move().beams)
        events_.emplace_back(BeamLit{});
    if (boss_ && boss_->state() == BossState::wrecked && encounters_met_ == stage().encounters.size()) {
        clear_stage();
        return;
    }
    squadron_.fire(battle());
    burst_bombs();
    land_enemy_shots();
    land_collisions();
    if (ship_.health() == 0) {
        outcome_ = Outcome::lost;
        return;
    }
    collect_pickups();
    ship_.upgrade_for(score_, events_);
}

void Campaign::bring_on_enemies() {
    const auto ahead = stage().encounters.subspan(encounters_met_);
    if (!boss_ && !ahead.empty() && stage_ticks_ >= ahead.front().tick) {
        checkpoint_ = progress_at({checkpoint_.place.stage, ++encounters_met_});
        boss_ = arriving_boss();
        events_.emplace_back(BossSighted{});
    }
    if (!boss_) squadron_.spawn(stage().waves, stage_ticks_);
}

void Campaign::clear_stage() {
    begin(Phase::report);
    pickups_.clear();
    report_.health_bonus = ship_.health() * score_per_health;
    for (const ItemSpec& spec : item_specs) report_.item_bonus += ship_.stock(spec.item) * score_per_item;
    score_ += report_.health_bonus + report_.item_bonus;
    if (report_.is_untouched) ++statistics_.untouched_stages;
    statistics_.has_beaten_last_boss = is_last_stage();
    events_.emplace_back(StageCleared{});
}

void Campaign::leave_stage() {
    if (goes_on()) {
        start_from(next_checkpoint());
    } else {
        outcome_ = Outcome::won;
    }
}

}  // namespace arcade::thunder
