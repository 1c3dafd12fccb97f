#pragma once

#include <deque>
#include <variant>

#include "arcade/shell/selection.hpp"

// All that a screen or a lobby may ask for. Nothing happens until the present event or tick is over, when the
// shell carries the requests out in order; so no screen or run ends while its own code is running.
namespace arcade::shell {
struct Watchable;
}

namespace arcade::shell::request {

// These lay a screen on top.
struct Ready {
    const game::Descriptor* game;
};
struct Pause {};
struct Results {
    bool are_news = true;  ///< Not if the run had ended before it was continued.
};
struct Scores {
    Selection selection;
};
struct Achievements {
    const game::Descriptor* game;
};
struct Help {
    Selection selection;
};
struct Daily {};
struct KeptRuns {};
struct Replays {
    Selection selection;  ///< Whose top ten it opens on.
};
struct Viewer {
    enum class Opening : std::uint8_t { playing, paused, at_its_ending };

    std::shared_ptr<Watchable> run;
    Opening opening = Opening::playing;
};
/// Leads to the viewer, or to a notice.
struct OpenRunFile {
    std::filesystem::path file;
};
struct Settings {};
struct Controls {};
struct Credits {};
struct OwnScreen {
    const game::Descriptor* game;
    std::unique_ptr<game::OwnScreen> screen;
};
struct Confirmation {
    const game::Descriptor* game;
    std::string question;
    std::function<void()> agreed;
};
struct Text {
    const game::Descriptor* game;  ///< Null if it is of none.
    std::string_view screen_name;
    std::string title;  ///< A phrase.
    std::string initial;
    std::size_t most_characters = 0;
    std::function<void(const std::string&)> answered;
    TextEvent typed;  ///< What the player has typed already.
};

// These replace all that is open.
/// Leaves the run, if there is one.
struct Menu {};
/// Shows the present run.
struct Playing {};

struct Close {};
struct MoveFocus {
    std::string id;
};
struct Quit {};
/// What the player has agreed to, which waits its turn like any request.
struct Agreed {
    std::function<void()> action;
};

/// Changes what a game's ready screen has picked. An empty `mode` keeps the mode.
struct Pick {
    const game::Descriptor* game;
    std::string mode;
    Choices choices;
};

// These are about runs, and `Launcher` describes them.
struct Start {
    const game::Descriptor* game;
};
struct StartDaily {
    const game::Descriptor* game;
    store::Day day;
};
struct StartTrial {
    Choices choices;
};
struct StartChallenge {
    std::string code;
};
struct Race {
    std::shared_ptr<Watchable> run;
    Id rival;
};
struct TakeOver {
    std::shared_ptr<Watchable> run;
    std::unique_ptr<game::Simulation> simulation;
    std::string log;  ///< What led to it.
};
struct StartAgain {};
struct Continue {
    Id run;
};
struct KeepPlaying {};
/// Closes the pause.
struct Resume {};

using Any = std::variant<Ready, Pause, Results, Scores, Achievements, Help, Daily, KeptRuns, Replays, Viewer,
                         OpenRunFile, StartChallenge, Race, TakeOver, Settings, Controls, Credits, OwnScreen,
                         Confirmation, Text, Menu, Playing, Close, MoveFocus, Quit, Agreed, Pick, Start,
                         StartDaily, StartTrial, StartAgain, Continue, KeepPlaying, Resume>;

}  // namespace arcade::shell::request

namespace arcade::shell {

using Requests = std::deque<request::Any>;

}  // namespace arcade::shell
