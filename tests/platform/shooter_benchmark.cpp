#include <ctime>
#include <format>
#include <print>

#include "arcade/platform/platform.hpp"
#include "games/plane/pilot/arcade/pilot.hpp"
#include "games/plane/view/arcade/view.hpp"
#include "games/thunder/pilot/pilot.hpp"
#include "games/thunder/view/view.hpp"
#include "support/catch.hpp"

namespace arcade::thunder {
namespace {

/// Milliseconds of processor time, which other programs do not inflate.
template <class Work>
double cost_of(Work work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// A run that is drawn in software into a 1280×720 window.
template <class Rules, class Painter>
struct Bench {
    template <class Setup>
    explicit Bench(const Setup& setup) : rules(setup) {}

    void tick(const Input& input) {
        cues.clear();
        rules.tick(input);
        view.tick(cues);
    }

    void draw() {
        list.clear();
        const gfx::Canvas canvas(list, window.text_metrics(), {1280, 720}, 1, false);
        view.draw(canvas.inside({424, 0, 432, 720}, Rules::field()), {language});
        window.present(list, false);
    }

    /// The cost of one tick and its frame.
    double play(const Input& input) {
        return cost_of([&] {
            tick(input);
            draw();
        });
    }

    platform::Platform window{{.headless = true, .size = gfx::PixelSize{1280, 720}}};
    lang::Language language{"en"};
    Rules rules;
    Painter view{rules};
    gfx::DrawList list;
    sound::Cues cues;
};

void print_frame_times(std::string_view name, std::vector<double> frames) {
    std::ranges::sort(frames);
    std::print("{}: {} frames, median {:.1f} ms, 99th percentile {:.1f} ms, worst {:.1f} ms\n", name,
               frames.size(), frames[frames.size() / 2], frames[frames.size() * 99 / 100], frames.back());
}

/// Fills the pool, at once, with shots that creep over the field above the ship.
void fill_the_sky(const Gun& gun) {
    Random random(1);
    for (int made = 0; gun.tick == 0 && made < 20'000; ++made) {
        const float x = random.between(20, 460);
        const Vec2 at{x, random.between(20, 620)};
        gun.battle.shots.add({made % 2 == 0 ? ShotKind::pellet : ShotKind::needle, at, direction(x) * 0.01F});
    }
}

}  // namespace

TEST_CASE("Thunder's tick and draw times at 200, 2,000 and 20,000 shots", "[.benchmark][thunder]") {
    const std::size_t count = GENERATE(200U, 2000U, 20'000U);
    const std::array<Vec2, 1> muzzles{};
    const std::array moves{Move{"attack.eye", fill_the_sky, muzzles, 9999}};
    const std::array phases{BossPhase{999'999, {}, moves}};
    const BossKind boss{
        .id = "tempest", .shape = campaign_stages()[0].encounters[1].boss->shape, .phases = phases};
    const std::array encounters{Encounter{0, &boss}};
    const std::array stages{Stage{"coast", {}, encounters}};
    Bench<Campaign, View> bench(
        CampaignSetup{.stages = stages, .start = {.kit = {.grade = 4}}, .most_enemy_shots = count});
    const Input firing{.held = {Action::fire}};
    // The briefing is drawn too, as it is in play, since it makes the stage's pictures.
    while (bench.rules.enemy_shots().empty()) bench.play(firing);
    const double tick = cost_of([&] {
                            for (int index = 0; index < 2000; ++index) bench.tick(firing);
                        }) /
                        2000;
    bench.draw();
    double draw = 0;
    for (int frame = 0; frame < 60; ++frame) {
        bench.tick(firing);
        draw += cost_of([&] { bench.draw(); }) / 60;
    }
    REQUIRE(bench.rules.enemy_shots().size() == count);
    std::print("{} shots: tick {:.4f} ms, draw {:.2f} ms\n", count, tick, draw);
}

TEST_CASE("Thunder's frame times in each stage on insane", "[.benchmark][thunder]") {
    const char* stage = GENERATE("coast", "canyon", "city", "orbit");
    CampaignSetup setup =
        setup_for({.mode = "practice", .choices = {{"difficulty", "insane"}, {"start", stage}}, .seed = 1});
    ShipModel unsinkable = ship_models.front();
    unsinkable.full_health = 999'999;
    setup.ship = &unsinkable;
    Bench<Campaign, View> bench(setup);
    Pilot pilot(bench.rules);
    std::vector<double> frames;
    std::vector<double> boss_frames;
    std::size_t most_shots = 0;
    while (bench.rules.phase() <= Phase::action) {
        const double cost = bench.play(pilot.decide());
        if (bench.rules.phase() != Phase::action) continue;
        frames.push_back(cost);
        if (bench.rules.checkpoint().place.encounter < bench.rules.stage().encounters.size()) continue;
        boss_frames.push_back(cost);
        most_shots = std::max(most_shots, bench.rules.enemy_shots().size());
    }
    print_frame_times(stage, frames);
    print_frame_times(std::format("  its boss, with up to {} shots", most_shots), boss_frames);
}

TEST_CASE("The plane's frame times through every climate and boss", "[.benchmark][plane]") {
    Bench<plane::arcade_mode::Arcade, plane::arcade_mode::View> bench(RunSpec{.seed = 3});
    plane::arcade_mode::Pilot pilot(bench.rules);
    std::vector<double> frames;
    bench.draw();
    while (bench.rules.sky().level <= 15 && bench.rules.outcome() == Outcome::undecided)
        frames.push_back(bench.play(pilot.decide()));
    print_frame_times("arcade", frames);
}

}  // namespace arcade::thunder
