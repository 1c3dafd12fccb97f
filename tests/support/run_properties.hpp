#pragma once

#include <nlohmann/json.hpp>

#include "arcade/core/random.hpp"
#include "arcade/game/descriptor.hpp"
#include "arcade/game/game.hpp"
#include "support/catch.hpp"
#include "support/sketchpad.hpp"

// What must hold of every mode of every game.
namespace arcade::testing {

/// Plays as the pilot does, but with spells of flailing in every seat, so that runs also meet mistakes and
/// deaths. It plays on after a win.
class UnevenPlayer {
public:
    UnevenPlayer(const game::Simulation& simulation, std::uint64_t seed, std::size_t seats = 1)
        : simulation_(simulation), pilot_(simulation.pilot()), random_(seed, Stream::pilot), seats_(seats) {}

    Command decide() {
        Command command = simulation_.outcome() == Outcome::undecided ? pilot_() : Command{};
        if (random_.below(900) == 0) flailing_ = random_.below(90);
        flailing_ = std::max(0, flailing_ - 1);
        for (std::size_t seat = flailing_ > 0 ? 0 : 1; seat < seats_; ++seat)
            command.seats.at(seat) = flail();
        command.plays_on = simulation_.outcome() == Outcome::won;
        return command;
    }

private:
    Input flail() {
        Input input;
        if (random_.chance(0.2F)) input.pressed.add(static_cast<Action>(random_.below(action_count)));
        input.held = input.pressed;
        input.move.x = random_.between(-1, 1);
        input.move.y = random_.between(-1, 1);
        input.tilt = random_.between(-6, 6);
        if (random_.chance(0.3F)) input.pointer = simulation_.field() * random_.between(-0.1F, 1.1F);
        return input;
    }

    const game::Simulation& simulation_;
    game::Pilot pilot_;
    Random random_;
    std::size_t seats_;
    int flailing_ = 0;
};

[[nodiscard]] inline std::map<std::string_view, std::int64_t> tallies_of(const game::Simulation& simulation) {
    Tallies tallies;
    simulation.tally(tallies);
    std::map<std::string_view, std::int64_t> counts;
    for (const Tally& tally : tallies) counts[tally.id] = tally.count;
    return counts;
}

/// All that the shell or a player could tell of a run.
[[nodiscard]] inline nlohmann::json account_of(const game::Game& game, const lang::Language& language) {
    const game::Simulation& simulation = game.simulation();
    nlohmann::json account{{"hash", simulation.hash()},         {"ticks", simulation.ticks()},
                           {"score", simulation.score()},       {"outcome", simulation.outcome()},
                           {"detail", simulation.detail()},     {"place", simulation.place(language)},
                           {"start", simulation.start_point()}, {"may go on", simulation.can_keep_playing()},
                           {"tallies", tallies_of(simulation)}, {"music", game.view().music()}};
    const auto [deaths, bosses, levels] = simulation.milestones();
    account["milestones"] = {deaths, bosses, levels};
    for (const game::Figure& figure : game.view().summary()) account["figures"].push_back(figure.value);
    return account;
}

/// Plays `spec` for up to `ticks`. At random ticks it is copied, and also saved and loaded. Both twins, each
/// with a new view and pilot, must then play on exactly as it does; and its start point must start a run.
inline void require_a_value(const game::Descriptor& descriptor, const RunSpec& spec, int ticks) {
    const lang::Language language("en");
    game::Game original(descriptor.start(spec));
    const game::Simulation& simulation = original.simulation();
    UnevenPlayer player(simulation, spec.seed, spec.seats);
    Random random(spec.seed, Stream::cosmetic);
    Sketchpad sketchpad;
    sound::Cues cues;

    for (int rounds_after_the_end = 0; simulation.ticks() < ticks && rounds_after_the_end < 2;) {
        INFO(spec.game << " " << spec.mode << ", seed " << spec.seed << ", from tick " << simulation.ticks());
        std::array twins{game::Game(simulation.copy()->copy()), [&] {
                             auto loaded = descriptor.start(spec);
                             loaded->load(simulation.save());
                             return game::Game(std::move(loaded));
                         }()};
        for (game::Game& twin : twins) {
            REQUIRE(account_of(twin, language) == account_of(original, language));
            twin.view().draw(sketchpad.canvas(simulation.field()), {language});
            std::ignore = twin.view().hud({language});
            std::ignore = twin.autoplay();
        }
        RunSpec later = spec;
        later.start = simulation.start_point();
        if (!later.start.empty()) REQUIRE(descriptor.start(later)->outcome() == Outcome::undecided);

        const auto tallies = tallies_of(simulation);
        const std::string hash = simulation.hash();
        bool has_moved = false;
        for (int left = 1 + random.below(400); left > 0; --left) {
            const Command command = player.decide();
            has_moved = original.tick(command, cues) || has_moved;
            for (game::Game& twin : twins) twin.tick(command, cues);
            cues.clear();
        }
        for (const game::Game& twin : twins)
            REQUIRE(account_of(twin, language) == account_of(original, language));
        for (const auto& [tally, count] : tallies_of(simulation)) REQUIRE(count >= tallies.at(tally));
        REQUIRE((simulation.hash() != hash) == has_moved);
        rounds_after_the_end += has_moved ? 0 : 1;
    }
}

}  // namespace arcade::testing
