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
    // Filling the grid once gives each cell all the room that it will need.
    for (std::size_t index = 0; index < Squadron::most_enemies / 2; ++index)
        targets_.insert(index, field_box);
    static_cast<void>(targets_.query({0, 0, 200, 200}));
    start_from(setup.start);
}

Campaign::Campaign(const RunOptions& options, const std::optional<Checkpoint>& resumed)
    : Campaign(setup_for(options, resumed)) {}

void Campaign::tick(const Input& input) {
    events_.clear();
    if (outcome_ != Outcome::undecided) return;
    ++stage_ticks_;
    ++act_ticks_;
    move_everything(input);
    if (act_ == Act::briefing && act_ticks_ > briefing_ticks) begin(Act::action);
    switch (act_) {
        case Act::briefing: ship_.work_item_bar(input, false, events_); break;
        case Act::action: fight(input); break;
        case Act::tally:
            if (act_ticks_ >= tally_ticks) leave_stage();
            break;
        case Act::ending:
            if (act_ticks_ >= (input.pressed.has(Action::fire) ? earliest_skip : ending_ticks))
                outcome_ = Outcome::won;
            break;
    }
}

void Campaign::play_on() {
    Checkpoint again = checkpoint_;
    again.score = 0;
    again.kit.wounds = 0;
    for (int& held : again.kit.stock) held = std::max(held, 1);
    again.tally.is_untouched = again.place.encounter == 0;
    again.elapsed_ticks = elapsed_ticks_;
    ++again.continues;
    outcome_ = Outcome::undecided;
    start_from(again);
}

void Campaign::start_from(const Checkpoint& point) {
    keep(point);
    ship_ = Ship(*setup_.ship, point.kit);
    squadron_.restart(stage().armour);
    boss_.reset();
    enemy_shots_.clear();
    ship_shots_.clear();
    pickups_.clear();
    score_ = point.score;
    tally_ = point.tally;
    elapsed_ticks_ = point.elapsed_ticks;
    const bool is_at_boss = point.place.encounter > 0;
    encounters_met_ = is_at_boss ? point.place.encounter - 1 : 0;
    // A boss is then sighted as the briefing ends.
    stage_ticks_ = is_at_boss ? stage().encounters[encounters_met_].tick - briefing_ticks - 1 : 0;
    begin(Act::briefing);
}

void Campaign::keep(const Checkpoint& point) {
    checkpoint_ = point;
    ++checkpoints_kept_;
}

Checkpoint Campaign::progress_at(Place place) const {
    return {place, score_, ship_.kit(), tally_, elapsed_ticks_, checkpoint_.continues};
}

void Campaign::begin(Act act) {
    act_ = act;
    act_ticks_ = 0;
}

void Campaign::move_everything(const Input& input) {
    ship_.run_down_timers(events_);
    ship_.steer(input);
    guide_seekers();
    ship_shots_.advance();
    if (act_ <= Act::action) ship_.fire(input, ship_shots_, events_);
    enemy_shots_.advance();
    squadron_.advance();
    drift_pickups();
    if (boss_) boss_->tick(battle());
    if (boss_ && boss_->state() == Boss::State::gone) boss_.reset();
}

void Campaign::fight(const Input& input) {
    bring_on_enemies();
    ++elapsed_ticks_;
    const bool was_shielded = ship_.has_active(Item::shield);
    ship_.work_item_bar(input, true, events_);
    if (!was_shielded && ship_.has_active(Item::shield)) clear_shots_within(shield_clearing_radius);
    land_ship_shots();
    if (boss_ && boss_->state() == Boss::State::wrecked && encounters_met_ == stage().encounters.size()) {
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
        boss_.emplace(*ahead.front().boss, setup_.seed + static_cast<std::uint64_t>(ahead.front().tick));
        keep(progress_at({checkpoint_.place.stage, ++encounters_met_}));
        events_.emplace_back(BossSighted{});
    }
    if (!boss_) squadron_.spawn(stage().waves, stage_ticks_);
}

void Campaign::clear_stage() {
    begin(Act::tally);
    pickups_.clear();
    tally_.health_bonus = ship_.health() * score_per_health;
    for (const ItemSpec& spec : item_specs) tally_.item_bonus += ship_.stock(spec.item) * score_per_item;
    score_ += tally_.health_bonus + tally_.item_bonus;
    if (tally_.is_untouched) ++record_.untouched_stages;
    events_.emplace_back(StageCleared{});
}

void Campaign::leave_stage() {
    const std::size_t next = checkpoint_.place.stage + 1;
    if (setup_.course == Course::practice || next == setup_.stages.size()) {
        if (setup_.course == Course::campaign) {
            begin(Act::ending);
        } else {
            outcome_ = Outcome::won;
        }
        return;
    }
    const bool is_rush = setup_.course == Course::boss_rush;
    Checkpoint point = progress_at({next, is_rush ? setup_.stages[next].encounters.size() : 0});
    point.tally = {.is_untouched = !is_rush};
    if (is_rush) {
        for (int& held : point.kit.stock) held = std::min(held + 1, most_of_an_item);
    } else {
        point.kit.wounds = 0;
    }
    start_from(point);
}

}  // namespace arcade::thunder
