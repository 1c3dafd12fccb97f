#pragma once

#include "arcade/game/descriptor.hpp"

/// The example of docs/adding-a-game.md: catch falling stars in a basket, and miss no more than two.
namespace arcade::catcher {

[[nodiscard]] game::Descriptor descriptor();

}  // namespace arcade::catcher
