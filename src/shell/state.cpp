#include <nlohmann/json.hpp>

#include "arcade/shell/shell.hpp"
#include "arcade/ui/layout.hpp"
#include "shell/assembly.hpp"
#include "shell/hud/run_frame.hpp"

namespace arcade::shell {
namespace {

nlohmann::json outcome_name(Outcome outcome) {
    if (outcome == Outcome::undecided) return nullptr;
    return outcome == Outcome::won ? "won" : "lost";
}

}  // namespace

nlohmann::json Shell::state() {
    const float unit = ui::pixels_per_unit(parts_->window.viewport);
    const auto in_window = [&](Box units) {
        const Box box = units.scaled(unit / parts_->window.viewport.density);
        return nlohmann::json{std::lround(box.x), std::lround(box.y), std::lround(box.width),
                              std::lround(box.height)};
    };
    auto buttons = nlohmann::json::array();
    for (const ui::Target& target : targets()) {
        if (target.reach != ui::Target::Reach::keys)
            buttons.push_back({{"id", target.id}, {"rect", in_window(target.box)}});
    }
    Screen& screen = parts_->router.top();
    const auto notice = parts_->feedback.notices.showing(parts_->language);
    nlohmann::json state{{"screen", screen.name()},
                         {"buttons", buttons},
                         {"focus", screen.focus().id()},
                         {"language", parts_->language.code()},
                         {"notice", notice ? nlohmann::json(*notice) : nullptr}};
    screen.describe(state["screen_detail"]);
    const auto toast = parts_->toasts.showing();
    state["toast"] = toast ? nlohmann::json(*toast) : nullptr;
    if (const Run* run = parts_->launcher.run()) {
        const game::Simulation& simulation = run->simulation();
        state.update(
            {{"game", run->selection().game().id},
             {"mode", run->selection().mode().id},
             {"options", run->selection().choices()},
             {"seed", run->plan().spec.seed},
             {"tick", simulation.ticks()},
             {"score", simulation.score()},
             {"outcome", outcome_name(simulation.outcome())},
             {"field",
              in_window(
                  RunFrame(*run, parts_->prompts, ui::page_bounds(parts_->window.viewport), 1).field())},
             {"hash", simulation.hash()},
             {"ranked", run->ranks()},
             {"detail", simulation.detail()}});
    }
    return state;
}

}  // namespace arcade::shell
