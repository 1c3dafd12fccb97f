#pragma once

#include "arcade/core/run.hpp"
#include "games/fruit/rules/contacts.hpp"
#include "games/fruit/rules/solver.hpp"

namespace arcade::fruit {

inline constexpr float gravity =
    2 * crate.height / (ticks_per_second * ticks_per_second);  ///< A tick squared.

/// How much time passes at once, and how finely it is worked out. A run always takes the default.
struct Stride {
    int ticks = 1;
    int steps = 2;
    int velocity_passes = 8;  ///< Over all contacts, in each step.
    int position_passes = 4;
};

/// Makes fruit fall, roll, stack and come to rest in the closed crate. It uses only arithmetic and square
/// roots, in a fixed order, so that every platform gets the same bits.
class Physics {
public:
    /// `fruits` are in the order of their ids. `pull` is sideways gravity, as a share of the downward.
    void move(std::span<Fruit> fruits, float pull, const Stride& stride);

    /// For fruit that were just put in place: finds the forces that carry them, so that they do not sag.
    /// Those that are still and held up are asleep at once.
    void take_weight(std::span<Fruit> fruits);

    void serialize(auto& archive) { archive(contacts_); }

private:
    Contacts contacts_;
    Solver solver_;
};

}  // namespace arcade::fruit
