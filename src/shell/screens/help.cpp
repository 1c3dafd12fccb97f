#include "arcade/ui/header.hpp"
#include "arcade/ui/surfaces.hpp"
#include "shell/parts/how_to_play.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

class HelpScreen final : public Screen {
public:
    HelpScreen(ScreenBasics basics, Selection selection, DialogBackground background)
        : Screen(basics, "back"), selection_(std::move(selection)), background_(background) {}

    std::string_view name() const override { return "help"; }

    void compose(ui::Page page, float /*blend*/) override {
        background_.draw(page, selection_.game());
        ease_in(page);
        const float width = ui::dialog_width(page, 700);
        const HowToPlay how_to_play(page.canvas, background_.prompts, selection_, width);
        Box room = ui::dialog(page, {width, ui::header_height + how_to_play.height() + 130});
        ui::header(page, ui::cut_top(room, ui::header_height), phrase("help.title"), [this] { back(); });
        const Device device = background_.prompts.device();
        ui::caption(page.canvas, ui::cut_bottom(room, 30, 8), "pause",
                    background_.prompts.phrase(device == Device::keyboard ? "help.keys"
                                               : device == Device::pad    ? "help.pad"
                                                                          : "help.pointer"),
                    17, ui::palette::quiet_text);
        how_to_play.draw(page, room);
    }

    void wish(Wishes& wishes) const override {
        wishes.music_paused = wishes.music_paused || background_.run != nullptr;
    }

private:
    Selection selection_;
    DialogBackground background_;
};

}  // namespace

ScreenPointer make_help(ScreenBasics basics, const Selection& selection, DialogBackground background) {
    return std::make_unique<HelpScreen>(basics, selection, background);
}

}  // namespace arcade::shell
