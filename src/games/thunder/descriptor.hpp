#pragma once

#include "arcade/game/descriptor.hpp"

namespace arcade::thunder {

[[nodiscard]] game::Descriptor descriptor();

/// Throws if the options hold a resume point that makes no sense.
[[nodiscard]] std::unique_ptr<game::Game> start_run(const RunOptions& options);

}  // namespace arcade::thunder
