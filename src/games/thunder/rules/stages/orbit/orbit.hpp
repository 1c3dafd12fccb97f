#pragma once

#include "games/thunder/rules/stage.hpp"

namespace arcade::thunder::orbit {

[[nodiscard]] std::span<const Wave> waves();
[[nodiscard]] std::span<const Encounter> encounters();

}  // namespace arcade::thunder::orbit
