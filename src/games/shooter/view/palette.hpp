#pragma once

#include "arcade/gfx/color.hpp"

namespace arcade::shooter {

inline constexpr gfx::Color ink = gfx::rgb(0x14122b);
inline constexpr gfx::Color gold = gfx::rgb(0xffd866);
inline constexpr gfx::Color alarm = gfx::rgb(0xff4d6a);
inline constexpr gfx::Color engine_smoke = gfx::rgb(0x5a5468).with_alpha(0.75F);

}  // namespace arcade::shooter
