#pragma once

#include <optional>
#include <vector>

#include "arcade/core/broad_phase.hpp"
#include "games/thunder/rules/boss.hpp"
#include "games/thunder/rules/ship.hpp"
#include "games/thunder/rules/squadron.hpp"

namespace arcade::thunder {

struct CampaignSetup {
    std::span<const Stage> stages = campaign_stages();
    Difficulty difficulty = Difficulty::normal;
    std::uint64_t seed = 0;
    Score score = 0;
};

/// How one stage went. The bonuses are paid as it is cleared.
struct Tally {
    int kills = 0;
    int grazes = 0;
    int medals = 0;
    Score health_bonus = 0;
    Score item_bonus = 0;
};

/// The rules of one run: stage after stage, until the ship is lost or the last is cleared.
class Campaign {
public:
    static constexpr int title_ticks = 170;
    static constexpr int tally_ticks = 450;
    static constexpr Score graze_score = 20;
    static constexpr Score medal_score = 200;
    static constexpr Score score_per_health = 100;
    static constexpr Score score_per_item = 500;

    explicit Campaign(const CampaignSetup& setup);
    explicit Campaign(const RunOptions& options);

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
    [[nodiscard]] const Stage& stage() const { return setup_.stages[stage_index_]; }
    [[nodiscard]] int stage_number() const { return static_cast<int>(stage_index_) + 1; }
    [[nodiscard]] int stage_ticks() const { return stage_ticks_; }
    [[nodiscard]] int elapsed_ticks() const { return elapsed_ticks_; }
    [[nodiscard]] const Tally& tally() const { return tally_; }

    /// Ticks since the stage was cleared, if it is. Nothing hurts or triggers then, nor during the title.
    [[nodiscard]] std::optional<int> ticks_since_cleared() const { return ticks_since_cleared_; }
    [[nodiscard]] bool is_in_action() const { return stage_ticks_ > title_ticks && !ticks_since_cleared_; }

private:
    // The course of a stage, in campaign.cpp.
    void move_everything(const Input& input);
    void fight(const Input& input);
    void bring_on_enemies();
    void clear_stage();
    void leave_stage();
    [[nodiscard]] Battle battle() { return {enemy_shots_, events_, ship_.at(), setup_.difficulty}; }

    // What meets what, in combat.cpp.
    void land_ship_shots();
    bool strikes_enemy(const Shot& shot);
    bool strikes_boss(const Shot& shot);
    void damage_enemy(Enemy& enemy, int damage);
    void land_enemy_shots();
    void land_collisions();
    void clear_shots_within(float radius);
    void drop(std::optional<Item> item, Vec2 at);
    void collect_pickups();

    CampaignSetup setup_;
    Ship ship_;
    Squadron squadron_;
    std::optional<Boss> boss_;
    Shots enemy_shots_{2048, field_box.grown(24)};
    Shots ship_shots_{256, field_box};
    std::vector<Pickup> pickups_;
    BroadPhase targets_{field_box, 80};
    Events events_;
    Score score_;
    Outcome outcome_ = Outcome::undecided;
    Tally tally_;
    std::size_t stage_index_ = 0;
    std::size_t encounters_met_ = 0;
    int stage_ticks_ = 0;
    int elapsed_ticks_ = 0;
    std::optional<int> ticks_since_cleared_;
};

}  // namespace arcade::thunder
