#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/parts/decor.hpp"
#include "shell/parts/how_to_play.hpp"
#include "shell/parts/selection_rows.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

class ReadyScreen final : public Screen {
public:
    ReadyScreen(Context& context, const game::Descriptor& game)
        : Screen(context, "play"),
          selection_(Selection::recall(game, context.store)),
          best_(context.store.best(selection_.table())) {}

    std::string_view name() const override { return "ready"; }

    void compose(ui::Page page, float /*blend*/) override {
        constexpr float actions_height = 58;
        const game::Descriptor& game = selection_.game();
        draw_game_backdrop(page, game);
        ease_in(page);

        const float width = ui::dialog_width(page, 500);
        const HowToPlay how_to_play(page.canvas, game, context_.controls.last_device(), context_.language,
                                    width);
        const SelectionRows rows(selection_, SelectionRows::Options::all);
        Box room = open_dialog(page, {width, header_height + how_to_play.height() + rows.height() +
                                                 actions_height + 2 * ui::gap + 8});

        draw_header(page, ui::cut_top(room, header_height), phrase(dotted(game.id, "name")),
                    [this] { back(); });
        Box actions = ui::cut_bottom(room, actions_height, 4);
        Box choices = ui::cut_bottom(room, rows.height());
        how_to_play.draw(page, room);
        rows.draw(page, choices, context_.language, [this](const Selection& changed) { select(changed); });

        ui::button(page, ui::cut_left(actions, actions.width * 0.62F, 14),
                   {"play", "play", phrase("ready.play"), true}, [this] { play(); });
        ui::button(page, actions,
                   {"scores", "trophy", best_ > 0 ? lang::number(best_) : phrase("scores.title")},
                   [this] { open_scores(context_, selection_); });
    }

private:
    /// Returns room for `content`, with the game's picture beside or above it if the window allows.
    Box open_dialog(const ui::Page& page, Vec2 content) const {
        const Vec2 spare = page.bounds.size() - content - Vec2{90, 110};
        const float beside = spare.x >= 200 ? std::min(spare.x, 400.F) : 0;
        const float above = beside == 0 && spare.y >= 140 ? std::min(spare.y, 340.F) : 0;
        if (beside > 0) content.y = std::max(content.y, 420.F);
        Box room = ui::dialog(page, content + Vec2{beside, above});
        if (beside > 0 || above > 0) {
            const Box picture =
                beside > 0 ? ui::cut_left(room, beside - 18, 18) : ui::cut_top(room, above - 12, 12);
            ui::framed(
                page.canvas, picture, blended(page.panel, page.accent, 0.5F),
                [&](const gfx::Canvas& canvas, Box box) { draw_card_art(canvas, box, selection_.game()); });
        }
        return room;
    }

    void select(const Selection& selection) {
        selection_ = selection;
        best_ = context_.store.best(selection_.table());
    }

    void play() {
        selection_.remember(context_.store);
        context_.settings.last_game.set(std::string(selection_.game().id));
        start_playing(context_, selection_);
    }

    Selection selection_;
    Score best_;
};

}  // namespace

void open_ready(Context& context, const game::Descriptor& game) {
    context.screens.push(std::make_unique<ReadyScreen>(context, game));
}

}  // namespace arcade::shell
