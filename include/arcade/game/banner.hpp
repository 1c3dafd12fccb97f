#pragma once

#include "arcade/game/view.hpp"

namespace arcade::game {

/// A headline that pops up over the field and fades: "Level 2".
class Banner {
public:
    /// `key` names a phrase, and `value` fills its `{}` if it has one.
    void show(std::string_view key, gfx::Color color, std::string value = {}, int ticks = 90);
    void tick();

    /// Centred in `area`, with letters as tall as it.
    void draw(const gfx::Canvas& canvas, const Frame& frame, Box area) const;

private:
    std::string_view key_;
    std::string value_;
    gfx::Color color_;
    float age_ = 0;
    float life_ = 0;
};

}  // namespace arcade::game
