#include "shell/input/seating.hpp"
#include "shell/screens/screens.hpp"
#include "shell/stage/count_in.hpp"
#include "shell/stage/stage.hpp"

namespace arcade::shell {
namespace {

/// How long the last explosion has the screen before the results.
constexpr int finale_ticks = 60;

class PlayingScreen final : public Screen {
public:
    explicit PlayingScreen(Context& context)
        : Screen(context, {}), run_(*context.run), seating_(fresh_seating()) {}

    std::string_view name() const override { return "playing"; }
    const game::Descriptor* game() const override { return &run_.selection().game(); }

    void compose(ui::Page page, float blend) override {
        const bool is_live = !count_in_.is_counting() && !run_.is_over();
        const Stage stage(context_, page.bounds, is_live ? blend : 1);
        window_ = page.bounds;
        field_ = stage.field();
        stage.draw(page, {.pause = [this] { pause(); },
                          .hold = [this](Action action, bool down) { seating_.first().hold(action, down); }});
        count_in_.draw(page.canvas, field_);
    }

    void wish(Wishes& wishes) const override {
        wishes.keeps_awake = true;
        wishes.holds_pointer =
            context_.controls.last_device() == Device::mouse && !run_.is_autoplay() && !run_.is_over();
        const auto tilt = run_.selection().choices().find("tilt");
        wishes.senses_tilt = tilt != run_.selection().choices().end() && tilt->second == "on";
        if (run_.is_over()) wishes.music_paused = true;
    }

    bool takes_press(const Press& press) override {
        if (press.repeat) return true;
        if (press.action) {
            seating_.press(*press.action, press.side);
        } else if (press.command == Command::back || press.command == Command::pause ||
                   press.command == Command::start) {
            pause();
        }
        return true;
    }

    void point(const PointerEvent& event) override {
        seating_.point(event, (event.at - field_.corner()) * (run_.game().field().x / field_.width), window_);
    }

    void scroll(int steps) override {
        if (steps != 0) seating_.first().press(steps > 0 ? Action::previous_item : Action::next_item);
    }

    void interrupt() override { pause(); }

private:
    Seating fresh_seating() const { return {run_.selection().game().touch, run_.game().seat_count()}; }

    void tick() override {
        const auto seats =
            count_in_.pass(seating_.take(context_.controls, wants_automatic_fire()), context_.cues);
        if (!seats) return;
        run_.tick(*seats);
        if (run_.is_over() && ++finale_ >= finale_ticks) open_results(context_);
    }

    bool wants_automatic_fire() const {
        if (context_.controls.last_device() != Device::touch) return false;
        const game::Hud hud = run_.game().hud(context_.frame(1));
        return std::ranges::count(hud.buttons, Action::fire, &game::HudButton::action) == 0;
    }

    void on_reveal() override {
        seating_ = fresh_seating();
        finale_ = 0;
        if (run_.selection().game().counts_in_on_resume && !run_.is_autoplay() && !run_.is_over())
            count_in_.begin();
    }

    bool is_moving() const override { return true; }

    void pause() { run_.is_over() ? open_results(context_) : open_pause(context_); }

    Run& run_;
    Seating seating_;
    CountIn count_in_;
    Box window_;
    Box field_{0, 0, 1, 1};
    int finale_ = 0;
};

}  // namespace

void start_playing(Context& context, const RunPlan& plan) {
    if (context.run) context.run->leave();
    context.run = std::make_unique<Run>(context, plan);
    context.screens.replace_all(std::make_unique<PlayingScreen>(context));
    context.play("ui/start");
}

void start_again(Context& context) {
    RunPlan plan = context.plan_for(context.run->selection());
    plan.player = context.run->plan().player;
    context.run->abandon();
    start_playing(context, plan);
}

}  // namespace arcade::shell
