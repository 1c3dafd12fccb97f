#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

class PauseScreen final : public Screen {
public:
    PauseScreen(ScreenBasics basics, const Run& run, DialogBackground background)
        : Screen(basics, "resume"), run_(run), background_(background) {}

    std::string_view name() const override { return "paused"; }
    const game::Descriptor* game() const override { return &run_.selection().game(); }

    void compose(ui::Page page, float /*blend*/) override {
        background_.draw(page, *game(), arrival());
        ease_in(page);
        Box room = ui::dialog(page, {420, 336});
        ui::caption(page.canvas, ui::cut_top(room, 52, 0), "pause", phrase("pause.title"), 36,
                    ui::palette::text);
        ui::line(page.canvas, ui::cut_top(room, 24, 0), run_.title(language_),
                 {.size = 17, .color = ui::palette::quiet_text});
        ui::line(page.canvas, ui::cut_top(room, 42), lang::number(run_.simulation().score()),
                 {.size = 32, .color = ui::palette::gold});
        ui::button(page, ui::cut_top(room, 62, 14), {"resume", "play", phrase("pause.resume"), true},
                   [this] { back(); });
        const ui::Grid cells{room, 2, 2, 14};
        ui::button(page, cells[0], {"retry", "retry", phrase("pause.restart")},
                   [this] { ask(request::StartAgain{}); });
        ui::button(page, cells[1], {"help", "help", phrase("help.title")},
                   [this] { ask(request::Help{run_.selection()}); });
        ui::button(page, cells[2],
                   {"menu", "home", phrase(run_.is_autoplay() ? "menu.title" : "pause.keep-and-leave")},
                   [this] { ask(request::Menu{}); });
        ui::button(page, cells[3], {"settings", "settings", phrase("settings.title")},
                   [this] { ask(request::Settings{}); });
    }

    void wish(Wishes& wishes) const override { wishes.music_paused = true; }

    bool takes_press(const Press& press) override {
        const bool resumes = press.command == ScreenCommand::pause || press.command == ScreenCommand::start;
        if (resumes && !press.repeat) back();
        return resumes;
    }

    void back() override { ask(request::Resume{}); }

private:
    const Run& run_;
    DialogBackground background_;
};

}  // namespace

ScreenPointer make_pause(ScreenBasics basics, const Run& run, DialogBackground background,
                         Feedback& feedback) {
    feedback.play("ui/pause");
    return std::make_unique<PauseScreen>(basics, run, background);
}

}  // namespace arcade::shell
