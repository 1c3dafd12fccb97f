#include <utility>

#include "arcade/gfx/easing.hpp"
#include "shell/input/seat.hpp"
#include "shell/screens/screens.hpp"
#include "shell/stage/stage.hpp"

namespace arcade::shell {
namespace {

constexpr int ticks_per_count = 24;
/// How long the last explosion has the screen before the results.
constexpr int finale_ticks = 60;

class PlayingScreen final : public Screen {
public:
    explicit PlayingScreen(Context& context)
        : Screen(context, {}), run_(*context.run), seat_(run_.selection().game().touch) {}

    std::string_view name() const override { return "playing"; }

    void compose(ui::Page page, float blend) override {
        const bool is_live = count_in_ == 0 && !run_.is_over();
        const Stage stage(context_, page.bounds, is_live ? blend : 1);
        field_ = stage.field();
        stage.draw(page, {.pause = [this] { pause(); },
                          .hold = [this](Action action, bool down) { seat_.hold(action, down); }});
        if (count_in_ > 0) draw_count(page);
    }

    void wish(Wishes& wishes) const override {
        wishes.keeps_awake = true;
        wishes.holds_pointer =
            context_.controls.last_device() == Device::mouse && !run_.is_autoplay() && !run_.is_over();
        if (run_.is_over()) wishes.music_paused = true;
    }

    bool takes_press(const Press& press) override {
        if (press.repeat) return true;
        const auto [action, command] = press.meaning;
        if (action) {
            seat_.press(*action);
        } else if (command == Command::back || command == Command::pause || command == Command::start) {
            pause();
        }
        return true;
    }

    void point(const PointerEvent& event) override {
        seat_.point(event, (event.at - field_.corner()) * (run_.game().field().x / field_.width));
    }

    void scroll(int steps) override {
        if (steps != 0) seat_.press(steps > 0 ? Action::previous_item : Action::next_item);
    }

    void interrupt() override { pause(); }

private:
    void tick() override {
        // Taken even while counting in, so that nothing done then is saved up.
        const Input input = seat_.take(context_.controls, wants_automatic_fire());
        if (count_in_ > 0) return count_down(input);
        const bool was_over = run_.is_over();
        run_.tick(with_early_turns(input), context_.cues);
        if (!run_.is_over()) return;
        if (!was_over) context_.save_score();
        if (++finale_ >= finale_ticks) open_results(context_);
    }

    bool wants_automatic_fire() const {
        if (context_.controls.last_device() != Device::touch) return false;
        const game::Hud hud = run_.game().hud(context_.frame(1));
        return std::ranges::count(hud.buttons, Action::fire, &game::HudButton::action) == 0;
    }

    void count_down(const Input& input) {
        if (count_in_ % ticks_per_count == 0) context_.play("ui/count");
        if (--count_in_ == 0) context_.play("ui/go");
        for (const Action action : input.pressed) {
            if (is_direction(action)) early_turn_ = action;
        }
    }

    /// A snake that was paused in front of a wall needs the turn that was made during the count.
    Input with_early_turns(Input input) {
        if (const auto turn = std::exchange(early_turn_, std::nullopt)) input.pressed.add(*turn);
        return input;
    }

    void on_reveal() override {
        seat_ = Seat(run_.selection().game().touch);
        finale_ = 0;
        count_in_ =
            run_.selection().game().counts_in_on_resume && !run_.is_autoplay() ? 3 * ticks_per_count : 0;
    }

    bool is_moving() const override { return true; }

    void pause() { run_.is_over() ? open_results(context_) : open_pause(context_); }

    void draw_count(const ui::Page& page) const {
        const int shown_for = ticks_per_count - 1 - (count_in_ - 1) % ticks_per_count;
        const float pop = mix(0.5F, 1.F, gfx::ease_out_back(gfx::progress(static_cast<float>(shown_for), 8)));
        const Vec2 at{field_.centre().x, field_.y + 0.38F * field_.height};
        page.canvas.disc({at, 52}, ui::palette::night.with_alpha(0.65F));
        page.canvas.text(std::to_string((count_in_ - 1) / ticks_per_count + 1), at,
                         {.size = 76, .color = ui::palette::gold}, {.scale = {pop, pop}});
    }

    Run& run_;
    Seat seat_;
    Box field_{0, 0, 1, 1};
    int count_in_ = 0;
    std::optional<Action> early_turn_;
    int finale_ = 0;
};

}  // namespace

void start_playing(Context& context, const Selection& selection, bool waits_for_input) {
    context.begin_run(selection, waits_for_input);
    context.screens.replace_all(std::make_unique<PlayingScreen>(context));
    context.play("ui/start");
}

}  // namespace arcade::shell
