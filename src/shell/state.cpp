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

template <class Value>
nlohmann::json or_null(const std::optional<Value>& value) {
    return value ? nlohmann::json(*value) : nullptr;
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
    nlohmann::json state{{"screen", screen.name()},
                         {"buttons", buttons},
                         {"focus", screen.focus().id()},
                         {"language", parts_->language.code()},
                         {"notice", or_null(parts_->feedback.notices.showing(parts_->language))}};
    screen.describe(state["screen_detail"]);
    state["toast"] = or_null(parts_->toasts.showing());
    state["last_file"] = or_null(parts_->feedback.last_file);
    state["challenge"] = or_null(screen.challenge());
    const Box window = ui::page_bounds(parts_->window.viewport);
    std::optional<Screen::Shown> shown = screen.shown(window);
    if (const Run* run = parts_->launcher.run(); run != nullptr && !shown) {
        shown.emplace(Screen::Shown{
            run->plan().spec, run->simulation(),
            RunFrame(scene_of(*run, parts_->language), parts_->prompts, window, 1).field(), run->ranks()});
        state["lead"] = or_null(run->lead());
    }
    if (shown) {
        const auto& [spec, simulation, field, ranks] = *shown;
        state.update({{"game", spec.game},
                      {"mode", spec.mode},
                      {"options", spec.choices},
                      {"seed", spec.seed},
                      {"tick", simulation.ticks()},
                      {"score", simulation.score()},
                      {"outcome", outcome_name(simulation.outcome())},
                      {"field", in_window(field)},
                      {"hash", simulation.hash()},
                      {"ranked", ranks},
                      {"detail", simulation.detail()}});
    }
    return state;
}

}  // namespace arcade::shell
