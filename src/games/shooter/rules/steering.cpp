#include "games/shooter/rules/steering.hpp"

namespace arcade::shooter {

Vec2 steered(Vec2 from, const Input& input, const Steering& steering) {
    // A ship that cannot climb loses no speed to an up or down key.
    const Vec2 push{input.move.x, steering.bounds.height > 0 ? input.move.y : 0};
    const Vec2 step = input.pointer
                          ? limited(steering.bounds.nearest(*input.pointer) - from, steering.pointer_speed)
                          : limited(push, 1) * steering.key_speed;
    return steering.bounds.nearest(from + step + input.drag);
}

}  // namespace arcade::shooter
