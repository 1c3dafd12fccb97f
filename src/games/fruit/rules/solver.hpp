#pragma once

#include "games/fruit/rules/contacts.hpp"

namespace arcade::fruit {

/// Where two meet, the greater friction and the greater bounce count.
struct Material {
    float friction;
    float bounce;
};

inline constexpr Material wall_material{.friction = 0.1F, .bounce = 0};
inline constexpr Material fruit_material{.friction = 0.1F, .bounce = 0.1F};

/// Finds the forces that keep fruit from moving into each other, by sequential impulses: it starts from the
/// last step's forces, and corrects one contact at a time. It holds only scratch space.
class Solver {
public:
    /// Sets the contacts' forces for a step of `time` ticks, and the velocities and spins that they leave.
    void solve(std::span<Fruit> fruits, std::span<Contact> contacts, float time, int passes);

private:
    struct Body {
        Vec2 velocity;
        float rim_speed = 0;
        float give = 0;  ///< The speed that a force of 1 gives it in the step.
    };

    /// What is asked of a contact that is awake.
    struct Constraint {
        std::size_t contact;
        float stiffness;  ///< The force that changes the speed of parting by 1.
        float friction;
        float rebound;  ///< The least speed of parting.
    };

    [[nodiscard]] Constraint constrain(const Contact& contact, std::size_t index) const;
    void correct(Contact& contact, const Constraint& constraint);
    void apply(const Contact& contact, float push, float grip);

    std::vector<Body> bodies_;  // The fruit, and then one for all walls.
    std::vector<Constraint> constraints_;
};

}  // namespace arcade::fruit
