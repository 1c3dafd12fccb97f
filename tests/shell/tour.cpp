#include "tour.hpp"

#include "support/catch.hpp"

namespace arcade::testing {
namespace {

constexpr std::array widest_names{"WWWWWWWW", "鬱鬱蔥蔥五合一機", "ЖШЩЮЖШЩЮ"};

class Tour {
public:
    Tour(std::string_view language, const Visit& visit)
        : cabinet_({.language = std::string(language)}), visit_(visit) {}

    void run() {
        stop_at("menu");
        stop_after("scores", "scores");
        cabinet_.click("back");
        stop_after("code", "code");
        cabinet_.press(Key::escape);
        stop_after("daily", "daily");
        cabinet_.click("back");
        cabinet_.click("achievements");
        for (const game::Descriptor& game : cabinet_.catalog)
            stop_after("game-" + std::string(game.id), "achievements");
        cabinet_.click("back");
        stop_after("settings", "settings");
        stop_after("controls", "controls");
        stop_after("device-pad", "controls");
        cabinet_.click("back");
        stop_after("credits", "credits");
        leave_for_menu();
        for (const game::Descriptor& game : cabinet_.catalog) {
            for (const game::Mode& mode : game.modes) tour_mode({game, mode});
        }
        stop_at("menu");
        tour_kept_runs();
    }

private:
    /// With a run of every mode kept, each with the last value of its options.
    void tour_kept_runs() {
        for (const game::Descriptor& game : cabinet_.catalog) {
            for (const game::Mode& mode : game.modes) {
                shell::Selection selection(game, mode);
                for (const game::Option& option : mode.options)
                    selection.pick(option.id, option.values.back());
                enter_score(cabinet_.store(), selection, huge_score, "", {}, true);
                open_ready(selection);
                stop_at("ready");
                leave_for_menu();
                stop_at("menu");
            }
        }
        stop_after("kept-runs", "kept-runs");
        for (int page = 2; page <= 4; ++page) stop_after("page-on", "kept-runs");
        cabinet_.click("back");
        cabinet_.click("kept-runs");
        stop_after("discard-1", "confirm");
    }

    void tour_mode(const shell::Selection& selection) {
        INFO(selection.game().id << " " << selection.mode().id);
        for (std::size_t rank = 0; rank < 9; ++rank)
            enter_score(cabinet_.store(), selection, huge_score, widest_names.at(rank % widest_names.size()));
        enter_score(cabinet_.store(), selection, 1, "");

        open_ready(selection);
        stop_at("ready");
        for (const game::Option& option : selection.mode().options) {
            if (option.open_with_icon.empty()) continue;
            leave_for_menu();
            open_ready(selection);
            cabinet_.click(option.id);
            stop_at(cabinet_.screen());
        }
        leave_for_menu();
        open_ready(selection);
        stop_after("play", "playing");
        tour_run();
        tour_results();
        leave_for_menu();
    }

    void tour_run() {
        Puppet::latest().rehearse(20 * ticks_per_second);
        Puppet::latest().given_score = huge_score + 1;
        stop_at("playing");
        stop_after("pause", "paused");
        stop_after("help", "help");
        cabinet_.click("back");
        cabinet_.click("settings");
        cabinet_.click("on-screen-buttons");
        cabinet_.click("back");
        stop_after("resume", "playing");
        for (const char* button : {"pause", "settings", "on-screen-buttons", "back", "resume"})
            cabinet_.click(button);
    }

    void tour_results() {
        cabinet_.end_run(huge_score + 1, Outcome::won);
        stop_at("results");
        if (has_button(cabinet_.state(), "name")) {
            cabinet_.send(TextEvent{widest_names[1]});
            stop_at("name");
            cabinet_.click("done");
        }
        cabinet_.click("retry");
        if (cabinet_.screen() == "confirm") cabinet_.click("yes");
        cabinet_.end_run(huge_score - 1);
        stop_at("results");
        cabinet_.click("watch");
        cabinet_.tick(10 * ticks_per_second);  // A puppet's score is given, which a notice says for a while.
        stop_at("replay");
        cabinet_.press(Key::escape);
        stop_after("scores", "scores");
        if (std::exchange(is_first_run_, false)) tour_replays();
        stop_after("clear", "confirm");
    }

    void tour_replays() {
        cabinet_.bench.files.assign(5, "/home/player/Downloads/arcade5-thunder-8888888888.arcade5");
        stop_after("replays", "replays");
        for (const char* list : {"list-latest", "list-pinned", "list-files"}) stop_after(list, "replays");
        cabinet_.press(Key::escape);
    }

    void open_ready(const shell::Selection& selection) {
        shell::remember(selection, cabinet_.store());
        cabinet_.relaunch({.language = cabinet_.state()["language"]});
        cabinet_.click(selection.game().id);
    }

    void leave_for_menu() {
        for (int depth = 0; depth < 4; ++depth) cabinet_.press(Key::escape);
    }

    void stop_after(std::string_view button, const std::string& screen) {
        cabinet_.click(button);
        stop_at(screen);
    }

    void stop_at(const std::string& screen) {
        INFO("on " << screen);
        cabinet_.tick(ticks_per_second);
        REQUIRE(cabinet_.screen() == screen);
        visit_(cabinet_);
    }

    Cabinet cabinet_;
    const Visit& visit_;
    bool is_first_run_ = true;
};

}  // namespace

void tour_every_screen(std::string_view language, const Visit& visit) {
    Tour(language, visit).run();
}

}  // namespace arcade::testing
