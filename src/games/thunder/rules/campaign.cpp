#include "games/thunder/rules/campaign.hpp"

#include <algorithm>

namespace arcade::thunder {
namespace {

constexpr float magnet_reach = 90;

Difficulty difficulty_in(const Choices& choices) {
    const auto chosen = choices.find("difficulty");
    for (std::size_t index = 0; chosen != choices.end() && index < difficulty_names.size(); ++index) {
        if (difficulty_names.at(index) == chosen->second) return static_cast<Difficulty>(index);
    }
    return Difficulty::normal;
}

void drift(Pickup& pickup, Vec2 ship) {
    const Vec2 to_ship = ship - pickup.at;
    const Vec2 wanted = length(to_ship) < magnet_reach ? normalized(to_ship) * 9 : Vec2{0, 1.8F};
    pickup.velocity = mix(pickup.velocity, wanted, 0.12F);
    pickup.at += pickup.velocity;
}

}  // namespace

Campaign::Campaign(const CampaignSetup& setup) : setup_(setup), squadron_(setup.seed), score_(setup.score) {
    pickups_.reserve(32);
    events_.reserve(256);
}

Campaign::Campaign(const RunOptions& options)
    : Campaign(CampaignSetup{.difficulty = difficulty_in(options.choices), .seed = options.seed}) {}

void Campaign::tick(const Input& input) {
    events_.clear();
    if (outcome_ != Outcome::undecided) return;
    ++stage_ticks_;
    move_everything(input);
    if (is_in_action()) {
        fight(input);
    } else if (ticks_since_cleared_ && ++*ticks_since_cleared_ >= tally_ticks) {
        leave_stage();
    }
}

void Campaign::move_everything(const Input& input) {
    if (!ticks_since_cleared_) ++elapsed_ticks_;
    ship_.run_down_timers(events_);
    ship_.steer(input);
    ship_shots_.advance();
    if (!ticks_since_cleared_) ship_.fire(input, ship_shots_, events_);
    enemy_shots_.advance();
    squadron_.advance();
    for (Pickup& pickup : pickups_) drift(pickup, ship_.at());
    if (boss_) boss_->tick(battle());
    if (boss_ && boss_->state() == Boss::State::gone) boss_.reset();
}

void Campaign::fight(const Input& input) {
    const bool was_shielded = ship_.has_active(Item::shield);
    ship_.work_item_bar(input, events_);
    if (!was_shielded && ship_.has_active(Item::shield)) clear_shots_within(shield_clearing_radius);
    bring_on_enemies();
    land_ship_shots();
    if (boss_ && boss_->state() == Boss::State::wrecked && encounters_met_ == stage().encounters.size()) {
        clear_stage();
        return;
    }
    squadron_.fire(battle());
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
        boss_.emplace(*ahead.front().boss);
        ++encounters_met_;
        events_.emplace_back(BossSighted{});
    }
    squadron_.spawn(stage().waves, stage_ticks_, boss_.has_value());
}

void Campaign::clear_stage() {
    ticks_since_cleared_ = 0;
    pickups_.clear();
    tally_.health_bonus = ship_.health() * score_per_health;
    for (const ItemSpec& spec : item_specs) tally_.item_bonus += ship_.stock(spec.item) * score_per_item;
    score_ += tally_.health_bonus + tally_.item_bonus;
    events_.emplace_back(StageCleared{});
}

void Campaign::leave_stage() {
    if (stage_index_ + 1 == setup_.stages.size()) {
        outcome_ = Outcome::won;
        return;
    }
    ++stage_index_;
    stage_ticks_ = 0;
    encounters_met_ = 0;
    tally_ = {};
    ticks_since_cleared_.reset();
}

}  // namespace arcade::thunder
