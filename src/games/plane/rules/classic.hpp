#pragma once

#include <span>

#include "arcade/core/input.hpp"
#include "arcade/core/random.hpp"
#include "games/plane/rules/events.hpp"
#include "games/shooter/rules/trigger.hpp"

namespace arcade::plane {

/// The rules of the classic mode.
class Classic {
public:
    explicit Classic(const RunSpec& spec, Sky start = {});

    void tick(const Command& command);

    [[nodiscard]] const Sky& sky() const { return sky_; }
    [[nodiscard]] const Statistics& statistics() const { return sky_.statistics; }
    /// What happened in the last tick.
    [[nodiscard]] std::span<const Event> events() const { return events_; }
    [[nodiscard]] int level() const { return level_after(sky_.statistics.kills); }
    [[nodiscard]] Score score() const { return sky_.score; }
    [[nodiscard]] Outcome outcome() const {
        return sky_.player.hearts > 0 ? Outcome::undecided : Outcome::lost;
    }
    [[nodiscard]] static Vec2 field() { return field_size; }

    void serialize(auto& archive) { archive(sky_, spawning_, drops_, since_enemy_, nudge_held_, trigger_); }

private:
    void steer(const Input& input);
    void fly_bullets();
    bool strikes_enemy(Box bullet);
    void shoot_down(const Enemy& enemy);
    void work_guns(const Input& input);
    void fly_enemies();
    void ram(Enemy& enemy);
    void run_down_gifts();
    void fly_pickups();
    void collect(const Pickup& pickup);
    void send_enemy();

    Sky sky_;
    std::vector<Event> events_;
    Random spawning_;
    Random drops_;
    int since_enemy_ = 0;
    int nudge_held_ = 0;
    shooter::Trigger trigger_;
};

}  // namespace arcade::plane
