#include "arcade/game/replay.hpp"

#include "arcade/core/command_log.hpp"

namespace arcade::game {

std::unique_ptr<Simulation> replayed(const Descriptor& game, const RunSpec& spec,
                                     std::span<const std::string> log, std::int64_t most_ticks) {
    if (spec.revision != game.revision) throw std::runtime_error("it was played under other rules");
    auto simulation = game.start(spec);
    for (LogReader reader(log); const auto command = reader.next();) {
        if (simulation->ticks() == most_ticks || !simulation->tick(*command))
            throw std::runtime_error("its log goes on after its end");
    }
    return simulation;
}

}  // namespace arcade::game
