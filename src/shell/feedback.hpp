#pragma once

#include "arcade/sound/cue.hpp"
#include "shell/notice.hpp"

namespace arcade::shell {

/// What the player is told over any screen, by sound and by notice.
struct Feedback {
    void play(std::string_view effect, sound::Priority priority = sound::Priority::normal) {
        cues.push_back({effect, priority});
    }

    /// `key` names a phrase, and `value` fills its `{}`.
    void notify(std::string_view key, const std::string& value = {}, std::string_view icon = "warning") {
        if (notices.add(key, value, icon)) play("ui/notice");
    }

    sound::Cues cues;
    Notices notices;
};

}  // namespace arcade::shell
