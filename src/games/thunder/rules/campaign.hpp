#pragma once

#include <optional>
#include <vector>

#include "games/shooter/rules/targets.hpp"
#include "games/thunder/rules/boss.hpp"
#include "games/thunder/rules/setup.hpp"
#include "games/thunder/rules/squadron.hpp"
#include "games/thunder/rules/statistics.hpp"

namespace arcade::thunder {

/// The parts of a stage, in order. Nothing hurts or triggers outside the action.
enum class Phase : std::uint8_t { briefing, action, report, ending };

/// The rules of one run: stage after stage, until the ship is lost or the last is cleared.
class Campaign {
public:
    static constexpr int briefing_ticks = 210;
    static constexpr int report_ticks = 450;
    static constexpr int ending_ticks = 900;
    static constexpr Score graze_score = 20;
    static constexpr Score medal_score = 200;
    static constexpr Score score_per_health = 100;
    static constexpr Score score_per_item = 500;

    explicit Campaign(const CampaignSetup& setup);

    void tick(const Command& command);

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
    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] int phase_ticks() const { return phase_ticks_; }
    [[nodiscard]] const StageReport& report() const { return report_; }
    [[nodiscard]] const Statistics& statistics() const { return statistics_; }

    /// The last one passed.
    [[nodiscard]] const Checkpoint& checkpoint() const { return checkpoint_; }
    /// The same, or the next once the stage is cleared.
    [[nodiscard]] Checkpoint farthest_checkpoint() const;
    /// Whether another stage or the ending follows this stage.
    [[nodiscard]] bool goes_on() const;
    /// In this run, whether they fell or got away.
    [[nodiscard]] int bosses_met() const;

    void serialize(auto& archive) {
        archive(checkpoint_, encounters_met_, ship_, enemy_shots_, ship_shots_, pickups_, score_, outcome_,
                report_, statistics_, phase_, stage_ticks_, phase_ticks_, elapsed_ticks_);
        squadron_.serialize(archive, stage().waves);
        shooter::serialize_boss(archive, boss_, [this] { return arriving_boss(); });
    }

private:
    // The course of a run, in campaign.cpp.
    void start_from(const Checkpoint& point);

    [[nodiscard]] Checkpoint progress_at(Place place) const;
    [[nodiscard]] Checkpoint next_checkpoint() const;
    [[nodiscard]] bool is_last_stage() const { return &stage() == &setup_.stages.back(); }
    [[nodiscard]] const Encounter& latest_encounter() const {
        return stage().encounters[encounters_met_ - 1];
    }
    [[nodiscard]] Boss arriving_boss() const;
    void begin(Phase phase);
    void move_everything(const Input& input);
    void fight(const Input& input);
    void bring_on_enemies();
    void clear_stage();
    void leave_stage();
    [[nodiscard]] Battle battle() { return {enemy_shots_, events_, ship_.at(), setup_.difficulty}; }

    // What the ship does to the enemy, in attack.cpp.
    void guide_seekers();
    bool strikes(const Shot& shot);
    void strike_boss(const Shot& shot, Vec2 at);
    void damage_enemy(Enemy& enemy, int damage);
    void count_kill(Score score);

    // What the enemy does to the ship, in harm.cpp.
    void burst_bombs();
    void hurt_ship(const Blow& blow);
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
    shooter::Targets targets_{Squadron::most_enemies};
    Events events_;
    Score score_ = 0;
    Outcome outcome_ = Outcome::undecided;
    Checkpoint checkpoint_;
    StageReport report_;
    Statistics statistics_;
    Phase phase_ = Phase::briefing;
    std::size_t encounters_met_ = 0;
    int stage_ticks_ = 0;
    int phase_ticks_ = 0;
    int elapsed_ticks_ = 0;
};

}  // namespace arcade::thunder
