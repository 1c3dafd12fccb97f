#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "shell/parts/decor.hpp"
#include "shell/parts/how_to_play.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

class HelpScreen final : public Screen {
public:
    HelpScreen(Context& context, const game::Descriptor& game) : Screen(context, "back"), game_(game) {}

    std::string_view name() const override { return "help"; }

    void compose(ui::Page page, float /*blend*/) override {
        draw_game_backdrop(page, game_);
        ease_in(page);
        const float width = ui::dialog_width(page, 560);
        const HowToPlay how_to_play(page.canvas, game_, context_.controls.last_device(), context_.language,
                                    width);
        Box room = ui::dialog(page, {width, header_height + ui::gap + how_to_play.height() + 12});
        draw_header(page, ui::cut_top(room, header_height), phrase("help.title"), [this] { back(); });
        how_to_play.draw(page, room);
    }

    void wish(Wishes& wishes) const override { wishes.music_paused = true; }

private:
    const game::Descriptor& game_;
};

}  // namespace

void open_help(Context& context, const game::Descriptor& game) {
    context.screens.push(std::make_unique<HelpScreen>(context, game));
}

}  // namespace arcade::shell
