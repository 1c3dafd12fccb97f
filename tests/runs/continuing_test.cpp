#include "arcade/game/replay.hpp"
#include "support/rig.hpp"
#include "support/scratch_folder.hpp"

namespace arcade::testing {
namespace {

constexpr int minute = 60 * ticks_per_second;

/// What a run has left behind: on the results, in the records and among the totals.
nlohmann::json legacy_of(Rig& rig) {
    rig.save();
    const shell::Run& run = rig.run();
    nlohmann::json legacy{{"hash", run.simulation().hash()},
                          {"outcome", run.simulation().outcome()},
                          {"entries", rig.store.recent_scores(run.selection().table(), 10)}};
    for (const game::Figure& figure : run.view().summary()) legacy["figures"].push_back(figure.value);
    for (const auto& [tally, count] : rig.store.counts(run.plan().spec.game))
        legacy[tally] = {count.total, count.best};
    return legacy;
}

std::vector<Command> play_unevenly(Rig& rig, int ticks) {
    const game::Simulation& simulation = rig.run().simulation();
    UnevenPlayer player(simulation, rig.run().plan().spec.seed, rig.run().plan().spec.seats);
    std::vector<Command> commands;
    while (simulation.ticks() < ticks && !rig.run().is_over())
        rig.tick(commands.emplace_back(player.decide()));
    return commands;
}

}  // namespace

TEST_CASE("Every mode's simulation is a value") {
    const auto [game, mode] = GENERATE(from_range(all_modes()));
    require_a_value(*game, game::spec_for(*game, mode->id, {}, 1207), 2 * minute);
}

TEST_CASE("A run that is left or killed at random ticks ends as an unbroken one does") {
    const GameMode played = GENERATE(from_range(all_modes()));
    INFO(played.name());
    const ScratchFolder first_folder;
    Rig unbroken(first_folder.path(), 31);
    unbroken.start(played.game->id, played.mode->id);
    const std::vector<Command> commands = play_unevenly(unbroken, 2 * minute);

    const ScratchFolder folder;
    std::optional<Rig> broken(std::in_place, folder.path(), 31);
    broken->start(played.game->id, played.mode->id);
    Random random(5);
    const int mean_stretch = 1 + static_cast<int>(commands.size()) / 8;
    int breaks = 0;
    for (std::int64_t tick = 0; tick < std::ssize(commands); tick = broken->run().simulation().ticks()) {
        broken->tick(commands.at(static_cast<std::size_t>(tick)));
        broken->store.finish_writing();
        if (broken->run().is_over() || breaks > 20 || random.below(mean_stretch) != 0) continue;
        const bool is_killed = ++breaks % 2 == 0;
        if (!is_killed) broken->ask(shell::request::Menu{});
        if (is_killed || random.chance(0.5F)) broken.emplace(folder.path());
        const std::int64_t lost = tick + 1 - broken->continue_latest().simulation().ticks();
        REQUIRE(lost <= (is_killed ? ticks_per_second : 0));
    }
    REQUIRE(breaks >= 2);
    CHECK(legacy_of(*broken) == legacy_of(unbroken));

    const shell::Run& run = broken->run();
    CHECK(game::replayed(*played.game, run.plan().spec, broken->store.log(run.id()), std::int64_t{2} * minute)
              ->hash() == run.simulation().hash());
}

TEST_CASE("A run whose saved state is damaged comes back from its log") {
    const ScratchFolder folder;
    std::optional<Rig> rig(std::in_place, folder.path());
    rig->start("plane", "arcade");
    rig->play_up_to(500);
    const std::string hash = rig->run().simulation().hash();
    store::StoredRun row = rig->store.kept_runs().at(0);
    row.state.saved.at(row.state.saved.size() / 2) ^= 1;
    ++row.state.saves;
    rig->store.save_run(
        {row.id, std::make_shared<const store::RunPlan>(row.plan), row.state, row.state.ticks});

    rig.emplace(folder.path());
    CHECK(rig->continue_latest().simulation().hash() == hash);
}

TEST_CASE("A run whose row loses its last page comes back from its log") {
    const ScratchFolder folder;
    std::optional<Rig> rig(std::in_place, folder.path());
    rig->start("fruit", "classic");
    rig->play_until(
        [](const game::Simulation& now) { return now.ticks() % 60 == 0 && now.start_point().size() > 3500; });
    const std::string hash = rig->run().simulation().hash();
    const std::string saved = rig->run().simulation().save();
    rig.reset();
    std::string bytes = read_file(folder / "arcade5.db");
    constexpr std::size_t page = 4096;
    bytes.replace(bytes.find(saved.substr(saved.size() - 40)) / page * page, page, page, '\0');
    write_file(folder / "arcade5.db", bytes);

    rig.emplace(folder.path());
    CHECK(rig->continue_latest().simulation().hash() == hash);
}

TEST_CASE("A long run of other rules goes on from its latest start point, and its entry never falls") {
    const GameMode played =
        GENERATE(filter([](GameMode each) { return each.mode->is_long; }, from_range(all_modes())));
    INFO(played.name());
    const ScratchFolder folder;
    std::optional<Rig> rig(std::in_place, folder.path());
    const std::string first_place =
        rig->start(played.game->id, played.mode->id).simulation().place(rig->parts.language);
    rig->play_until([&](const game::Simulation& now) {
        return now.ticks() % 200 == 0 && now.score() > 0 && now.place(rig->parts.language) != first_place;
    });
    const std::string place = rig->run().simulation().place(rig->parts.language);
    store::StoredRun row = rig->store.kept_runs().at(0);
    --row.plan.spec.revision;
    ++row.state.saves;
    rig->store.save_run({row.id, std::make_shared<const store::RunPlan>(row.plan), row.state});

    rig.emplace(folder.path());
    const Score promised = rig->parts.kept.latest()->score();
    const shell::Run& run = rig->continue_latest();
    CHECK(run.simulation().ticks() == 0);
    CHECK(run.simulation().score() == promised);
    CHECK(run.simulation().place(rig->parts.language) == place);
    CHECK(rig->store.best(run.selection().table()) == row.state.score);
    CHECK(rig->store.kept_runs().size() == 1);
}

}  // namespace arcade::testing
