#pragma once

#include "arcade/gfx/bands.hpp"
#include "platform/art/tracing.hpp"

namespace arcade::platform::art {

/// Paints a band that is still clear, in premultiplied colours.
void fill(std::span<const Layer> layers, gfx::Band band);

}  // namespace arcade::platform::art
