#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "arcade/ui/header.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/paragraph.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "shell/parts/decor.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

constexpr std::size_t runs_on_a_page = 4;

/// Every kept run, to continue or discard. Buttons are numbered through the whole list, from 1.
class KeptListScreen final : public Screen {
public:
    KeptListScreen(ScreenBasics basics, KeptRuns& kept) : Screen(basics, "back"), kept_(kept) {
        kept_.refresh();
        if (!kept_.all().empty() && kept_.all().front().simulation) focus_.set("continue-1");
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
        const float footer = page_count() > 1 ? ui::touch_size + ui::gap : 0;
        Box room = ui::dialog(page, {720, ui::header_height + 106 * static_cast<float>(rows) + footer});
        ui::header(page, ui::cut_top(room, ui::header_height), phrase("kept.title"), [this] { back(); });
        const Box stepper = ui::cut_bottom(room, footer, 0);
        if (runs.empty())
            ui::line(page.canvas, room, phrase("kept.none"), {.size = 20, .color = ui::palette::quiet_text});

        const ui::Grid cells{.box = room, .rows = rows, .spacing = room.height / 45};
        const std::size_t first = page_ * runs_on_a_page;
        for (std::size_t index = first; index < std::min(runs.size(), first + rows); ++index)
            draw_run(page, cells[index - first], runs[index], index + 1);
        if (page_count() > 1) {
            ui::stepper(page, ui::centred({260, ui::touch_size}, stepper.moved({0, ui::gap / 2})), "page",
                        fmt::format("{} / {}", page_ + 1, page_count()), [this](int step) { turn(step); });
        }
    }

    void scroll(int steps) override {
        if (steps != 0 && page_count() > 1) {
            turn(-steps);
            focus_.set("page");
        }
    }

    void refresh() override {
        const std::size_t before = kept_.all().size();
        kept_.refresh();
        page_ = std::min(page_, page_count() - 1);
        if (kept_.all().size() < before) focus_.set("back");
    }

private:
    std::size_t page_count() const {
        return std::max<std::size_t>(1, (kept_.all().size() + runs_on_a_page - 1) / runs_on_a_page);
    }
    void turn(int step) { page_ = (page_ + (step < 0 ? page_count() - 1 : 1)) % page_count(); }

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
                {fmt::format("continue-{}", number), "play", is_roomy ? phrase("menu.continue") : "", true},
                [this, id = run.row.id] { ask(request::Continue{id}); });
        }
        const std::string words = run.describe(language_);
        ui::button(page, discard, {fmt::format("discard-{}", number), "bin"},
                   [this, &game, id = run.row.id, standing = words + " · " + lang::number(run.score())] {
                       ask(request::Confirmation{&game, language_("confirm.discard", standing),
                                                 [this, id] { kept_.end(id); }});
                   });

        const ui::Paragraph details(page.canvas, words, is_roomy ? 16 : 14, row.width);
        Box text = ui::centred({row.width, 28 + details.height()}, row);
        ui::line(page.canvas, ui::cut_top(text, 28, 0),
                 fmt::format("{} · {}", phrase(dotted(game.id, "name")), lang::number(run.score())),
                 {.size = 22, .color = ui::palette::gold});
        details.draw(page.canvas, text.centre(), ui::palette::text);
    }

    KeptRuns& kept_;
    std::size_t page_ = 0;
};

}  // namespace

ScreenPointer make_kept_list(ScreenBasics basics, KeptRuns& kept) {
    return std::make_unique<KeptListScreen>(basics, kept);
}

}  // namespace arcade::shell
