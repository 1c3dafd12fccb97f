#include <print>

#include "arcade/store/sent_file.hpp"
#include "support/heap.hpp"
#include "support/rig.hpp"
#include "support/scratch_folder.hpp"

namespace arcade::testing {
namespace {

constexpr int ticks_a_minute = 60 * ticks_per_second;

double ms_of(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// A busy player's hands: five changes of key a second, or a pointer that glides to a new place twice a
/// second and reports whole pixels.
class Hands {
public:
    explicit Hands(Device device) : device_(device) {}

    Input next() {
        Input input;
        if (device_ == Device::keyboard) {
            const auto key = static_cast<std::size_t>(random_.below(static_cast<int>(down_.size())));
            if (random_.below(12) == 0) {
                down_.at(key) = !down_.at(key);
                if (down_.at(key)) input.pressed.add(static_cast<Action>(key));
            }
            for (std::size_t each = 0; each < down_.size(); ++each) {
                if (down_.at(each)) input.held.add(static_cast<Action>(each));
            }
            input.move = {static_cast<float>(down_[1] - down_[0]), static_cast<float>(down_[3] - down_[2])};
            return input;
        }
        if (random_.below(30) == 0) {
            aim_.x = random_.between(0, 432);
            aim_.y = random_.between(300, 720);
        }
        speed_ = mix(speed_, (aim_ - hand_) * 0.08F, 0.2F);
        hand_ += speed_;
        const Vec2 before = std::exchange(pixel_, Vec2{std::round(hand_.x), std::round(hand_.y)} / 0.9F);
        input.held.add(Action::fire);
        device_ == Device::mouse ? void(input.pointer = pixel_) : void(input.drag = pixel_ - before);
        return input;
    }

private:
    Device device_;
    Random random_{1};
    std::array<bool, 5> down_{};
    Vec2 aim_, hand_, speed_, pixel_;
};

/// Stores an ended run as the shell would, with a piece for each second.
Id store_run(store::Store& store, const shell::Selection& selection, Hands& hands, int minutes, Score score) {
    const auto plan = std::make_shared<const store::RunPlan>(
        store::RunPlan{.spec = shell::spec_for(selection, 1), .table = selection.table().options});
    const Id id = new_id();
    LogWriter log;
    for (std::int64_t second = 1; second <= std::int64_t{60} * minutes; ++second) {
        for (int tick = 0; tick < ticks_per_second; ++tick) log.add(hands.next());
        const store::RunState state{.saves = second,
                                    .ticks = second * ticks_per_second,
                                    .score = score,
                                    .is_kept = second < std::int64_t{60} * minutes};
        store.save_run({id, plan, state, state.ticks - ticks_per_second, log.take_piece()});
    }
    return id;
}

}  // namespace

TEST_CASE("The viewer opens and seeks quickly in long runs, in little memory", "[.benchmark]") {
    std::println("{:18} {:>8} {:>8} {:>10} {:>14} {:>6}", "", "minutes", "open ms", "index ms",
                 "worst seek ms", "MiB");
    for (const GameMode mode : all_modes()) {
        const ScratchFolder folder;
        Rig rig(folder.path(), 77);
        const shell::Run& run = rig.start(mode.game->id, mode.mode->id);
        rig.play_until([](const game::Simulation& now) {
            return now.ticks() == std::int64_t{30} * ticks_a_minute || now.outcome() != Outcome::undecided;
        });
        const std::int64_t length = run.simulation().ticks();

        const std::int64_t heap = heap_in_use();
        const double open = ms_of([&] {
            rig.ask(shell::request::Viewer{
                std::make_shared<shell::Watchable>(rig.parts.replays.find(run.id()).value())});
        });
        shell::Screen& viewer = rig.parts.router.top();
        const double index = ms_of([&] { viewer.seek(length); });
        Random random(1);
        double worst = 0;
        for (int seek = 0; seek < 200; ++seek)
            worst = std::max(worst, ms_of([&] { viewer.seek(random.below(static_cast<int>(length))); }));
        const double mebibytes = static_cast<double>(heap_in_use() - heap) / (1 << 20);
        std::println("{:18} {:8.1f} {:8.1f} {:10.0f} {:14.1f} {:6.1f}", mode.name(),
                     static_cast<double>(length) / ticks_a_minute, open, index, worst, mebibytes);
        CHECK(open <= 100);
        CHECK(worst <= 2000.0 / ticks_per_second);
        CHECK(mebibytes <= 64);
    }
}

TEST_CASE("A minute of log is small", "[.benchmark]") {
    const ScratchFolder folder;
    store::Store store(folder.path());
    const shell::Selection selection(games::catalog().front(), games::catalog().front().modes.front());
    for (const auto& [device, name, most] : {std::tuple{Device::keyboard, "keys", 3},
                                             {Device::mouse, "mouse", 12},
                                             {Device::touch, "touch", 12}}) {
        Hands hands(device);
        const auto sent_size = [&](int minutes) {
            return store::sent_bytes(store.recording(store_run(store, selection, hands, minutes, 1)).value())
                .size();
        };
        const std::size_t first_minute = sent_size(1);
        const double kilobytes = static_cast<double>(sent_size(31) - first_minute) / 30'000;
        std::println("{}: {:.1f} kB a minute; a sent minute is a file of {} kB", name, kilobytes,
                     first_minute / 1000);
        CHECK(kilobytes <= most);
    }
}

TEST_CASE("A year of daily play keeps the data file small", "[.benchmark]") {
    constexpr int runs_a_day = 10;
    constexpr int minutes_a_run = 6;
    const ScratchFolder folder;
    store::Store store(folder.path());
    const std::vector<GameMode> modes = all_modes();
    Hands hands(Device::mouse);
    Random random(2);
    for (int run = 0; run < 365 * runs_a_day; ++run) {
        const auto [game, mode] = modes.at(random.next() % modes.size());
        shell::Selection selection(*game, *mode);
        if (!mode->options.empty())
            selection.pick(mode->options[0].id,
                           mode->options[0].values.at(random.next() % mode->options[0].values.size()));
        store.keep_keepsake(store_run(store, selection, hands, minutes_a_run, 1 + random.below(1000 + run)),
                            {"[]", std::string(15'000, 'p')});
        store.finish_writing();
    }
    const double megabytes = static_cast<double>(std::filesystem::file_size(folder / "arcade5.db")) / 1e6;
    std::println("an hour a day by mouse, for a year: {:.1f} MB", megabytes);
    CHECK(megabytes < 50);
}

}  // namespace arcade::testing
