#include <format>

#include <nlohmann/json.hpp>

#include "arcade/ui/header.hpp"
#include "arcade/ui/surfaces.hpp"
#include "shell/parts/decor.hpp"
#include "shell/parts/run_list.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

/// Every kept run, to continue or discard. Buttons are numbered through the whole list, from 1.
class KeptListScreen final : public Screen {
public:
    KeptListScreen(ScreenBasics basics, KeptRuns& kept)
        : Screen(basics, "back"),
          kept_(kept),
          list_([this](std::size_t index) { return first_button_of(index); }, focus_) {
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
        Box room = ui::dialog(page, {720, ui::header_height + ui::gap + RunList::height_for(runs.size())});
        ui::header(page, ui::cut_top(room, ui::header_height), phrase("kept.title"), [this] { back(); });
        list_.draw(page, room, runs.size(), phrase("kept.none"),
                   [&](Box box, std::size_t index) { draw_run(page, box, runs[index], index + 1); });
    }

    void scroll(int steps) override { list_.scroll(steps); }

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
        const std::string words = run.describe(language_);
        const std::string heading =
            std::format("{} · {}", phrase(dotted(game.id, "name")), lang::number(run.score()));
        Box buttons = RunList::draw_row(page, row, {&game, heading, words}, true);
        const Box discard = ui::cut_right(buttons, 50);
        if (run.simulation) {
            ui::button(page, buttons,
                       {std::format("continue-{}", number), "play",
                        RunList::is_roomy(row) ? phrase("menu.continue") : "", true},
                       [this, id = run.row.id] { ask(request::Continue{id}); });
        }
        ui::button(page, discard, {std::format("discard-{}", number), "bin"},
                   [this, &game, id = run.row.id, saves = run.row.state.saves,
                    standing = words + " · " + lang::number(run.score())] {
                       ask(request::Confirmation{&game, language_("confirm.discard", standing),
                                                 [this, id, saves] { kept_.end(id, saves); }});
                   });
    }

    KeptRuns& kept_;
    RunList list_;
};

}  // namespace

ScreenPointer make_kept_list(ScreenBasics basics, KeptRuns& kept) {
    return std::make_unique<KeptListScreen>(basics, kept);
}

}  // namespace arcade::shell
