#pragma once

#include "arcade/game/replay.hpp"
#include "arcade/ui/page.hpp"

namespace arcade::shell {

/// The target `timeline`, with the replay's marks and a knob at `tick`. A pointer drags it, and left and
/// right move it by a few seconds.
void draw_timeline(const ui::Page& page, Box box, const game::Replay& replay, std::int64_t tick,
                   const std::function<void(std::int64_t)>& go_to);

}  // namespace arcade::shell
