#include "games/fruit/rules/physics.hpp"

#include <box2d/box2d.h>

namespace arcade::fruit {
namespace {

// Box2D is tuned for bodies of 0.1 to 10 m, so the crate is 10 m wide.
constexpr float units_per_metre = crate.width / 10;
constexpr float tick_rate = ticks_per_second;
constexpr int sub_steps = 2;
constexpr int velocity_iterations = 8;
constexpr int position_iterations = 4;
constexpr float rolling_drag = 1.2F;  // Without it a lone fruit would roll for ever.

b2Vec2 in_metres(Vec2 units) {
    return {units.x / units_per_metre, units.y / units_per_metre};
}

Vec2 in_units(b2Vec2 metres) {
    return Vec2{metres.x, metres.y} * units_per_metre;
}

b2Vec2 gravity_with(float pull) {
    return in_metres(Vec2{pull, 1} * (gravity * tick_rate * tick_rate));
}

void attach(b2Body& body, const b2Shape& shape, Material material) {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.friction = material.friction;
    fixture.restitution = material.bounce;
    body.CreateFixture(&fixture);
}

/// Each wall is a slab larger than the crate, so that no squeeze can push a fruit through it.
void add_walls(b2World& world) {
    const b2BodyDef fixed;
    b2Body& walls = *world.CreateBody(&fixed);
    const Box room = united(crate, crate.moved({0, -headroom}));
    const b2Vec2 half = in_metres(room.size());
    for (const Vec2 side : {Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1}}) {
        const Vec2 centre = room.centre() + Vec2{side.x * room.width, side.y * room.height} * 1.5F;
        b2PolygonShape slab;
        slab.SetAsBox(half.x, half.y, in_metres(centre), 0);
        attach(walls, slab, wall_material);
    }
}

}  // namespace

Motion Ball::motion() const {
    return {.at = in_units(body_->GetPosition()),
            .velocity = in_units(body_->GetLinearVelocity()) / tick_rate,
            .angle = body_->GetAngle(),
            .spin = body_->GetAngularVelocity() / tick_rate};
}

void Ball::resize(float radius) {
    b2Fixture& fixture = *body_->GetFixtureList();
    fixture.GetShape()->m_radius = radius / units_per_metre;
    // Mass goes by radius, not by area, which keeps every pair within the 10:1 that Box2D can stack.
    fixture.SetDensity(units_per_metre / radius);
    body_->ResetMassData();
    body_->SetAwake(true);
}

Physics::Physics() : world_(std::make_unique<b2World>(gravity_with(0))) {
    add_walls(*world_);
}

Physics::~Physics() = default;

Ball Physics::add(const Motion& motion, float radius) {
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = in_metres(motion.at);
    definition.linearVelocity = in_metres(motion.velocity * tick_rate);
    definition.angle = motion.angle;
    definition.angularVelocity = motion.spin * tick_rate;
    definition.angularDamping = rolling_drag;
    Ball ball(world_->CreateBody(&definition));
    b2CircleShape circle;
    circle.m_radius = radius / units_per_metre;
    attach(*ball.body_, circle, fruit_material);
    ball.resize(radius);
    return ball;
}

void Physics::remove(Ball ball) {
    world_->DestroyBody(ball.body_);
}

void Physics::set_pull(float pull) {
    world_->SetGravity(gravity_with(pull));
    for (b2Body* body = world_->GetBodyList(); body != nullptr; body = body->GetNext()) body->SetAwake(true);
}

void Physics::tick() {
    for (int step = 0; step < sub_steps; ++step) {
        world_->Step(1 / (tick_rate * sub_steps), velocity_iterations, position_iterations);
    }
}

}  // namespace arcade::fruit
