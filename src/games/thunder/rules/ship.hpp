#pragma once

#include <array>

#include "games/thunder/rules/events.hpp"
#include "games/thunder/rules/field.hpp"

namespace arcade::thunder {

/// What the ship becomes at a score.
struct Grade {
    Score score;
    int lanes;
    int reload;  ///< Ticks between volleys.
};

inline constexpr auto grades =
    std::to_array<Grade>({{0, 1, 6}, {4'000, 3, 6}, {30'000, 5, 6}, {50'000, 5, 5}});

/// The player's fighter, with its guns and its item bar.
class Ship {
public:
    static constexpr int full_health = 100;
    static constexpr int safety_ticks = 90;
    static constexpr float speed = 5;
    static constexpr float slow_speed = 2.2F;
    static constexpr float core_radius = 3.5F;
    static constexpr float graze_radius = 22;
    static constexpr Box bounds{16, 60, field_box.width - 32, field_box.height - 90};

    void steer(const Input& input);
    void fire(const Input& input, Shots& shots, Events& events);

    /// Picks and spends items. One that would be wasted is refused, and kept.
    void work_item_bar(const Input& input, Events& events);
    void run_down_timers(Events& events);
    void stow(Item item);

    /// Does nothing while it is shielded or safe.
    void hurt(int damage, Events& events);
    void upgrade_for(Score score, Events& events);

    [[nodiscard]] Vec2 at() const { return at_; }
    [[nodiscard]] Vec2 velocity() const { return velocity_; }
    [[nodiscard]] Circle core() const { return {at_, core_radius}; }
    [[nodiscard]] bool is_slow() const { return is_slow_; }
    [[nodiscard]] int health() const { return health_; }
    [[nodiscard]] int damage_taken() const { return damage_taken_; }
    [[nodiscard]] int safety_left() const { return safety_left_; }
    [[nodiscard]] std::size_t grade() const { return grade_; }
    [[nodiscard]] int lanes() const { return grades.at(grade_).lanes; }
    [[nodiscard]] int stock(Item item) const { return row_of(stock_, item); }
    [[nodiscard]] int ticks_left(Item item) const { return row_of(ticks_left_, item); }
    [[nodiscard]] bool has_active(Item item) const { return ticks_left(item) > 0; }
    [[nodiscard]] Item chosen_item() const { return item_specs.at(chosen_).item; }
    [[nodiscard]] const std::array<Vec2, 2>& wingmen() const { return wingmen_; }

private:
    void use(Item item, Events& events);

    Vec2 at_{field_box.width / 2, 680};
    Vec2 velocity_;
    bool is_slow_ = false;
    int health_ = full_health;
    int damage_taken_ = 0;
    int safety_left_ = 0;
    int reload_left_ = 0;
    std::size_t grade_ = 0;
    std::size_t chosen_ = 0;
    std::array<int, item_specs.size()> stock_{1, 1, 1, 1};
    std::array<int, item_specs.size()> ticks_left_{};
    std::array<Vec2, 2> wingmen_;
};

}  // namespace arcade::thunder
