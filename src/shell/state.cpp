#include <nlohmann/json.hpp>

#include "arcade/shell/shell.hpp"
#include "arcade/ui/layout.hpp"
#include "shell/context.hpp"
#include "shell/stage/stage.hpp"

namespace arcade::shell {
namespace {

nlohmann::json outcome_name(Outcome outcome) {
    if (outcome == Outcome::undecided) return nullptr;
    return outcome == Outcome::won ? "won" : "lost";
}

}  // namespace

nlohmann::json Shell::state() {
    const float unit = ui::pixels_per_unit(viewport_);
    const auto in_window = [&](Box units) {
        const Box box = units.scaled(unit / viewport_.density);
        return nlohmann::json{std::lround(box.x), std::lround(box.y), std::lround(box.width),
                              std::lround(box.height)};
    };
    auto buttons = nlohmann::json::array();
    for (const ui::Target& target : targets()) {
        if (target.reach != ui::Target::Reach::keys)
            buttons.push_back({{"id", target.id}, {"rect", in_window(target.box)}});
    }
    Screen& screen = context_->screens.top();
    const auto notice = context_->notices.showing(context_->language);
    nlohmann::json state{{"screen", screen.name()},
                         {"buttons", buttons},
                         {"focus", screen.focus().id()},
                         {"language", context_->language.code()},
                         {"notice", notice ? nlohmann::json(*notice) : nullptr}};
    screen.describe(state["screen_detail"]);
    const auto toast = context_->toasts.showing();
    state["toast"] = toast ? nlohmann::json(*toast) : nullptr;
    if (const Run* run = context_->run.get()) {
        state.update({{"game", run->selection().game().id},
                      {"mode", run->selection().mode().id},
                      {"options", run->selection().choices()},
                      {"seed", run->plan().seed},
                      {"tick", run->ticks()},
                      {"score", run->game().score()},
                      {"outcome", outcome_name(run->game().outcome())},
                      {"field", in_window(Stage(*context_, ui::page_bounds(viewport_), 1).field())},
                      {"detail", run->game().detail()}});
    }
    return state;
}

}  // namespace arcade::shell
