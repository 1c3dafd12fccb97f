#include "arcade/game/composed_game.hpp"
#include "games/fruit/pilot/pilot.hpp"
#include "games/fruit/resume_point.hpp"
#include "games/fruit/view/view.hpp"

namespace arcade::fruit {
namespace {

/// The rules as `ComposedGame` builds and asks them.
class Session : public ThemedRules {
public:
    Session(const RunOptions& options, std::shared_ptr<const Theme> theme)
        : ThemedRules(setup_of(options), std::move(theme)) {}

    friend void tally_of(const Session& run, game::Tallies& tallies) {
        const Deeds& deeds = run.deeds();
        const auto wins_if = [&](bool counts) { return counts ? deeds.last_levels_made : 0; };
        tallies.insert(tallies.end(), {{"drops", deeds.drops},
                                       {"merges", deeds.merges},
                                       {"tilted-merges", deeds.tilted_merges},
                                       {"chain", deeds.longest_chain},
                                       {"wins", deeds.last_levels_made},
                                       {"classic-wins", wins_if(run.ladder().mode == "classic")},
                                       {"reverse-wins", wins_if(run.ladder().mode == "reverse")},
                                       {"vanishings", deeds.last_levels_merged}});
        for (const PictureSet& set : picture_sets) {
            if (!set.surprise_tally.empty())
                tallies.push_back({set.surprise_tally, wins_if(set.id == run.first_set_)});
        }
    }

private:
    std::string_view first_set_ = theme().set.id;  // The theme may change in play, and a tally may not fall.
};

nlohmann::json describe(const Session& rules) {
    auto fruits = nlohmann::json::array();
    for (const Fruit& fruit : rules.pile().fruits()) {
        fruits.push_back(
            {{"level", fruit.level}, {"x", fruit.now.at.x}, {"y", fruit.now.at.y}, {"r", fruit.radius}});
    }
    const Dropper& dropper = rules.dropper();
    return {{"held", dropper.held()},
            {"next", dropper.next()},
            {"held_x", dropper.shape().centre.x},
            {"ready", dropper.is_ready()},
            {"pull", rules.pile().pull()},
            {"ticks_over_line", rules.pile().ticks_over_line()},
            {"fruits", fruits}};
}

}  // namespace

std::unique_ptr<game::Game> start(const RunOptions& options, const std::shared_ptr<const Theme>& theme) {
    return std::make_unique<game::ComposedGame<Session, View, Pilot, describe>>(options, theme);
}

std::unique_ptr<game::Game> start(const RunOptions& options, const Theme& theme) {
    return start(options, std::make_shared<const Theme>(theme));
}

}  // namespace arcade::fruit
