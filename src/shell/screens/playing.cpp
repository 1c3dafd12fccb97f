#include "shell/hud/count_in.hpp"
#include "shell/input/seating.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

/// How long the last explosion has the screen before the results.
constexpr int finale_ticks = 60;

class PlayingScreen final : public Screen {
public:
    PlayingScreen(ScreenBasics basics, Run& run, const WindowState& window, Prompts prompts,
                  Feedback& feedback)
        : Screen(basics, {}),
          run_(run),
          window_(window),
          prompts_(prompts),
          feedback_(feedback),
          seating_(fresh_seating()) {
        if (run.simulation().ticks() > 0) count_in();
    }

    std::string_view name() const override { return "playing"; }
    const game::Descriptor* game() const override { return &run_.selection().game(); }

    void compose(ui::Page page, float blend) override {
        const bool is_live = !count_in_.is_counting() && !run_.is_over();
        const RunFrame frame(scene_of(run_, language_), prompts_, page.bounds, is_live ? blend : 1);
        frame.draw(page, {.pause = [this] { pause(); },
                          .hold =
                              [this](Action action, bool down) {
                                  seating_.first().hold(action, down);
                                  mouse_is_away_ = prompts_.device() == Device::mouse;
                                  if (mouse_is_away_) seating_.first().let_go_of_pointer();
                              },
                          .shows_prompt = !run_.is_autoplay() && !run_.is_over()});
        buttons_.reset();
        for (const ui::Target& target : page.targets) {
            if (target.hold) buttons_ = united(buttons_.value_or(target.box), target.box);
        }
        count_in_.draw(page.canvas, frame.field());
    }

    void wish(Wishes& wishes) const override {
        wishes.keeps_awake = true;
        wishes.holds_pointer = prompts_.device() == Device::mouse && !run_.is_autoplay() && !run_.is_over();
        wishes.hides_pointer = prompts_.device() != Device::mouse;
        wishes.senses_tilt =
            game()->senses_tilt != nullptr && game()->senses_tilt(run_.selection().choices());
        if (run_.is_over()) wishes.music_paused = true;
    }

    bool takes_press(const Press& press) override {
        if (press.repeat) return true;
        if (press.action) {
            seating_.press(*press.action, press.side);
        } else if (press.command == ScreenCommand::back || press.command == ScreenCommand::pause ||
                   press.command == ScreenCommand::start) {
            pause();
        }
        return true;
    }

    bool takes_pointer(const PointerEvent& event) override {
        if (is_mouse_on_buttons(event)) seating_.first().let_go_of_pointer();
        return false;
    }

    void point(const PointerEvent& event) override {
        const Box window = ui::page_bounds(window_.viewport);
        // A mouse may report many moves a tick, and the field stays put in between.
        if (laid_out_for_ != window)
            field_ = RunFrame(scene_of(run_, language_), prompts_, window, 1).field();
        laid_out_for_ = window;
        seating_.point(event, (event.at - field_.corner()) * (run_.simulation().field().x / field_.width),
                       window);
        if (event.device != Device::mouse || field_.contains(event.at)) mouse_is_away_ = false;
        if (mouse_is_away_ || is_mouse_on_buttons(event)) seating_.first().let_go_of_pointer();
    }

    void scroll(int steps) override {
        if (steps != 0) seating_.first().press(steps > 0 ? Action::previous_item : Action::next_item);
    }

    void interrupt() override { pause(); }

private:
    Seating fresh_seating() const { return {run_.selection().game().touch, run_.plan().spec.seats}; }

    bool is_mouse_on_buttons(const PointerEvent& event) const {
        return event.device == Device::mouse && buttons_ && buttons_->contains(event.at);
    }

    void tick() override {
        laid_out_for_.reset();
        const auto command =
            count_in_.pass(seating_.take(prompts_.controls, wants_automatic_fire()), feedback_.cues);
        if (!command) return;
        const bool had_beaten_record = run_.has_beaten_record();
        run_.tick(*command, feedback_.cues);
        if (run_.has_beaten_record() && !had_beaten_record) feedback_.play("ui/notice");
        if (run_.is_over() && ++finale_ >= finale_ticks) ask(request::Results{});
    }

    bool wants_automatic_fire() const {
        if (prompts_.device() != Device::touch) return false;
        const game::Hud hud = run_.view().hud(prompts_.frame(1));
        return std::ranges::count(hud.buttons, Action::fire, &game::HudButton::action) == 0;
    }

    void on_reveal() override {
        seating_ = fresh_seating();
        finale_ = 0;
        count_in();
    }

    void count_in() {
        if (run_.selection().game().counts_in_on_resume && !run_.is_autoplay() && !run_.is_over())
            count_in_.begin();
    }

    bool is_moving() const override { return true; }

    void pause() { run_.is_over() ? ask(request::Results{}) : ask(request::Pause{}); }

    Run& run_;
    const WindowState& window_;
    Prompts prompts_;
    Feedback& feedback_;
    Seating seating_;
    CountIn count_in_;
    std::optional<Box> laid_out_for_;
    Box field_;
    std::optional<Box> buttons_;  // Round all of the game's own. A mouse there steers nothing.
    bool mouse_is_away_ = false;  // It has clicked one, and is not yet back in the field.
    int finale_ = 0;
};

}  // namespace

ScreenPointer make_playing(ScreenBasics basics, Run& run, const WindowState& window, Prompts prompts,
                           Feedback& feedback) {
    return std::make_unique<PlayingScreen>(basics, run, window, prompts, feedback);
}

}  // namespace arcade::shell
