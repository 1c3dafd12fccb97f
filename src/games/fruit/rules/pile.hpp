#pragma once

#include <span>
#include <vector>

#include "games/fruit/rules/events.hpp"
#include "games/fruit/rules/ladder.hpp"
#include "games/fruit/rules/physics.hpp"

namespace arcade::fruit {

inline constexpr int ticks_to_overflow = 120;
inline constexpr int ticks_to_grow = 6;

/// A fruit to put in the crate, with its past if it has one.
struct Placement {
    int level;
    Motion motion;
    int age = 0;
    bool is_merged = false;
    bool has_landed = false;
    int ticks_over_line = 0;
};

/// The fruit in the crate: they fall, land, merge and rise over the line.
class Pile {
public:
    explicit Pile(const Ladder& ladder, std::span<const Placement> placements = {});

    void add(const Placement& placement);
    /// Sideways gravity, as a share of the downward.
    void set_pull(float pull);
    void tick(Events& events, const Stride& stride = {});

    [[nodiscard]] float pull() const { return pull_; }

    /// Oldest first.
    [[nodiscard]] std::span<const Fruit> fruits() const { return fruits_; }

    /// The longest that any fruit has now been over the line.
    [[nodiscard]] int ticks_over_line() const;

    /// Where a fruit let go at `start` passes the height `y`, if only a wall is in its way.
    [[nodiscard]] Vec2 course_of(Circle start, float y) const;

    /// Where the centre of `falling` would be when it first met a fruit or the floor.
    [[nodiscard]] Vec2 first_contact(Circle falling) const;

    void serialize(auto& archive) { archive(physics_, fruits_, next_id_, pull_); }

private:
    struct Pair {
        std::size_t lower;
        std::size_t upper;
    };

    [[nodiscard]] float radius_at(int level, int age, bool is_merged) const;
    void wake();
    void move(const Stride& stride);
    void find_landings(Events& events);
    [[nodiscard]] bool is_touching(const Fruit& fruit) const;
    void find_pairs();
    [[nodiscard]] bool is_paired(std::size_t index) const;
    void merge_pairs(Events& events);

    Ladder ladder_;
    Physics physics_;
    std::vector<Fruit> fruits_;
    std::vector<Pair> pairs_;
    int next_id_ = 0;
    float pull_ = 0;
};

}  // namespace arcade::fruit
