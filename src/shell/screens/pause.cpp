#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/screens/screens.hpp"
#include "shell/stage/stage.hpp"

namespace arcade::shell {
namespace {

class PauseScreen final : public Screen {
public:
    explicit PauseScreen(Context& context) : Screen(context, "resume"), run_(*context.run) {}

    std::string_view name() const override { return "paused"; }
    const game::Descriptor* game() const override { return &run_.selection().game(); }

    void compose(ui::Page page, float /*blend*/) override {
        draw_behind_dialog(page, context_, *game(), arrival());
        ease_in(page);
        Box room = ui::dialog(page, {420, 336});
        ui::caption(page.canvas, ui::cut_top(room, 52, 0), "pause", phrase("pause.title"), 36,
                    ui::palette::text);
        ui::line(page.canvas, ui::cut_top(room, 24, 0), run_.title(),
                 {.size = 17, .color = ui::palette::quiet_text});
        ui::line(page.canvas, ui::cut_top(room, 42), lang::number(run_.game().score()),
                 {.size = 32, .color = ui::palette::gold});
        ui::button(page, ui::cut_top(room, 62, 14), {"resume", "play", phrase("pause.resume"), true},
                   [this] { back(); });
        const ui::Grid cells{room, 2, 2, 14};
        ui::button(page, cells[0], {"retry", "retry", phrase("pause.restart")}, [this] { restart(); });
        ui::button(page, cells[1], {"help", "help", phrase("help.title")},
                   [this] { open_help(context_, run_.selection()); });
        ui::button(
            page, cells[2],
            {"menu", "home", phrase(run_.is_kept_on_leaving() ? "pause.keep-and-leave" : "menu.title")},
            [this] { leave(); });
        ui::button(page, cells[3], {"settings", "settings", phrase("settings.title")},
                   [this] { open_settings(context_); });
    }

    void wish(Wishes& wishes) const override { wishes.music_paused = true; }

    bool takes_press(const Press& press) override {
        const bool resumes = press.command == Command::pause || press.command == Command::start;
        if (resumes && !press.repeat) back();
        return resumes;
    }

private:
    void leave() {
        if (!run_.plan().daily || run_.is_kept_on_leaving()) return show_menu(context_);
        open_confirmation(context_, *game(), phrase("confirm.end-daily"),
                          [&context = context_] { show_menu(context); });
    }

    void restart() {
        if (!run_.plan().daily && !run_.is_kept_on_leaving()) return start_again(context_);
        open_confirmation(context_, *game(),
                          run_.plan().daily
                              ? phrase("confirm.end-daily")
                              : context_.language("confirm.new-game", lang::number(run_.game().score())),
                          [&context = context_] { start_again(context); });
    }

    Run& run_;
};

}  // namespace

void open_pause(Context& context) {
    context.run->save_progress();
    context.screens.push(std::make_unique<PauseScreen>(context));
    context.play("ui/pause");
}

}  // namespace arcade::shell
