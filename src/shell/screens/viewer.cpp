#include <nlohmann/json.hpp>

#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/parts/decor.hpp"
#include "shell/replays/input_display.hpp"
#include "shell/replays/timeline.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

struct Speed {
    int quarters;  ///< Of a tick, in each tick.
    std::string_view label;
};

constexpr std::array speeds{Speed{1, "¼×"}, Speed{2, "½×"},  Speed{4, "1×"},
                            Speed{8, "2×"}, Speed{16, "4×"}, Speed{32, "8×"}};
constexpr std::size_t half_speed = 1;
constexpr std::size_t full_speed = 2;

/// Ticks to index in a frame: a few milliseconds' worth, and more while the player waits for them.
constexpr std::int64_t indexing_stride = 500;
constexpr std::int64_t hurried_stride = 2500;
/// How long effects play on after the last tick.
constexpr int settling_ticks = 90;

class ViewerScreen final : public Screen {
public:
    ViewerScreen(ScreenBasics basics, const request::Viewer& request, ReplayLibrary& library, Prompts prompts,
                 Feedback& feedback)
        : Screen(basics, "play-pause"),
          run_(request.run),
          library_(library),
          prompts_(prompts),
          feedback_(feedback),
          playback_(*run_->host, run_->recording),
          is_playing_(request.opening != request::Viewer::Opening::paused) {
        if (request.opening != request::Viewer::Opening::at_its_ending) return;
        wanted_ = retry_from_ = std::max<std::int64_t>(0, replay().length() - game::Replay::ending_ticks);
        speed_ = half_speed;
        focus_.set("take-over");
    }

    std::string_view name() const override { return "replay"; }

    void describe(nlohmann::json& detail) const override {
        constexpr std::array kinds{"death", "boss", "level"};
        detail = {{"length", replay().length()},      {"indexed", replay().indexed()},
                  {"playing", is_playing_},           {"speed", speeds.at(speed_).quarters / 4.0},
                  {"name", run_->recording.name},     {"pinned", run_->recording.is_pinned},
                  {"marks", nlohmann::json::array()}, {"ring", nullptr}};
        for (const auto [tick, kind] : replay().marks())
            detail["marks"].push_back({{"tick", tick}, {"kind", kinds.at(std::to_underlying(kind))}});
        if (const auto ring = replay().culprit_at(playback_.tick()))
            detail["ring"] = {{"x", ring->centre.x}, {"y", ring->centre.y}, {"r", ring->radius}};
    }

    std::optional<Shown> shown(Box window) const override {
        return Shown{run_->recording.run.plan.spec, playback_.game().simulation(),
                     RunFrame(scene(), prompts_, above_controls(window), 1).field()};
    }

    void compose(ui::Page page, float blend) override {
        const float quarters =
            static_cast<float>(owed_) + blend * static_cast<float>(speeds.at(speed_).quarters);
        const bool is_live = is_playing_ && !wanted_ && !playback_.is_at_end();
        const RunFrame frame(scene(), prompts_, above_controls(page.bounds),
                             is_live ? std::min(quarters / 4, 1.F) : 1);
        frame.draw(page, {.pause = [this] { back(); }});
        use_theme(page, run_->host->game().theme);
        draw_ring(page, frame.field());
        inputs_.draw(page, frame.field(), playback_.game().simulation().field(),
                     run_->recording.run.plan.spec.seats);
        if (is_waiting()) draw_waiting(page, frame.field());
        draw_controls(page);
    }

    void wish(Wishes& wishes) const override {
        wishes.music = playback_.game().view().music();
        wishes.music_paused = wishes.music_paused || !is_playing_;
        wishes.keeps_awake = is_playing_;
    }

    bool takes_press(const Press& press) override {
        const bool is_right_shoulder = press.control == Control{PadButton::right_shoulder};
        if (is_right_shoulder || press.control == Control{PadButton::left_shoulder}) {
            scroll(is_right_shoulder ? 1 : -1);
            return true;
        }
        const bool toggles = press.command == ScreenCommand::pause || press.command == ScreenCommand::start ||
                             (press.command == ScreenCommand::confirm && focus_.id() == "timeline");
        if (toggles && !press.repeat) toggle();
        return toggles;
    }

    void scroll(int steps) override {
        if (steps != 0)
            speed_ =
                steps > 0 ? std::min(speed_ + 1, speeds.size() - 1) : std::max<std::size_t>(speed_, 1) - 1;
    }

    void interrupt() override { is_playing_ = false; }

    bool seek(std::int64_t tick) override {
        wanted_.reset();
        retry_from_.reset();
        arrive_at(tick);
        return true;
    }

private:
    static constexpr float controls_height = 126;

    static Box above_controls(Box window) {
        ui::cut_bottom(window, controls_height + 6, 0);
        return window;
    }

    const game::Replay& replay() const { return playback_.replay(); }

    Scene scene() const {
        return {.selection = run_->selection,
                .game = playback_.game(),
                .subtitle = phrase("replays.replay"),
                .standing = {"flag", lang::number(run_->recording.run.state.score)},
                .is_replay = true};
    }

    void tick() override {
        playback_.replay().index_to(replay().indexed() + (is_waiting() ? hurried_stride : indexing_stride));
        if (is_indexed() && !std::exchange(is_checked_, true)) check_claim();
        if (is_about_to_race_) race();
        if (is_waiting()) return;
        // However many times a pointer has moved it, a frame has one seek.
        if (wanted_) return arrive_at(*std::exchange(wanted_, std::nullopt));
        if (is_playing_ && !focus_.is_held("timeline")) play_on();
    }

    void play_on() {
        sound::Cues unheard;
        for (owed_ += speeds.at(speed_).quarters; owed_ >= 4; owed_ -= 4) {
            settled_ = playback_.is_at_end() ? settled_ + 1 : 0;
            playback_.step(speed_ <= full_speed + 1 ? feedback_.cues : unheard);
            inputs_.note(playback_.command());
        }
        if (settled_ >= settling_ticks) is_playing_ = false;
    }

    bool is_moving() const override { return is_playing_ || wanted_ || !is_checked_; }

    bool is_indexed() const { return replay().indexed() >= replay().length(); }
    bool is_waiting() const { return !is_indexed() && (is_about_to_race_ || wanted_ > replay().indexed()); }

    void check_claim() {
        store::RunState truth = run_->recording.run.state;
        truth.hash = replay().furthest().hash();
        truth.score = replay().furthest().score();
        if (std::exchange(run_->recording.run.state, truth) != truth) feedback_.notify("notice.false-claim");
    }

    /// It waits until the score to beat is proved.
    void race() {
        is_about_to_race_ = !is_checked_;
        if (is_checked_) ask(request::Race{run_, library_.hold(run_->recording)});
    }

    void arrive_at(std::int64_t tick) {
        playback_.seek(tick);
        inputs_ = {};
        inputs_.note(playback_.command());
        settled_ = 0;
    }

    std::int64_t position() const { return wanted_.value_or(playback_.tick()); }

    void go_to(std::int64_t tick) {
        wanted_ = std::clamp<std::int64_t>(tick, 0, replay().length());
        retry_from_.reset();
    }

    void step(int ticks) {
        is_playing_ = false;
        go_to(position() + ticks);
    }

    void toggle() {
        is_playing_ = !is_playing_;
        if (is_playing_ && position() >= replay().length()) wanted_ = retry_from_.value_or(0);
    }

    void take_over() {
        std::int64_t from = retry_from_.value_or(position());
        auto simulation = playback_.replay().at(from).simulation;
        // Nothing is left to play at the very end.
        if (simulation->outcome() != Outcome::undecided)
            simulation = playback_.replay().at(from -= game::Replay::ending_ticks).simulation;
        std::string log = replay().log_until(simulation->ticks());
        ask(request::TakeOver{run_, std::move(simulation), std::move(log)});
    }

    void draw_ring(const ui::Page& page, Box field) const {
        const auto culprit = replay().culprit_at(playback_.tick());
        if (!culprit) return;
        const float scale = field.width / playback_.game().simulation().field().x;
        const float radius = std::round(culprit->radius * scale + 12);
        const Box ring = Circle{field.nearest(field.corner() + culprit->centre * scale), radius}.bounds();
        page.canvas.shape(ring.grown(2),
                          {.radius = radius + 2, .border = 8, .border_color = ui::palette::night});
        page.canvas.shape(ring, {.radius = radius, .border = 4, .border_color = gfx::rgb(0xfff176)});
    }

    void draw_waiting(const ui::Page& page, Box field) const {
        page.canvas.fill(field, ui::palette::night.with_alpha(0.7F));
        ui::meter(
            page.canvas, Box::around(field.centre(), {field.width * 0.6F, 12}),
            static_cast<float>(replay().indexed()) / static_cast<float>(wanted_.value_or(replay().length())),
            page.accent);
    }

    void draw_controls(const ui::Page& page) {
        Box window = page.bounds;
        Box bar = ui::centred({860, controls_height - 4},
                              ui::cut_bottom(window, controls_height, 0).grown({-4, 0}));
        ui::panel(page, bar);
        bar = bar.grown({-7, -4});
        ui::line(page.canvas, ui::cut_top(bar, 18, 0), run_->title(language_),
                 {.size = 15, .color = ui::palette::quiet_text});
        draw_timeline(page, ui::cut_top(bar, ui::touch_size, 3), replay(), position(),
                      [this](std::int64_t tick) { go_to(tick); });

        const bool has_labels = bar.width >= 720;
        const float spacing = has_labels ? 10 : 5;
        const auto small = [&](Box (*cut)(Box&, float, float)) {
            return cut(bar, has_labels ? 56 : ui::touch_size, spacing);
        };
        ui::button(page, small(ui::cut_left), {"step-back", "step-back"}, [this] { step(-1); });
        ui::button(page, small(ui::cut_left),
                   {"play-pause", is_playing_ ? "pause" : "play", {}, !retry_from_}, [this] { toggle(); });
        ui::button(page, small(ui::cut_left), {"step-on", "step-on"}, [this] { step(1); });
        ui::button(page, small(ui::cut_left), {.id = "speed", .label = speeds.at(speed_).label},
                   [this] { speed_ = (speed_ + 1) % speeds.size(); });
        ui::button(page, small(ui::cut_right), {"send", "send"}, [this] { library_.send(*run_); });
        ui::button(page, small(ui::cut_right), {"pin", "pin", {}, run_->recording.is_pinned},
                   [this] { toggle_pin(); });
        ui::button(page, has_labels ? ui::cut_right(bar, 150, spacing) : small(ui::cut_right),
                   {"race", "flag", has_labels ? phrase("replay.race") : ""}, [this] { race(); });
        ui::button(page, bar,
                   {"take-over", "gamepad", phrase(retry_from_ ? "replay.try-again" : "replay.take-over"),
                    retry_from_.has_value()},
                   [this] { take_over(); });
    }

    void toggle_pin() {
        library_.pin(run_->recording, !run_->recording.is_pinned);
        if (run_->recording.is_pinned) feedback_.notify("notice.pinned", {}, "pin");
    }

    std::shared_ptr<Watchable> run_;
    ReplayLibrary& library_;
    Prompts prompts_;
    Feedback& feedback_;
    Playback playback_;
    InputDisplay inputs_;
    std::optional<std::int64_t> wanted_;      // Where it is on its way to.
    std::optional<std::int64_t> retry_from_;  // The start of the ending, until the player goes elsewhere.
    std::size_t speed_ = full_speed;
    int owed_ = 0;  // Quarters of a tick.
    int settled_ = 0;
    bool is_playing_;
    bool is_checked_ = false;
    bool is_about_to_race_ = false;
};

}  // namespace

ScreenPointer make_viewer(ScreenBasics basics, const request::Viewer& request, ReplayLibrary& library,
                          Prompts prompts, Feedback& feedback) {
    return std::make_unique<ViewerScreen>(basics, request, library, prompts, feedback);
}

}  // namespace arcade::shell
