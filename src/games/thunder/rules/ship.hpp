#pragma once

#include <array>

#include "games/shooter/rules/trigger.hpp"
#include "games/thunder/rules/events.hpp"
#include "games/thunder/rules/field.hpp"
#include "games/thunder/rules/ship_models.hpp"

namespace arcade::thunder {

/// What a ship carries from place to place.
struct Kit {
    int wounds = 0;  ///< Health that is missing.
    std::size_t grade = 0;
    std::array<int, item_specs.size()> stock{1, 1, 1, 1};

    void serialize(auto& archive) { archive(wounds, grade, stock); }
};

/// The player's fighter, with its guns and its item bar.
class Ship {
public:
    static constexpr int safety_ticks = 90;
    static constexpr float slow_speed = 2.2F;
    static constexpr float core_radius = 3.5F;
    static constexpr float graze_radius = 22;
    static constexpr Box bounds{16, 60, field_box.width - 32, field_box.height - 90};

    explicit Ship(const ShipModel& model = ship_models.front(), const Kit& kit = {})
        : model_(&model), kit_(kit) {}

    void steer(const Input& input);
    void fire(const Input& input, Shots& shots, Events& events);

    /// Picks and spends items. One that would be wasted is refused and kept, as are all unless it
    /// `may_spend`.
    void work_item_bar(const Input& input, bool may_spend, Events& events);
    void run_down_timers(Events& events);
    /// Returns whether there was room.
    bool stow(Item item);

    /// Returns the health lost, which is none while it is shielded or safe.
    int hurt(const Blow& blow, Events& events);
    void upgrade_for(Score score, Events& events);

    [[nodiscard]] const ShipModel& model() const { return *model_; }
    [[nodiscard]] const Kit& kit() const { return kit_; }
    [[nodiscard]] Vec2 at() const { return at_; }
    [[nodiscard]] Vec2 velocity() const { return velocity_; }
    [[nodiscard]] Circle core() const { return {at_, core_radius}; }
    [[nodiscard]] bool is_slow() const { return is_slow_; }
    [[nodiscard]] int health() const { return model_->full_health - kit_.wounds; }
    [[nodiscard]] int safety_left() const { return safety_left_; }
    [[nodiscard]] std::size_t grade() const { return kit_.grade; }
    [[nodiscard]] int lanes() const { return grades.at(kit_.grade).lanes; }
    [[nodiscard]] int stock(Item item) const { return row_of(kit_.stock, item); }
    [[nodiscard]] int ticks_left(Item item) const { return row_of(ticks_left_, item); }
    [[nodiscard]] bool has_active(Item item) const { return ticks_left(item) > 0; }
    [[nodiscard]] Item chosen_item() const { return item_specs.at(chosen_).item; }
    [[nodiscard]] const std::array<Vec2, 2>& wingmen() const { return wingmen_; }

    void serialize(auto& archive) {
        archive(kit_, at_, velocity_, is_slow_, trigger_, safety_left_, chosen_, ticks_left_, wingmen_);
    }

private:
    void fire_lane(const Lane& lane, float side, Shots& shots) const;
    void use(Item item, bool may_spend, Events& events);

    const ShipModel* model_;
    Kit kit_;
    Vec2 at_{field_box.width / 2, 680};
    Vec2 velocity_;
    bool is_slow_ = false;
    shooter::Trigger trigger_;
    int safety_left_ = 0;
    std::size_t chosen_ = 0;
    std::array<int, item_specs.size()> ticks_left_{};
    std::array<Vec2, 2> wingmen_;
};

}  // namespace arcade::thunder
