#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/parts/decor.hpp"
#include "shell/screens/screens.hpp"
#include "shell/stage/stage.hpp"

namespace arcade::shell {
namespace {

class PauseScreen final : public Screen {
public:
    explicit PauseScreen(Context& context) : Screen(context, "resume") {}

    std::string_view name() const override { return "paused"; }

    void compose(ui::Page page, float /*blend*/) override {
        const Selection& selection = context_.run->selection();
        Stage(context_, page.bounds, 1).draw_veiled(page, arrival());
        use_theme(page, selection.game().theme);
        ease_in(page);

        Box room = ui::dialog(page, {380, 268});
        ui::caption(page.canvas, ui::cut_top(room, 58), "pause", phrase("pause.title"), 36,
                    ui::palette::text);
        ui::button(page, ui::cut_top(room, 62, 14), {"resume", "play", phrase("pause.resume"), true},
                   [this] { back(); });
        const ui::Grid cells{room, 2, 2, 14};
        ui::button(page, cells[0], {"retry", "retry", phrase("pause.restart")},
                   [this, selection] { start_playing(context_, selection); });
        ui::button(page, cells[1], {"help", "help", phrase("help.title")},
                   [this, &game = selection.game()] { open_help(context_, game); });
        ui::button(page, cells[2], {"menu", "home", phrase("menu.title")}, [this] { show_menu(context_); });
        ui::button(page, cells[3], {"settings", "settings", phrase("settings.title")},
                   [this] { open_settings(context_); });
    }

    void wish(Wishes& wishes) const override { wishes.music_paused = true; }

    bool takes_press(const Press& press) override {
        const bool resumes =
            press.meaning.command == Command::pause || press.meaning.command == Command::start;
        if (resumes && !press.repeat) back();
        return resumes;
    }
};

}  // namespace

void open_pause(Context& context) {
    context.screens.push(std::make_unique<PauseScreen>(context));
    context.play("ui/pause");
}

}  // namespace arcade::shell
