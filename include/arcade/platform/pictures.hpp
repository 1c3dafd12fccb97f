#pragma once

#include "arcade/gfx/picture_codec.hpp"

namespace arcade::platform {

[[nodiscard]] const gfx::PictureCodec& picture_codec();

}  // namespace arcade::platform
