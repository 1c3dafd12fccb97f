#include "games/fruit/rules/contacts.hpp"

#include "arcade/core/collision.hpp"

namespace arcade::fruit {
namespace {

/// Two in the very same place part sideways.
Vec2 normal_between(Vec2 first, Vec2 second) {
    const float distance = length(first - second);
    return distance > 0 ? (first - second) / distance : Vec2{1, 0};
}

}  // namespace

// A crate holds a few dozen fruit, and so few are paired faster without a grid.
std::span<Contact> Contacts::find(std::span<const Fruit> fruits) {
    std::swap(present_, past_);
    present_.clear();
    for (std::size_t first = 0; first < fruits.size(); ++first) {
        const Circle shape = fruits[first].shape();
        const auto add = [&](int id, std::size_t second, Vec2 normal) {
            present_.push_back(
                {.ids = {fruits[first].id, id}, .first = first, .second = second, .normal = normal});
        };
        const Box clear = walls.grown(-shape.radius);
        if (shape.centre.x < clear.x) add(-4, fruits.size(), {1, 0});
        if (shape.centre.x > clear.right()) add(-3, fruits.size(), {-1, 0});
        if (shape.centre.y < clear.y) add(-2, fruits.size(), {0, 1});
        if (shape.centre.y > clear.bottom()) add(-1, fruits.size(), {0, -1});
        for (std::size_t second = 0; second < first; ++second) {
            const Fruit& other = fruits[second];
            if (overlaps(shape, other.shape()))
                add(other.id, second, normal_between(shape.centre, other.now.at));
        }
    }
    keep_forces();
    return present_;
}

void Contacts::keep_forces() {
    auto past = past_.begin();
    for (Contact& contact : present_) {
        while (past != past_.end() && past->ids < contact.ids) ++past;
        if (past == past_.end() || past->ids != contact.ids) continue;
        contact.push = past->push;
        contact.grip = past->grip;
    }
}

}  // namespace arcade::fruit
