#pragma once

#include "games/fruit/lobby/draft.hpp"

namespace arcade::fruit {

/// Shows the whole of a draft's selected picture with its crop lit, and lets the player move and zoom that.
/// A pointer drags it. Keys and pads press the target `crop` to take hold of it, and again to let go.
class Cropper {
public:
    explicit Cropper(Draft& draft) : draft_(draft) {}

    void draw(const ui::Page& page, Box box, const Picture& picture);

    [[nodiscard]] bool is_held_by_keys() const { return is_held_by_keys_; }
    /// Whether it was held.
    bool let_go();

    void nudge(Vec2 toward);
    /// Positive is in.
    void zoom(int steps);
    void point(const PointerEvent& event);

    /// Once the crop has been left alone for a moment, its changes are saved.
    void tick();
    [[nodiscard]] bool is_settling() const { return ticks_to_settle_ > 0; }

private:
    struct Drag {
        std::int64_t finger;
        Vec2 to_centre;  ///< From the pointer to the crop's centre, in shares of the picture.
    };

    void reframe(Crop crop);

    Draft& draft_;
    Box shown_;  ///< Where the picture was last drawn.
    std::optional<Drag> drag_;
    bool is_held_by_keys_ = false;
    int ticks_to_settle_ = 0;
};

}  // namespace arcade::fruit
