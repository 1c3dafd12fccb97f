#include <array>

#include "games/thunder/rules/stage.hpp"
#include "games/thunder/rules/stages/coast/coast.hpp"

namespace arcade::thunder {

std::span<const Stage> campaign_stages() {
    static const std::array stages{Stage{"coast", coast::waves(), coast::encounters()}};
    return stages;
}

}  // namespace arcade::thunder
