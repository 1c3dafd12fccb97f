#include "arcade/game/simulation.hpp"

#include "arcade/core/identity.hpp"

namespace arcade::game {

std::string Simulation::hash() const {
    return hash_of(save());
}

}  // namespace arcade::game
