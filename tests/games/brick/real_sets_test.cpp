#include <chrono>
#include <cstdlib>
#include <print>

#include "games/brick/lobby/lobby.hpp"
#include "games/brick/pilot/pilot.hpp"
#include "level_play.hpp"
#include "support/fake_services.hpp"
#include "support/scratch_folder.hpp"

namespace arcade::brick {
namespace {

const char* const copy_of_sets = std::getenv("ARCADE_DEBIAN_SETS");
const std::filesystem::path debian_sets =
    copy_of_sets != nullptr ? copy_of_sets : "/usr/share/games/lbreakouthd/levels";

/// What is wrong with a ball's place, if anything.
std::string_view fault_of(const Ball& ball, const Board& board) {
    const Circle core{ball.at, ball.radius - 0.05F};
    const Box bounds = core.bounds();
    const bool is_inside = bounds.x >= 0 && bounds.y >= 0 && bounds.right() <= Level::field.x;
    if (!is_inside) return "through a wall";
    for (const Vec2 corner : {bounds.corner(), Vec2{bounds.right(), bounds.y},
                              Vec2{bounds.x, bounds.bottom()}, bounds.corner() + bounds.size()}) {
        const auto cell = static_cast<std::size_t>(corner.y / Level::brick_size.y) * Level::columns +
                          static_cast<std::size_t>(corner.x / Level::brick_size.x);
        if (cell < Level::cells && board.at(cell).stands && overlaps(core, board.at(cell).box))
            return "inside a brick";
    }
    return {};
}

/// Lets the computer play for 60 s or to the level's end. A ball is stuck if it stays within its own width of
/// one place for 2 s.
std::string_view fault_in(const Level& level, std::uint64_t seed) {
    Levels game({.set = set_of({level}), .seed = seed, .start = {.lives = 1000}});
    Pilot<LevelsOutlook> pilot(game);
    std::vector<std::pair<Vec2, int>> last_moves;
    for (int tick = 0; tick < 3600 && game.phase() == Levels::Phase::playing; ++tick) {
        game.tick(pilot.decide());
        for (const LevelBall& ball : game.round().balls()) {
            if (const std::string_view fault = fault_of(ball, game.round().board()); !fault.empty())
                return fault;
            const auto id = static_cast<std::size_t>(ball.id);
            if (id >= last_moves.size()) last_moves.resize(id + 1, {{}, tick});
            auto& [place, since] = last_moves[id];
            if (ball.held_at || length(ball.at - place) > 2 * ball.radius) last_moves[id] = {ball.at, tick};
            if (tick - since > 120) return "stuck";
        }
    }
    return {};
}

/// Loads every set, and plays one level in every `step`.
void check_debian_sets(std::size_t step) {
    std::vector<std::filesystem::path> files(std::filesystem::directory_iterator(debian_sets), {});
    std::ranges::sort(files);
    std::size_t count = 0;
    int pictures = 0;
    for (const std::filesystem::path& file : files) {
        const auto levels = std::get<std::vector<Level>>(parse_levels(testing::read_file(file)));
        for (std::size_t index = 0; index < levels.size(); ++index) {
            pictures += Board(levels[index]).left() == 0 ? 1 : 0;
            if (++count % step != 0) continue;
            CAPTURE(file, index);
            CHECK_THAT(std::string(fault_in(levels[index], count)), Catch::Equals(""));
        }
    }
    CHECK(files.size() == 135);
    CHECK(count == 3420);
    CHECK(pictures == 22);
}

template <class Work>
double least_milliseconds(Work work) {
    std::chrono::duration<double, std::milli> least = std::chrono::hours(1);
    for (int attempt = 0; attempt < 15; ++attempt) {
        const auto start = std::chrono::steady_clock::now();
        work();
        least = std::min<decltype(least)>(least, std::chrono::steady_clock::now() - start);
    }
    return least.count();
}

}  // namespace

TEST_CASE("Debian's sets all load, and a sample of their levels plays soundly") {
    if (!std::filesystem::exists(debian_sets)) {
        WARN("lbreakouthd-data is not installed");
        return;
    }
    check_debian_sets(150);
}

TEST_CASE("Every level of Debian's sets plays soundly", "[.long][debian]") {
    check_debian_sets(1);
}

TEST_CASE("Loading takes time in proportion to size, and the list opens at once", "[.benchmark]") {
    const std::string largest = testing::read_file(debian_sets / "AllNighter");
    std::string tenfold = largest;
    for (int copy = 1; copy < 10; ++copy) tenfold += largest.substr(largest.find("Level:"));
    const auto load = [](const std::string& text) {
        return least_milliseconds(
            [&] { std::ignore = fingerprint_of(std::get<std::vector<Level>>(parse_levels(text))); });
    };
    const auto list = [](const std::vector<std::filesystem::path>& folders) {
        testing::FakeServices shell;
        return least_milliseconds([&] {
            BrickLobby lobby(shell.services, folders);
            lobby.open_chooser("levels", {}, "set");
            shell.compose();
            shell.close();
        });
    };
    std::print("largest set {:.2f} ms, ten times that {:.2f} ms; empty list {:.2f} ms, full list {:.2f} ms\n",
               load(largest), load(tenfold), list({}), list({debian_sets}));
}

}  // namespace arcade::brick
