#pragma once

#include "games/plane/rules/arcade/arcade.hpp"
#include "games/shooter/pilot/sight.hpp"

namespace arcade::plane::arcade_mode {

struct Skill {
    int reaction_ticks;  ///< It sees the field as it was this long ago,
    int thinking_ticks;  ///< changes its mind at most this often,
    float misjudgement;  ///< and is wrong about its own place by up to this much each way.
};

/// Stand-ins for a great player and a typical one, by which the mode is tuned.
inline constexpr Skill great_skill{12, 1, 0};
inline constexpr Skill typical_skill{24, 12, 21};

/// The computer player of the arcade mode. It flies by keys, and supposes that all it saw has flown straight
/// on.
class Pilot {
public:
    explicit Pilot(const Arcade& rules, Skill skill = great_skill);

    [[nodiscard]] Input decide();

private:
    struct Sight : shooter::Sight {
        void take_in(const Arcade& rules);
    };

    const Arcade& rules_;
    Skill skill_;
    shooter::Dodger dodger_;
    shooter::DelayedSight<Sight> sight_{skill_.reaction_ticks};
    Random errors_{0, Stream::pilot};
    int ticks_ = 0;
    shooter::Plan plan_;
};

}  // namespace arcade::plane::arcade_mode
