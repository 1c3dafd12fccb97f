#pragma once

#include "games/plane/rules/arcade/arcade.hpp"
#include "games/shooter/rules/dodging.hpp"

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
    struct Sight {
        std::vector<shooter::Blip> threats;
        std::vector<shooter::Blip> targets;
        std::vector<shooter::Blip> prizes;
        std::vector<shooter::Beam> beams;
    };

    void take_in(Sight& sight) const;
    [[nodiscard]] Vec2 goal(const Sight& sight) const;

    const Arcade& rules_;
    Skill skill_;
    shooter::Dodger dodger_;
    std::vector<Sight> memory_;
    Random errors_{0, Stream::pilot};
    std::size_t ticks_ = 0;
    shooter::Plan plan_;
};

}  // namespace arcade::plane::arcade_mode
