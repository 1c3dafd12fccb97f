#pragma once

#include <memory>

#include "arcade/core/run.hpp"
#include "games/fruit/rules/ladder.hpp"

class b2Body;
class b2World;

namespace arcade::fruit {

struct Material {
    float friction;
    float bounce;
};

inline constexpr Material wall_material{.friction = 0.1F, .bounce = 0};
inline constexpr Material fruit_material{.friction = 0.1F, .bounce = 0.1F};

inline constexpr float gravity =
    2 * crate.height / (ticks_per_second * ticks_per_second);  ///< A tick squared.

/// How far over the crate its lid is: the largest fruit hangs with its top outside the field.
inline constexpr float headroom = 160;

/// In field units, radians and ticks.
struct Motion {
    Vec2 at;
    Vec2 velocity;
    float angle = 0;
    float spin = 0;
};

/// A handle to one round body, valid until `Physics::remove`.
class Ball {
public:
    [[nodiscard]] Motion motion() const;
    void resize(float radius);

private:
    friend class Physics;
    explicit Ball(b2Body* body) : body_(body) {}

    b2Body* body_;
};

/// Balls that fall and roll in the closed crate. This is all that the game sees of Box2D.
class Physics {
public:
    Physics();
    ~Physics();

    [[nodiscard]] Ball add(const Motion& motion, float radius);
    void remove(Ball ball);
    /// Sideways gravity, as a share of the downward.
    void set_pull(float pull);
    void tick();

private:
    std::unique_ptr<b2World> world_;
};

}  // namespace arcade::fruit
