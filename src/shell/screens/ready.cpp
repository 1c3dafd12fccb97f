#include "arcade/ui/header.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/kept_runs.hpp"
#include "shell/parts/decor.hpp"
#include "shell/parts/how_to_play.hpp"
#include "shell/parts/selection_rows.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

constexpr float actions_height = 58;

class ReadyScreen final : public Screen {
public:
    ReadyScreen(Context& context, const game::Descriptor& game)
        : Screen(context, "play"), host_(context.host_of(game)), kept_(context) {
        host_.select(host_.selection());
        if (kept_run() != nullptr) focus_.set("continue");
    }

    std::string_view name() const override { return "ready"; }
    const game::Descriptor* game() const override { return &host_.game(); }

    void compose(ui::Page page, float /*blend*/) override {
        draw_game_backdrop(page, host_.game());
        ease_in(page);
        const float width = ui::dialog_width(page, 560);
        const HowToPlay how_to_play(page.canvas, context_, host_.selection(), width);
        const SelectionRows rows(host_);
        Box room = open_dialog(page, {width, content_height(page, width)});

        Box header = ui::cut_top(room, ui::header_height, 6);
        ui::header(page, header, phrase(dotted(host_.game().id, "name")), [this] { back(); });
        const Box actions = ui::cut_bottom(room, actions_height, 4);
        const Box choices = ui::cut_bottom(room, rows.height(), 8);
        if (!how_to_play.draw(page, room)) {
            ui::button(page, ui::cut_right(header, 52), {"help", "help"},
                       [this] { open_help(context_, host_.selection()); });
        }
        rows.draw(page, choices);
        draw_actions(page, actions);
    }

private:
    const store::KeptRun* kept_run() const {
        return kept_.latest(host_.game().id, host_.selection().mode().id);
    }

    /// The most that any mode needs, so that the dialog holds still as the mode changes.
    float content_height(const ui::Page& page, float width) const {
        float tallest = 0;
        for (const game::Mode& mode : host_.game().modes) {
            tallest =
                std::max(tallest, HowToPlay(page.canvas, context_, {host_.game(), mode}, width).height() +
                                      SelectionRows::height_for(host_.game(), mode));
        }
        return ui::header_height + tallest + actions_height + 2 * ui::gap + 8;
    }

    /// Returns room for `content`, with the game's picture beside or above it if the window allows.
    Box open_dialog(const ui::Page& page, Vec2 content) const {
        const Vec2 spare = page.bounds.size() - content - Vec2{90, 90};
        const float beside = spare.x >= 200 ? std::min(spare.x, 460.F) : 0;
        const float above = beside == 0 && spare.y >= 140 ? std::min(spare.y, 340.F) : 0;
        Box room = ui::dialog(page, content + Vec2{beside, above});
        if (beside > 0 || above > 0) {
            const Box picture =
                beside > 0 ? ui::cut_left(room, beside - 18, 18) : ui::cut_top(room, above - 12, 12);
            ui::framed(page.canvas, picture, blended(page.panel, page.accent, 0.5F),
                       [&](const gfx::Canvas& canvas, Box box) { draw_card_art(canvas, box, host_.game()); });
        }
        return room;
    }

    void draw_actions(const ui::Page& page, Box box) {
        const float width = box.width;
        if (const store::KeptRun* kept = kept_run()) {
            ui::button(page, ui::cut_left(box, width * 0.38F, 12),
                       {"continue", "play", phrase("menu.continue"), true}, [this, id = kept->id] {
                           if (!kept_.resume(host_.game(), id)) focus_.set("play");
                       });
            ui::button(page, ui::cut_left(box, width * 0.38F, 12),
                       {"play", "retry", phrase("ready.new-game")}, [this] { play(); });
        } else {
            ui::button(page, ui::cut_left(box, width * 0.62F, 14),
                       {"play", "play", phrase("ready.play"), true}, [this] { play(); });
        }
        const std::string label = kept_run() != nullptr ? ""
                                  : best() > 0          ? lang::number(best())
                                                        : phrase("scores.title");
        ui::button(page, box, {"scores", "trophy", label},
                   [this] { open_scores(context_, host_.selection()); });
    }

    Score best() {
        if (const store::Table table = host_.selection().table(); best_of_ != table) {
            best_of_ = table;
            best_ = context_.store.best(table);
        }
        return best_;
    }

    void on_reveal() override {
        best_of_.reset();
        kept_.refresh();
    }

    void play() {
        kept_.make_way(host_.game(), host_.selection().mode().id, [this] {
            start_playing(context_, context_.plan_for(host_.selection()));
            host_.remember_choices();
        });
    }

    GameHost& host_;
    KeptRuns kept_;
    std::optional<store::Table> best_of_;
    Score best_ = 0;
};

}  // namespace

void open_ready(Context& context, const game::Descriptor& game) {
    context.screens.push(std::make_unique<ReadyScreen>(context, game));
}

}  // namespace arcade::shell
