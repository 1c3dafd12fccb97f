#include "shell/hud/scene.hpp"

namespace arcade::shell {
namespace {

Scene::Standing standing_of(const Run& run, const lang::Language& language) {
    const Score score = run.simulation().score();
    if (const auto lead = run.lead()) {
        if (*lead == 0) return {"flag", language("race.level")};
        return {"flag", language(*lead > 0 ? "race.ahead" : "race.behind", lang::number(std::abs(*lead))),
                *lead > 0};
    }
    if (const Score goal = run.plan().goal; goal > 0)
        return {score > goal ? "check" : "flag", lang::number(goal), score > goal};
    if (!run.plan().earns()) return {"target", language("kept.practice")};
    if (run.has_beaten_record()) return {"star", language("results.record"), true};
    return {"crown", run.record_to_beat() > 0 ? lang::number(run.record_to_beat()) : "—"};
}

}  // namespace

Scene scene_of(const Run& run, const lang::Language& language) {
    const std::string subtitle = run.plan().daily     ? "daily.title"
                                 : run.plan().earns() ? dotted("mode", run.selection().mode().id)
                                                      : "kept.practice";
    return {.selection = run.selection(),
            .game = run.game(),
            .score_label = run.is_autoplay() ? "hud.computer" : "hud.score",
            .subtitle = language(subtitle),
            .standing = standing_of(run, language),
            .rival = run.rival()};
}

}  // namespace arcade::shell
