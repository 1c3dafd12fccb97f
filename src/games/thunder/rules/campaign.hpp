#pragma once

#include <optional>
#include <vector>

#include "arcade/core/broad_phase.hpp"
#include "games/thunder/rules/boss.hpp"
#include "games/thunder/rules/setup.hpp"
#include "games/thunder/rules/squadron.hpp"

namespace arcade::thunder {

/// What has been done since the run was started or resumed.
struct Record {
    int kills = 0;
    int grazes = 0;
    int bosses = 0;
    int damage_taken = 0;
    int untouched_stages = 0;
};

/// The parts of a stage, in order. Nothing hurts or triggers outside the action.
enum class Act : std::uint8_t { briefing, action, tally, ending };

/// The rules of one run: stage after stage, until the ship is lost or the last is cleared.
class Campaign {
public:
    static constexpr int briefing_ticks = 210;
    static constexpr int tally_ticks = 450;
    static constexpr int ending_ticks = 900;
    static constexpr Score graze_score = 20;
    static constexpr Score medal_score = 200;
    static constexpr Score score_per_health = 100;
    static constexpr Score score_per_item = 500;

    explicit Campaign(const CampaignSetup& setup);
    Campaign(const RunOptions& options, const std::optional<Checkpoint>& resumed);

    void tick(const Input& input);

    [[nodiscard]] Score score() const { return score_; }
    [[nodiscard]] Outcome outcome() const { return outcome_; }
    [[nodiscard]] static Vec2 field() { return field_box.size(); }
    [[nodiscard]] const Events& events() const { return events_; }
    [[nodiscard]] const Ship& ship() const { return ship_; }
    [[nodiscard]] std::span<const Enemy> enemies() const { return squadron_.all(); }
    [[nodiscard]] const std::optional<Boss>& boss() const { return boss_; }
    [[nodiscard]] std::span<const Shot> enemy_shots() const { return enemy_shots_.all(); }
    [[nodiscard]] std::span<const Shot> ship_shots() const { return ship_shots_.all(); }
    [[nodiscard]] std::span<const Pickup> pickups() const { return pickups_; }
    [[nodiscard]] const CampaignSetup& setup() const { return setup_; }
    [[nodiscard]] const Stage& stage() const { return setup_.stages[checkpoint_.place.stage]; }
    [[nodiscard]] int stage_number() const { return static_cast<int>(checkpoint_.place.stage) + 1; }
    [[nodiscard]] int stage_ticks() const { return stage_ticks_; }
    [[nodiscard]] int elapsed_ticks() const { return elapsed_ticks_; }  ///< Of action.
    [[nodiscard]] Act act() const { return act_; }
    [[nodiscard]] int act_ticks() const { return act_ticks_; }
    [[nodiscard]] const StageTally& tally() const { return tally_; }
    [[nodiscard]] const Record& record() const { return record_; }

    /// The last one passed.
    [[nodiscard]] const Checkpoint& checkpoint() const { return checkpoint_; }
    [[nodiscard]] int resume_revision() const {
        return setup_.course == Course::campaign ? checkpoints_kept_ : 0;
    }

    /// A lost campaign goes on from its checkpoint with no score, full health and at least one of each item.
    [[nodiscard]] bool can_play_on() const {
        return outcome_ == Outcome::lost && setup_.course == Course::campaign;
    }
    void play_on();

private:
    // The course of a run, in campaign.cpp.
    void start_from(const Checkpoint& point);
    void keep(const Checkpoint& point);
    [[nodiscard]] Checkpoint progress_at(Place place) const;
    void begin(Act act);
    void move_everything(const Input& input);
    void fight(const Input& input);
    void bring_on_enemies();
    void clear_stage();
    void leave_stage();
    [[nodiscard]] Battle battle() { return {enemy_shots_, events_, ship_.at(), setup_.difficulty}; }

    // What the ship does to the enemy, in attack.cpp.
    void guide_seekers();
    void land_ship_shots();
    bool strikes_enemy(const Shot& shot);
    bool strikes_boss(const Shot& shot);
    void damage_enemy(Enemy& enemy, int damage);
    void count_kill(Score score);

    // What the enemy does to the ship, in harm.cpp.
    void burst_bombs();
    void hurt_ship(int damage);
    void land_enemy_shots();
    void land_collisions();
    void clear_shots_within(float radius);

    // In pickups.cpp.
    void drop(std::optional<Item> item, Vec2 at);
    void drift_pickups();
    void collect_pickups();

    CampaignSetup setup_;
    Ship ship_;
    Squadron squadron_;
    std::optional<Boss> boss_;
    Shots enemy_shots_;
    Shots ship_shots_{384, field_box};
    std::vector<Pickup> pickups_;
    BroadPhase targets_{field_box, 80};
    Events events_;
    Score score_ = 0;
    Outcome outcome_ = Outcome::undecided;
    Checkpoint checkpoint_;
    StageTally tally_;
    Record record_;
    Act act_ = Act::briefing;
    std::size_t encounters_met_ = 0;
    int checkpoints_kept_ = 0;
    int stage_ticks_ = 0;
    int act_ticks_ = 0;
    int elapsed_ticks_ = 0;
};

}  // namespace arcade::thunder
