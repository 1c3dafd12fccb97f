#include "cabinet.hpp"

#include "arcade/core/identity.hpp"
#include "support/sketchpad.hpp"

namespace arcade::testing {

void enter_score(store::Store& store, const shell::Selection& selection, Score score, const std::string& name,
                 const store::Counts& gains, bool is_kept) {
    Puppet game(game::spec_for(selection.game(), selection.mode().id, selection.choices()));
    game.given_score = score;
    const store::RunPlan plan{.spec = game.spec, .table = selection.table().options};
    store.save_run(
        {.id = new_id(),
         .plan = std::make_shared<const store::RunPlan>(plan),
         .state = {.saves = 1, .score = score, .is_kept = is_kept, .saved = game.save(), .hash = game.hash()},
         .gains = gains,
         .name = name});
}

void Cabinet::relaunch(const shell::Launch& launch) {
    if (shell_) shell_->close();
    relaunch_without_closing(launch);
}

void Cabinet::relaunch_without_closing(const shell::Launch& launch) {
    shell_.reset();
    store_.emplace(folder_.path());
    shell_.emplace(catalog, *store_, bench, launch);
    shell_->resize(viewport_);
}

void Cabinet::resize(Viewport viewport) {
    viewport_ = viewport;
    shell_->resize(viewport);
}

bool Cabinet::shows_text(std::string_view words) {
    Sketchpad frame;
    frame.list = shell_->draw(1);
    return frame.shows_text(words);
}

std::vector<store::Entry> Cabinet::top_ten() {
    return store_->top_ten(shell::Selection(catalog.front(), catalog.front().modes.front()).table());
}

void Cabinet::tick(int count) {
    for (; count > 0; --count) shell_->tick();
    shell_->finish_jobs();
}

Input Cabinet::next_input() {
    Puppet::latest().inputs.clear();
    tick();
    return Puppet::latest().inputs.at(0);
}

void Cabinet::press(Key key) {
    send(KeyEvent{key, true});
    send(KeyEvent{key, false});
}

void Cabinet::press(PadButton button) {
    send(PadButtonEvent{button, true});
    send(PadButtonEvent{button, false});
}

void Cabinet::click(std::string_view button, Device device) {
    const Vec2 at = button_box(state(), button).centre() * viewport_.density;
    send(PointerEvent{device, Phase::down, at});
    send(PointerEvent{device, Phase::up, at});
}

void Cabinet::pick_up(Device device) {
    constexpr Key f1{58};
    if (device == Device::keyboard) return press(f1);
    if (device == Device::pad) return press(PadButton::guide);
    send(PointerEvent{device, Phase::move, {}});
}

Puppet& Cabinet::play() {
    press(Key::enter);
    if (state()["focus"] == "continue") press(Key::down);
    press(Key::enter);
    return Puppet::latest();
}

void Cabinet::end_run(Score score, Outcome outcome) {
    Puppet::latest().given_score = score;
    Puppet::latest().given_outcome = outcome;
    for (int waited = 0; screen() != "results"; ++waited) {
        if (waited > 5 * ticks_per_second) throw std::runtime_error("the results did not appear");
        tick();
    }
}

bool Cabinet::comes_to_rest(int most) {
    for (; most > 0 && shell_->needs_ticks(); --most) tick();
    return !shell_->needs_ticks();
}

platform::Fonts& real_fonts() {
    static platform::Fonts fonts;
    return fonts;
}

}  // namespace arcade::testing
