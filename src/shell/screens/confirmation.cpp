#include <utf8.h>

#include "arcade/ui/paragraph.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/screens/screens.hpp"
#include "shell/stage/stage.hpp"

namespace arcade::shell {
namespace {

class ConfirmationScreen final : public Screen {
public:
    ConfirmationScreen(Context& context, const game::Descriptor& game, const std::string& question,
                       std::function<void()> agreed)
        : Screen(context, "no"),
          game_(game),
          question_(utf8::replace_invalid(question)),
          agreed_(std::move(agreed)) {}

    std::string_view name() const override { return "confirm"; }

    void compose(ui::Page page, float /*blend*/) override {
        draw_behind_dialog(page, context_, game_);
        ease_in(page);
        const float width = ui::dialog_width(page, 440);
        const ui::Paragraph question(page.canvas, question_, 21, width - 20);
        Box room = ui::dialog(page, {width, question.height() + 156});
        ui::icon(page.canvas, "warning", ui::cut_top(room, 60, 0).centre(), 44, ui::palette::gold);
        const ui::Grid answers{ui::cut_bottom(room, 56, 16), 2, 1, 14};
        question.draw(page.canvas, room.centre(), ui::palette::text);
        ui::button(page, answers[0], {"no", "back", phrase("confirm.no"), true}, [this] { back(); });
        ui::button(page, answers[1], {"yes", "check", phrase("confirm.yes")}, [this] {
            back();
            agreed_();
        });
    }

private:
    const game::Descriptor& game_;
    std::string question_;
    std::function<void()> agreed_;
};

}  // namespace

void open_confirmation(Context& context, const game::Descriptor& game, const std::string& question,
                       std::function<void()> agreed) {
    context.screens.push(std::make_unique<ConfirmationScreen>(context, game, question, std::move(agreed)));
}

}  // namespace arcade::shell
