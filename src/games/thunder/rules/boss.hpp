#pragma once

#include "games/shooter/rules/boss.hpp"
#include "games/thunder/rules/gun.hpp"

namespace arcade::thunder {

using shooter::BossState;
using Boss = shooter::Boss<Gun>;

inline constexpr shooter::BossRules boss_rules{.entry = {field_box.width / 2, -260},
                                               .station = {field_box.width / 2, 175},
                                               .arrival_speed = 2.8F,
                                               .top_speed = 4.5F,
                                               .sinking_speed = scroll_speed / 2,
                                               .beam_width = 26};

}  // namespace arcade::thunder
