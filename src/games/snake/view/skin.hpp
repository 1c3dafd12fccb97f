#pragma once

#include <array>
#include <string>

#include "arcade/gfx/color.hpp"

namespace arcade::snake {

/// How one seat's snake looks. Each has a pattern of its own, so colour is never all that tells them apart.
struct Skin {
    std::string_view id;
    gfx::Color rim;
    gfx::Color shade;
    gfx::Color base;
    gfx::Color light;

    [[nodiscard]] std::string art(std::string_view part) const {
        return std::string("snake/skins/").append(id).append("/").append(part);
    }
    [[nodiscard]] std::string name_phrase() const { return std::string("snake.skin.").append(id); }
};

inline constexpr std::array skins{
    Skin{"diamond", gfx::rgb(0x1f1a5e), gfx::rgb(0x4548d2), gfx::rgb(0x5867ee), gfx::rgb(0x7088fa)},
    Skin{"tiger", gfx::rgb(0x5a2408), gfx::rgb(0xe06a12), gfx::rgb(0xf98a1e), gfx::rgb(0xffab40)},
    Skin{"polka", gfx::rgb(0x5e123f), gfx::rgb(0xd63f8c), gfx::rgb(0xf05ca6), gfx::rgb(0xff82be)},
    Skin{"arrow", gfx::rgb(0x2c3446), gfx::rgb(0xb4c0d4), gfx::rgb(0xdde5f0), gfx::rgb(0xfafcff)},
    Skin{"star", gfx::rgb(0x120e1c), gfx::rgb(0x2f2942), gfx::rgb(0x433b5c), gfx::rgb(0x595078)},
    Skin{"wave", gfx::rgb(0x4d0a14), gfx::rgb(0xb01c2c), gfx::rgb(0xd62f38), gfx::rgb(0xee5048)},
};

}  // namespace arcade::snake
