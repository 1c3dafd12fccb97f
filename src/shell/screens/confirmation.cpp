#include <nlohmann/json.hpp>
#include <utf8.h>

#include "arcade/ui/paragraph.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

class ConfirmationScreen final : public Screen {
public:
    ConfirmationScreen(ScreenBasics basics, request::Confirmation request, DialogBackground background)
        : Screen(basics, "no"),
          game_(*request.game),
          question_(utf8::replace_invalid(request.question)),
          agreed_(std::move(request.agreed)),
          background_(background) {}

    std::string_view name() const override { return "confirm"; }
    void describe(nlohmann::json& detail) const override { detail = {{"question", question_}}; }

    void compose(ui::Page page, float /*blend*/) override {
        background_.draw(page, game_);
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
            ask(request::Agreed{agreed_});
        });
    }

private:
    const game::Descriptor& game_;
    std::string question_;
    std::function<void()> agreed_;
    DialogBackground background_;
};

}  // namespace

ScreenPointer make_confirmation(ScreenBasics basics, request::Confirmation question,
                                DialogBackground background) {
    return std::make_unique<ConfirmationScreen>(basics, std::move(question), background);
}

}  // namespace arcade::shell
