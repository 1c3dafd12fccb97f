#include "arcade/store/sent_file.hpp"
#include "store/seal.hpp"
#include "support/rig.hpp"
#include "support/scratch_folder.hpp"

namespace arcade::testing {
namespace {

/// A run of one mode in a fresh store, and its hash at every tick.
struct Played {
    explicit Played(GameMode played, int ticks) {
        const shell::Run& run = rig.start(played.game->id, played.mode->id);
        UnevenPlayer player(run.simulation(), 8, run.plan().spec.seats);
        hashes.push_back(run.simulation().hash());
        while (run.simulation().ticks() < ticks && !run.is_over()) {
            rig.tick(player.decide());
            hashes.push_back(run.simulation().hash());
        }
        rig.save();
        recording = rig.store.recording(run.id()).value();
    }

    ScratchFolder folder;
    Rig rig{folder.path(), 8};
    std::vector<std::string> hashes;
    store::Recording recording;
};

}  // namespace

TEST_CASE("Seeking at random, forward and back, always meets the hash of plain playback") {
    const GameMode mode = GENERATE(from_range(all_modes()));
    INFO(mode.name());
    Played played(mode, 40 * ticks_per_second);
    shell::Playback playback(played.rig.run().host(), store::read_sent(store::sent_bytes(played.recording)));
    Random random(3);
    sound::Cues cues;
    for (int seek = 0; seek < 40; ++seek) {
        const int length = static_cast<int>(played.hashes.size());
        const std::int64_t wanted =
            seek % 2 == 0 ? random.below(length + 20) - 10 : playback.tick() + random.below(60) - 30;
        playback.seek(wanted);
        REQUIRE(playback.tick() == std::clamp<std::int64_t>(wanted, 0, length - 1));
        for (int steps = random.below(20); steps >= 0; --steps, playback.step(cues))
            REQUIRE(playback.game().simulation().hash() ==
                    played.hashes.at(static_cast<std::size_t>(playback.tick())));
    }
}

TEST_CASE("A run that is taken over has a whole log, earns nothing, and leaves the first as it was") {
    const GameMode mode = GENERATE(from_range(all_modes()));
    INFO(mode.name());
    Played played(mode, 10 * ticks_per_second);
    Rig& rig = played.rig;
    const auto totals = rig.store.counts(mode.game->id)["ticks-played"].total;
    const auto source = std::make_shared<shell::Watchable>(rig.parts.replays.find(rig.run()).value());
    game::Replay replay(*mode.game, played.recording.run.plan.spec, played.recording.log,
                        played.recording.run.state.ticks);
    const std::int64_t from = replay.length() / 2;
    auto moment = replay.at(from);
    rig.ask(shell::request::TakeOver{source, std::move(moment.simulation), replay.log_until(from)});
    REQUIRE(rig.run().simulation().hash() == played.hashes.at(static_cast<std::size_t>(from)));
    for (int tick = 0; tick < 90; ++tick) rig.tick(Input{.held = {Action::fire}, .move = {1, 0}});
    rig.save();

    CHECK_FALSE(rig.run().ranks());
    CHECK(rig.store.counts(mode.game->id)["ticks-played"].total == totals);
    CHECK(game::replayed(*mode.game, rig.run().plan().spec, rig.store.log(rig.run().id()),
                         store::most_sent_ticks)
              ->hash() == rig.run().simulation().hash());
    CHECK(rig.store.recording(played.recording.run.id).value().log == played.recording.log);
}

TEST_CASE("What ends a run is ringed to the last tick, and the timeline marks the death") {
    using Mode = std::pair<const char*, const char*>;
    const auto [game, mode] =
        GENERATE(Mode{"plane", "classic"}, Mode{"plane", "arcade"}, Mode{"fruit", "classic"},
                 Mode{"snake", "classic"}, Mode{"snake", "maze"}, Mode{"brick", "classic"},
                 Mode{"brick", "levels"}, Mode{"thunder", "campaign"}, Mode{"thunder", "boss-rush"});
    CAPTURE(game, mode);
    const ScratchFolder folder;
    Rig rig(folder.path(), 4);
    rig.start(game, mode);
    rig.lose();
    REQUIRE(rig.run().simulation().outcome() == Outcome::lost);
    shell::Playback playback(rig.run().host(), rig.store.recording(rig.run().id()).value());
    game::Replay& replay = playback.replay();
    replay.index_to(replay.length());
    CHECK(replay.marks().back().kind == game::Replay::Mark::Kind::death);
    CHECK(replay.marks().back().tick == replay.length());
    for (int before = 0; before < 15; ++before) {
        CAPTURE(before);
        REQUIRE(replay.culprit_at(replay.length() - before));
    }
    CHECK_FALSE(replay.culprit_at(replay.length() - game::Replay::ending_ticks - 1));
}

TEST_CASE("A sent file that is changed and sealed again is refused, or plays without harm") {
    const GameMode mode = GENERATE(from_range(all_modes()));
    Played played(mode, 3 * ticks_per_second);
    Random random(6);
    const auto scramble = [&](std::string& bytes, std::size_t from) {
        bytes.at(from + random.next() % (bytes.size() - from)) = static_cast<char>(random.below(256));
    };
    int opened = 0;
    for (int round = 0; round < 24; ++round) {
        store::Recording forged = played.recording;
        RunSpec& spec = forged.run.plan.spec;
        if (round % 3 == 0) scramble(forged.log.front(), 0);
        if (round % 3 == 1) spec.start = played.rig.run().simulation().start_point();
        if (round % 3 == 1 && !spec.start.empty()) scramble(spec.start, 0);
        std::string bytes = store::sent_bytes(forged);
        if (round % 3 == 2) scramble(bytes, 100);
        write_file(played.folder / "forged.arcade5", store::sealed(bytes));
        const auto run = played.rig.parts.replays.open(played.folder / "forged.arcade5");
        if (!run || run->recording.run.plan.spec.revision != mode.game->revision) continue;
        ++opened;
        shell::Playback playback(*run->host, run->recording);
        playback.seek(store::most_sent_ticks);
        REQUIRE(playback.tick() <= std::max<std::int64_t>(0, run->recording.run.state.ticks));
    }
    CHECK(opened >= 8);
}

}  // namespace arcade::testing
