#include <ctime>
#include <print>

#include "support/rig.hpp"
#include "support/scratch_folder.hpp"

namespace arcade::testing {
namespace {

constexpr std::int64_t half_an_hour = std::int64_t{30} * 60 * ticks_per_second;
constexpr std::int64_t five_hours = 10 * half_an_hour;
constexpr double frame_ms = 1000.0 / ticks_per_second;

double processor_ms() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// The pilot's commands up to the largest state of a run's first half hour.
std::vector<Command> play_to_largest_state(game::Simulation& simulation) {
    const game::Pilot pilot = simulation.pilot();
    std::vector<Command> commands;
    std::pair<std::size_t, std::size_t> largest;  // Its size and tick.
    while (simulation.ticks() < half_an_hour && simulation.outcome() == Outcome::undecided) {
        if (commands.size() % ticks_per_second == 0)
            largest = std::max(largest, {simulation.save().size(), commands.size()});
        simulation.tick(commands.emplace_back(pilot()));
    }
    commands.resize(std::max<std::size_t>(largest.second, ticks_per_second));
    return commands;
}

/// Lengthens the kept run's log to `ticks` with a restless mouse, since few modes can be made to last for
/// hours.
void lengthen(const std::filesystem::path& folder, std::int64_t ticks) {
    constexpr int piece_ticks = 10 * ticks_per_second;
    store::Store store(folder);
    store::StoredRun row = store.kept_runs().at(0);
    const auto plan = std::make_shared<const store::RunPlan>(row.plan);
    Random random(1);
    for (LogWriter log; row.state.ticks < ticks;) {
        for (int tick = 0; tick < piece_ticks; ++tick)
            log.add(Input{.pointer = Vec2{random.between(0, 40), 0}});
        ++row.state.saves;
        row.state.ticks += piece_ticks;
        store.save_run({row.id, plan, row.state, row.state.ticks - piece_ticks, log.take_piece()});
        store.finish_writing();
    }
}

/// From opening the data file, through the menu, to the continued run's view.
double ms_to_continue(const std::filesystem::path& folder) {
    const auto start = std::chrono::steady_clock::now();
    Rig rig(folder);
    REQUIRE(rig.continue_latest().simulation().ticks() > 0);
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// Processor time of all threads, for each tick, over the same play with nothing kept.
double ms_of_saving(Rig& rig, const std::vector<Command>& commands) {
    game::Game unkept(rig.run().simulation().copy());
    sound::Cues cues;
    const double start = processor_ms();
    for (const Command& command : commands) {
        unkept.tick(command, cues);
        cues.clear();
    }
    const double middle = processor_ms();
    for (const Command& command : commands) {
        rig.tick(command);
        rig.store.finish_writing();  // In real play no save is passed over for the last one being under way.
    }
    rig.save();
    return (processor_ms() - middle - (middle - start)) / static_cast<double>(commands.size());
}

}  // namespace

TEST_CASE("Continuing is quick however long the run, and saving costs a frame next to nothing",
          "[.benchmark]") {
    std::print("{:18} {:>8} {:>8} {:>10} {:>8} {:>6} {:>10}\n", "", "minutes", "state kB", "30 min, ms",
               "5 h, ms", "ratio", "saving, %");
    for (const GameMode played : all_modes()) {
        const ScratchFolder short_run;
        const ScratchFolder long_run;
        std::optional<Rig> rig(std::in_place, short_run.path(), 77);
        const auto commands =
            play_to_largest_state(*rig->start(played.game->id, played.mode->id).simulation().copy());
        const double saving = 100 * ms_of_saving(*rig, commands) / frame_ms;
        const double kilobytes = static_cast<double>(rig->run().simulation().save().size()) / 1000;
        rig.reset();
        lengthen(short_run.path(), half_an_hour);
        std::filesystem::copy(short_run.path(), long_run.path());
        lengthen(long_run.path(), five_hours);

        std::array<double, 15> shorts{};
        std::array<double, 15> longs{};
        for (std::size_t round = 0; round < shorts.size(); ++round) {
            shorts.at(round) = ms_to_continue(short_run.path());
            longs.at(round) = ms_to_continue(long_run.path());
        }
        std::ranges::sort(shorts);
        std::ranges::sort(longs);
        std::print("{:18} {:8.1f} {:8.1f} {:10.1f} {:8.1f} {:6.2f} {:10.3f}\n", played.name(),
                   static_cast<double>(commands.size()) / 60 / ticks_per_second, kilobytes, shorts[7],
                   longs[7], longs[7] / shorts[7], saving);
        CHECK(shorts[7] <= 100);
        CHECK(longs[7] <= 2 * shorts[7]);
        CHECK(saving < 2);
    }
}

}  // namespace arcade::testing
