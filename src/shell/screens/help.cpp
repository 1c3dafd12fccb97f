#include "arcade/ui/header.hpp"
#include "arcade/ui/surfaces.hpp"
#include "shell/parts/how_to_play.hpp"
#include "shell/screens/screens.hpp"
#include "shell/stage/stage.hpp"

namespace arcade::shell {
namespace {

class HelpScreen final : public Screen {
public:
    HelpScreen(Context& context, Selection selection)
        : Screen(context, "back"), selection_(std::move(selection)) {}

    std::string_view name() const override { return "help"; }

    void compose(ui::Page page, float /*blend*/) override {
        draw_behind_dialog(page, context_, selection_.game());
        ease_in(page);
        const float width = ui::dialog_width(page, 700);
        const HowToPlay how_to_play(page.canvas, context_, selection_, width);
        Box room = ui::dialog(page, {width, ui::header_height + how_to_play.height() + 130});
        ui::header(page, ui::cut_top(room, ui::header_height), phrase("help.title"), [this] { back(); });
        const Device device = context_.controls.last_device();
        ui::caption(page.canvas, ui::cut_bottom(room, 30, 8), "pause",
                    phrase(device == Device::keyboard ? "help.keys"
                           : device == Device::pad    ? "help.pad"
                                                      : "help.pointer"),
                    17, ui::palette::quiet_text);
        how_to_play.draw(page, room);
    }

    void wish(Wishes& wishes) const override {
        wishes.music_paused = wishes.music_paused || context_.run != nullptr;
    }

private:
    Selection selection_;
};

}  // namespace

void open_help(Context& context, const Selection& selection) {
    context.screens.push(std::make_unique<HelpScreen>(context, selection));
}

}  // namespace arcade::shell
