#pragma once

#include <optional>

#include "arcade/core/input.hpp"
#include "arcade/core/random.hpp"
#include "games/fruit/rules/events.hpp"
#include "games/fruit/rules/pile.hpp"

namespace arcade::fruit {

inline constexpr float hanging_height = 86;
inline constexpr int reload_ticks = 36;

/// Where a dropper stands. With the seed, its count of drops decides what it holds.
struct Stance {
    int drops = 0;
    float x = crate.centre().x;
    int wait = 0;
};

/// Holds a fruit over the crate, follows the player's aim and lets go.
class Dropper {
public:
    Dropper(const Ladder& ladder, std::uint64_t seed, Stance stance);

    void tick(const Input& input, Pile& pile, Events& events);

    /// The level that drops first, even while it is not ready, and the one after it.
    [[nodiscard]] int held() const { return held_; }
    [[nodiscard]] int next() const { return next_; }

    [[nodiscard]] Circle shape() const { return {{x_, hanging_height}, ladder_.radius(held_)}; }
    [[nodiscard]] int ticks_until_ready() const { return wait_; }
    [[nodiscard]] bool is_ready() const { return wait_ == 0; }
    [[nodiscard]] int drops() const { return drops_; }

    void serialize(auto& archive) {
        archive(levels_, spins_, held_, next_, spin_, x_, aim_, kept_click_, drop_at_, steering_ticks_,
                last_steer_, wait_, drops_);
    }

private:
    [[nodiscard]] int draw_level();
    [[nodiscard]] float draw_spin();
    void advance();
    void take_aim(const Input& input);
    void release(Pile& pile);

    Ladder ladder_;
    Random levels_;
    Random spins_;
    int held_ = draw_level();
    int next_ = draw_level();
    float spin_ = draw_spin();
    float x_;
    float aim_ = x_;
    std::optional<float> kept_click_;
    std::optional<float> drop_at_;  // Set while the held fruit slides to where it was sent.
    int steering_ticks_ = 0;
    float last_steer_ = 0;
    int wait_;
    int drops_ = 0;
};

}  // namespace arcade::fruit
