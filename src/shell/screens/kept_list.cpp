#include <format>

#include <nlohmann/json.hpp>

#include "arcade/ui/header.hpp"
#include "arcade/ui/paged_grid.hpp"
#include "arcade/ui/paragraph.hpp"
#include "arcade/ui/surfaces.hpp"
#include "shell/parts/decor.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

constexpr std::size_t runs_on_a_page = 4;

/// Every kept run, to continue or discard. Buttons are numbered through the whole list, from 1.
class KeptListScreen final : public Screen {
public:
    KeptListScreen(ScreenBasics basics, KeptRuns& kept)
        : Screen(basics, "back"),
          kept_(kept),
          grid_({.id_of = [this](std::size_t index, std::size_t /*place*/) { return first_button_of(index); },
                 .move_focus = [this](std::string_view id) { focus_.set(id); },
                 .wraps = true}) {
        kept_.refresh();
        if (!kept_.all().empty()) focus_.set(first_button_of(0));
    }

    std::string_view name() const override { return "kept-runs"; }

    void describe(nlohmann::json& detail) const override {
        detail["runs"] = nlohmann::json::array();
        for (const KeptRun& run : kept_.all()) {
            const RunSpec& spec = run.row.plan.spec;
            detail["runs"].push_back({{"game", spec.game},
                                      {"mode", spec.mode},
                                      {"options", spec.choices},
                                      {"seed", spec.seed},
                                      {"score", run.score()},
                                      {"words", run.describe(language_)}});
        }
    }

    void compose(ui::Page page, float /*blend*/) override {
        draw_night(page);
        ease_in(page);
        const std::span<const KeptRun> runs = kept_.all();
        const std::size_t rows = std::clamp<std::size_t>(runs.size(), 1, runs_on_a_page);
        const float footer_height = runs.size() > rows ? ui::touch_size + ui::gap : 0;
        Box room =
            ui::dialog(page, {720, ui::header_height + 106 * static_cast<float>(rows) + footer_height});
        ui::header(page, ui::cut_top(room, ui::header_height), phrase("kept.title"), [this] { back(); });
        const Box footer = ui::cut_bottom(room, footer_height, 0).moved({0, ui::gap / 2});
        if (runs.empty())
            ui::line(page.canvas, room, phrase("kept.none"), {.size = 20, .color = ui::palette::quiet_text});

        for (const ui::PagedGrid::Cell& cell :
             grid_.lay_out(page, {room, 1, rows, room.height / 45}, runs.size()))
            draw_run(page, cell.box, runs[cell.index], cell.index + 1);
        if (grid_.page_count() == 1) return;
        ui::line(page.canvas, grid_.page_buttons(page, ui::centred({320, ui::touch_size}, footer)),
                 grid_.page_label(), {.size = 19, .color = ui::palette::text});
    }

    void scroll(int steps) override { grid_.scroll(steps); }

    void refresh() override {
        const std::size_t before = kept_.all().size();
        kept_.refresh();
        if (kept_.all().size() < before) focus_.set("back");
    }

private:
    std::string first_button_of(std::size_t index) const {
        return std::format("{}-{}", kept_.all()[index].simulation ? "continue" : "discard", index + 1);
    }

    void draw_run(ui::Page page, Box row, const KeptRun& run, std::size_t number) {
        const game::Descriptor& game = run.host->game();
        const bool is_roomy = row.width >= 600;
        use_theme(page, game.theme);
        ui::panel(page, row);
        row = row.grown(-6);
        if (is_roomy) {
            ui::framed(page.canvas, ui::cut_left(row, row.height * 1.2F, 12), page.panel,
                       [&](const gfx::Canvas& canvas, Box picture) { draw_card_art(canvas, picture, game); });
        }
        const float buttons_width = is_roomy ? 224 : 122;
        Box buttons = ui::centred({buttons_width - 8, 54}, ui::cut_right(row, buttons_width, 4));
        const Box discard = ui::cut_right(buttons, 50);
        if (run.simulation) {
            ui::button(
                page, buttons,
                {std::format("continue-{}", number), "play", is_roomy ? phrase("menu.continue") : "", true},
                [this, id = run.row.id] { ask(request::Continue{id}); });
        }
        const std::string words = run.describe(language_);
        ui::button(page, discard, {std::format("discard-{}", number), "bin"},
                   [this, &game, id = run.row.id, saves = run.row.state.saves,
                    standing = words + " · " + lang::number(run.score())] {
                       ask(request::Confirmation{&game, language_("confirm.discard", standing),
                                                 [this, id, saves] { kept_.end(id, saves); }});
                   });

        const ui::Paragraph details(page.canvas, words, is_roomy ? 16 : 14, row.width);
        Box text = ui::centred({row.width, 28 + details.height()}, row);
        ui::line(page.canvas, ui::cut_top(text, 28, 0),
                 std::format("{} · {}", phrase(dotted(game.id, "name")), lang::number(run.score())),
                 {.size = 22, .color = ui::palette::gold});
        details.draw(page.canvas, text.centre(), ui::palette::text);
    }

    KeptRuns& kept_;
    ui::PagedGrid grid_;
};

}  // namespace

ScreenPointer make_kept_list(ScreenBasics basics, KeptRuns& kept) {
    return std::make_unique<KeptListScreen>(basics, kept);
}

}  // namespace arcade::shell
