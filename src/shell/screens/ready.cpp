#include <nlohmann/json.hpp>

#include "arcade/ui/header.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/parts/decor.hpp"
#include "shell/parts/how_to_play.hpp"
#include "shell/parts/selection_rows.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

constexpr float actions_height = 58;
constexpr float continue_height = 62;

class ReadyScreen final : public Screen {
public:
    ReadyScreen(ScreenBasics basics, GameHost& host, KeptRuns& kept, store::Store& store, Prompts prompts)
        : Screen(basics, "play"), host_(host), kept_(kept), store_(store), prompts_(prompts) {
        ReadyScreen::refresh();
        if (kept_run() != nullptr) focus_.set("continue");
    }

    std::string_view name() const override { return "ready"; }
    const game::Descriptor* game() const override { return &host_.game(); }

    void compose(ui::Page page, float /*blend*/) override {
        draw_game_backdrop(page, host_.game());
        ease_in(page);
        const float width = ui::dialog_width(page, 560);
        const HowToPlay how_to_play(page.canvas, prompts_, host_.selection(), width);
        const SelectionRows rows(host_, language_);
        Box room = open_dialog(page, {width, content_height(page, width)});

        Box header = ui::cut_top(room, ui::header_height, 6);
        ui::header(page, header, phrase(dotted(host_.game().id, "name")), [this] { back(); });
        const Box actions = ui::cut_bottom(room, actions_height, 4);
        const KeptRun* kept = kept_run();
        const Box resumption = kept != nullptr ? ui::cut_bottom(room, continue_height, 2) : Box{};
        const Box choices = ui::cut_bottom(room, rows.height(), 8);
        if (!how_to_play.draw(page, room)) {
            ui::button(page, ui::cut_right(header, 52), {"help", "help"},
                       [this] { ask(request::Help{host_.selection()}); });
        }
        rows.draw(page, choices);
        if (kept != nullptr)
            draw_continue(page, {resumption.x, resumption.y, resumption.width, continue_height - 6}, *kept);
        draw_actions(page, actions, kept != nullptr);
    }

    void describe(nlohmann::json& detail) const override {
        if (const KeptRun* kept = kept_run())
            detail = {{"continue", {{"words", kept->describe(language_)}, {"score", kept->score()}}}};
    }

    void refresh() override {
        host_.repair_picks();
        best_of_.reset();
        kept_.refresh();
        if (focus_.id() == "continue" && kept_run() == nullptr) focus_.set("play");
    }

private:
    /// The one that a new game would replace.
    const KeptRun* kept_run() const { return kept_.latest_in(slot_of(host_.selection())); }

    /// The most that any mode needs, so that the dialog holds still as the mode changes.
    float content_height(const ui::Page& page, float width) const {
        float tallest = 0;
        for (const game::Mode& mode : host_.game().modes) {
            tallest =
                std::max(tallest, HowToPlay(page.canvas, prompts_, {host_.game(), mode}, width).height() +
                                      SelectionRows::height_for(host_.game(), mode));
        }
        const float for_continue = kept_.latest_of(host_.game()) != nullptr ? continue_height : 0;
        return ui::header_height + tallest + for_continue + actions_height + 2 * ui::gap + 8;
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

    void draw_continue(const ui::Page& page, Box box, const KeptRun& kept) {
        ui::button(page, box,
                   {.id = "continue",
                    .icon = "play",
                    .label = kept.label(language_),
                    .primary = true,
                    .detail = kept.describe(language_)},
                   [this, id = kept.row.id] { ask(request::Continue{id}); });
    }

    void draw_actions(const ui::Page& page, Box box, bool has_kept_run) {
        ui::button(page, ui::cut_left(box, box.width * 0.62F, 14),
                   {"play", has_kept_run ? "retry" : "play",
                    phrase(has_kept_run ? "ready.new-game" : "ready.play"), !has_kept_run},
                   [this] { ask(request::Start{&host_.game()}); });
        ui::button(page, box,
                   {"scores", "trophy", best() > 0 ? lang::number(best()) : phrase("scores.title")},
                   [this] { ask(request::Scores{host_.selection()}); });
    }

    Score best() {
        if (const store::Table table = host_.selection().table(); best_of_ != table) {
            best_of_ = table;
            best_ = store_.best(table);
        }
        return best_;
    }

    GameHost& host_;
    KeptRuns& kept_;
    store::Store& store_;
    Prompts prompts_;
    std::optional<store::Table> best_of_;
    Score best_ = 0;
};

}  // namespace

ScreenPointer make_ready(ScreenBasics basics, GameHost& host, KeptRuns& kept, store::Store& store,
                         Prompts prompts) {
    return std::make_unique<ReadyScreen>(basics, host, kept, store, prompts);
}

}  // namespace arcade::shell
