#include "games/brick/rules/flight.hpp"

namespace arcade::brick {
namespace {

constexpr float rail_depth = 100;
/// A ball that bounces this often in one tick is in a slot of its own width, and slides along it instead.
constexpr int most_bounces = 4;
/// Bricks this near to the ball when it strikes one are struck together.
constexpr float together = 0.25F;
/// Rounding may leave a ball this far inside what it has just bounced off.
constexpr float rounding = 0.005F;

/// Flips the component that faces the surface most, and the other too if that is not enough to leave it.
Vec2 turned_away(Vec2 velocity, Vec2 normal) {
    if (dot(velocity, normal) >= 0) return velocity;
    const Vec2 sideways{-velocity.x, velocity.y};
    const Vec2 preferred = std::abs(normal.x) > std::abs(normal.y) ? sideways : -sideways;
    if (dot(preferred, normal) > 0) return preferred;
    return dot(velocity, normal) < dot(preferred, normal) ? -velocity : -preferred;
}

Contact bounce(Ball& ball, Surface surface, Vec2 normal) {
    const Vec2 incoming = ball.velocity;
    ball.velocity = turned_away(incoming, normal);
    return {
        .surface = surface, .point = ball.at - normal * ball.radius, .normal = normal, .incoming = incoming};
}

/// The ball turns by `normal` alone, however many bricks it is touching.
void strike_bricks(Ball& ball, Vec2 motion, Vec2 normal, Wall& wall, const Flight::OnContact& on_contact) {
    Contact contact = bounce(ball, Surface::brick, normal);
    const Circle reach{ball.at, ball.radius + together};
    for (const std::size_t index : wall.within(reach.bounds())) {
        const Box box = wall.bricks()[index].box;
        contact.brick = index;
        contact.point = box.nearest(reach.centre);
        if (overlaps(reach, box) && dot(motion, reach.centre - contact.point) < 0) on_contact(contact);
    }
}

}  // namespace

Flight::Flight(Vec2 field)
    : width_(field.x),
      rails_{{{-rail_depth, -rail_depth, rail_depth, field.y + 2 * rail_depth},
              {field.x, -rail_depth, rail_depth, field.y + 2 * rail_depth},
              {-rail_depth, -rail_depth, field.x + 2 * rail_depth, rail_depth}}} {}

void Flight::advance(Ball& ball, Wall& wall, Box paddle, const OnContact& on_contact) const {
    if (overlaps(Circle{ball.at, ball.radius - rounding}, paddle)) {
        const Vec2 way_out = way_out_of_paddle(ball.circle(), paddle);
        ball.at += way_out;
        on_contact(bounce(ball, Surface::paddle, normalized(way_out)));
    }
    float time_left = 1;
    for (int bounces = 0; bounces <= most_bounces; ++bounces) {
        const Vec2 motion = Vec2{bounces < most_bounces ? ball.velocity.x : 0, ball.velocity.y} * time_left;
        const std::optional<Obstacle> obstacle = first_obstacle(ball.circle(), motion, wall, paddle);
        ball.at += obstacle ? motion * obstacle->hit.time : motion;
        if (!obstacle) return;
        time_left *= 1 - obstacle->hit.time;
        if (obstacle->surface == Surface::brick) {
            strike_bricks(ball, motion, obstacle->hit.normal, wall, on_contact);
        } else {
            on_contact(bounce(ball, obstacle->surface, obstacle->hit.normal));
        }
    }
}

std::optional<Flight::Obstacle> Flight::first_obstacle(Circle ball, Vec2 motion, Wall& wall,
                                                       Box paddle) const {
    std::optional<Obstacle> first;
    const auto consider = [&](Surface surface, Box box) {
        const std::optional<Hit> hit = sweep(ball, motion, box);
        const bool is_approached = hit && dot(motion, hit->normal) < 0;
        if (is_approached && (!first || hit->time < first->hit.time)) first = Obstacle{surface, *hit};
    };
    for (const std::size_t index :
         wall.within(united(ball.bounds(), ball.moved(motion).bounds()).grown(together))) {
        consider(Surface::brick, wall.bricks()[index].box);
    }
    consider(Surface::paddle, paddle);
    for (const Box rail : rails_) consider(Surface::rail, rail);
    return first;
}

/// Past the nearer end if that is shortest and the rail leaves room; otherwise over or under.
Vec2 Flight::way_out_of_paddle(Circle ball, Box paddle) const {
    const Box barred = paddle.grown(ball.radius);
    const Vec2 exit{ball.centre.x < paddle.centre().x ? barred.x : barred.right(),
                    ball.centre.y <= paddle.centre().y ? barred.y : barred.bottom()};
    const Vec2 way = exit - ball.centre;
    const bool has_room = exit.x >= ball.radius && exit.x <= width_ - ball.radius;
    return has_room && std::abs(way.x) < std::abs(way.y) ? Vec2{way.x, 0} : Vec2{0, way.y};
}

}  // namespace arcade::brick
