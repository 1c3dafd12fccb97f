#include "games/fruit/rules/solver.hpp"

namespace arcade::fruit {
namespace {

/// A slower meeting has no bounce, or nothing would come to rest.
constexpr float bouncing_speed = 0.8F;

/// A force along a disc's rim turns the rim twice as fast as it moves the centre.
constexpr float rim_give = 2;

constexpr Vec2 across(Vec2 normal) {
    return {-normal.y, normal.x};
}

}  // namespace

void Solver::solve(std::span<Fruit> fruits, std::span<Contact> contacts, float time, int passes) {
    bodies_.clear();
    for (const Fruit& fruit : fruits) {
        bodies_.push_back({fruit.now.velocity, fruit.now.spin * fruit.radius, time / fruit.mass()});
    }
    bodies_.emplace_back();
    constraints_.clear();
    for (std::size_t index = 0; index < contacts.size(); ++index) {
        if (!fruits[contacts[index].first].is_asleep())
            constraints_.push_back(constrain(contacts[index], index));
    }

    for (const Constraint& constraint : constraints_) {
        const Contact& contact = contacts[constraint.contact];
        apply(contact, contact.push, contact.grip);
    }
    for (int pass = 0; pass < passes; ++pass) {
        for (const Constraint& constraint : constraints_) correct(contacts[constraint.contact], constraint);
    }

    for (std::size_t index = 0; index < fruits.size(); ++index) {
        fruits[index].now.velocity = bodies_[index].velocity;
        fruits[index].now.spin = bodies_[index].rim_speed / fruits[index].radius;
    }
}

Solver::Constraint Solver::constrain(const Contact& contact, std::size_t index) const {
    const Body& first = bodies_[contact.first];
    const Body& second = bodies_[contact.second];
    const Material other = contact.is_with_wall() ? wall_material : fruit_material;
    const float closing = dot(second.velocity - first.velocity, contact.normal);
    return {
        .contact = index,
        .stiffness = 1 / (first.give + second.give),
        .friction = std::max(fruit_material.friction, other.friction),
        .rebound = closing > bouncing_speed ? closing * std::max(fruit_material.bounce, other.bounce) : 0};
}

// Between circles a push makes no slip and a grip no parting, so both are corrected at once.
inline void Solver::correct(Contact& contact, const Constraint& constraint) {
    const Body& first = bodies_[contact.first];
    const Body& second = bodies_[contact.second];
    const Vec2 relative = first.velocity - second.velocity;
    const float parting = dot(relative, contact.normal);
    const float slip = dot(relative, across(contact.normal)) - (first.rim_speed + second.rim_speed);

    const float push = std::max(contact.push + (constraint.rebound - parting) * constraint.stiffness, 0.F);
    const float most_grip = constraint.friction * push;
    const float full_grip = contact.grip - slip * (constraint.stiffness / (1 + rim_give));
    const float grip = std::min(std::max(full_grip, -most_grip), most_grip);
    apply(contact, push - contact.push, grip - contact.grip);
    contact.push = push;
    contact.grip = grip;
}

inline void Solver::apply(const Contact& contact, float push, float grip) {
    const Vec2 force = contact.normal * push + across(contact.normal) * grip;
    Body& first = bodies_[contact.first];
    Body& second = bodies_[contact.second];
    first.velocity += force * first.give;
    first.rim_speed -= grip * (rim_give * first.give);
    second.velocity -= force * second.give;
    second.rim_speed -= grip * (rim_give * second.give);
}

}  // namespace arcade::fruit
