#include "arcade/game/replay.hpp"
#include "arcade/store/sent_file.hpp"
#include "support/rig.hpp"
#include "support/scratch_folder.hpp"

// pinned.db holds one recorded run of each mode, and pinned.jsonl what `--verify` prints of it. The package
// checks play the same file on Windows and the web.
namespace arcade::testing {
namespace {

const std::filesystem::path pinned_folder = ARCADE_PINNED_RUNS;

std::string line_for(const RunSpec& spec, const game::Simulation& end) {
    const nlohmann::json line{{"game", spec.game},
                              {"mode", spec.mode},
                              {"score", end.score()},
                              {"ticks", end.ticks()},
                              {"hash", end.hash()}};
    return line.dump() + "\n";
}

}  // namespace

TEST_CASE("One recorded run of each mode still plays to its hash") {
    INFO("If the rules were meant to change, raise the game's revision and run test_runs '[.pin]'.");
    std::string lines;
    std::vector<std::string> modes;
    for (const store::Recording& recording : store::read_recordings(pinned_folder / "pinned.db")) {
        const store::StoredRun& run = recording.run;
        const RunSpec& spec = run.plan.spec;
        lines += line_for(spec, *game::replayed(*game::find_by_id(games::catalog(), spec.game), spec,
                                                recording.log, run.state.ticks));
        modes.push_back(spec.game + " " + spec.mode);
    }
    CHECK(lines == read_file(pinned_folder / "pinned.jsonl"));
    for (const GameMode mode : all_modes()) CHECK(std::ranges::count(modes, mode.name()) == 1);
}

TEST_CASE("A sent file of this format still opens and plays to its hash") {
    const store::Recording sent = store::read_sent_file(pinned_folder / "pinned.arcade5");
    const RunSpec& spec = sent.run.plan.spec;
    CHECK(game::replayed(*game::find_by_id(games::catalog(), spec.game), spec, sent.log, sent.run.state.ticks)
              ->hash() == sent.run.state.hash);
}

TEST_CASE("Record the pinned runs anew", "[.pin]") {
    const ScratchFolder folder;
    std::string lines;
    for (const auto [game, mode] : all_modes()) {
        // The last value of each option, which is the one that asks most of the rules: tilt, two people,
        // insane.
        Choices choices;
        for (const game::Option& option : mode->options) choices.emplace(option.id, option.values.back());
        if (choices.contains("rivals")) choices["rivals"] = "4";
        Rig rig(folder.path(), 2027);
        const shell::Run& run = rig.start(game->id, mode->id, choices);
        UnevenPlayer player(run.simulation(), 2027, run.plan().spec.seats);
        while (run.simulation().ticks() < std::int64_t{100} * ticks_per_second && !run.is_over())
            rig.tick(player.decide());
        rig.save();
        rig.store.end_run(run.id(), run.saves());
        lines += line_for(run.plan().spec, run.simulation());
    }
    std::filesystem::copy_file(folder / "arcade5.db", pinned_folder / "pinned.db",
                               std::filesystem::copy_options::overwrite_existing);
    write_file(pinned_folder / "pinned.jsonl", lines);
    write_file(pinned_folder / "pinned.arcade5",
               store::sent_bytes(store::read_recordings(folder / "arcade5.db").back()));
    CHECK(store::read_recordings(pinned_folder / "pinned.db").size() == all_modes().size());
}

}  // namespace arcade::testing
