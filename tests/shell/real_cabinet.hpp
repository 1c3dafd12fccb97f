#pragma once

#include "cabinet.hpp"
#include "support/rig.hpp"

namespace arcade::testing {

/// The shell with the real games. Long stretches of play are left to a rig on the same data folder.
struct RealCabinet : Cabinet {
    RealCabinet() {
        catalog.assign(games::catalog().begin(), games::catalog().end());
        relaunch();
    }

    [[nodiscard]] shell::Launch with_flags(std::string_view game, std::string_view mode,
                                           game::FlagValues flags = {}) const {
        return {.start = shell::Selection::named(*game::find_by_id(catalog, game), mode, {}),
                .flags = std::move(flags),
                .seed = 9};
    }

    /// Keeps a run in which `play` has happened, and opens the menu. Returns the run's hash.
    std::string keep_run(std::string_view game, std::string_view mode, const std::function<void(Rig&)>& play,
                         const Choices& choices = {}) {
        Rig rig(folder().path());
        rig.start(game, mode, choices);
        play(rig);
        relaunch();
        return rig.run().simulation().hash();
    }

    std::string keep_run(std::string_view game, std::string_view mode, Score score = 1,
                         const Choices& choices = {}) {
        return keep_run(game, mode, [&](Rig& rig) { rig.play_up_to(score); }, choices);
    }

    void click_through(std::initializer_list<std::string_view> buttons) {
        for (const std::string_view button : buttons) click(button);
    }

    void leave_for_menu() {
        press(Key::escape);
        click("menu");
    }

    /// Serves, drops and turns up now and then, for that long or until the results are up and ready.
    void dawdle(int ticks = 1'000'000) {
        for (; ticks > 0 && screen() == "playing"; ticks -= 40) {
            if (state()["outcome"].is_null()) {
                press(Key::space);
                press(Key::up);
            }
            tick(40);
        }
        if (screen() == "results") tick(ticks_per_second);
    }

    [[nodiscard]] nlohmann::json detail() { return state().at("screen_detail"); }

    [[nodiscard]] std::vector<std::string> kept_hashes() {
        std::vector<std::string> hashes;
        for (const store::StoredRun& run : store().kept_runs()) hashes.push_back(run.state.hash);
        return hashes;
    }
    [[nodiscard]] bool keeps(const std::string& hash) { return std::ranges::count(kept_hashes(), hash) == 1; }
};

[[nodiscard]] inline std::vector<GameMode> long_modes() {
    std::vector<GameMode> modes = all_modes();
    std::erase_if(modes, [](GameMode each) { return !each.mode->is_long; });
    return modes;
}

/// Plays until a checkpoint has been passed.
inline void get_somewhere(Rig& rig) {
    const std::string first = rig.run().simulation().place(rig.parts.language);
    rig.play_until([&](const game::Simulation& now) {
        return now.score() > 0 && now.place(rig.parts.language) != first;
    });
}

}  // namespace arcade::testing
