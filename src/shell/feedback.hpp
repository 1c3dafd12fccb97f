#pragma once

#include "arcade/sound/cue.hpp"
#include "arcade/store/trouble.hpp"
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

    void report(const store::Trouble& trouble);
    /// Says again why nothing is being saved, if that is so.
    void repeat_trouble();

    sound::Cues cues;
    Notices notices;
    std::optional<std::string> last_file;  ///< That a button wrote.
    std::optional<store::Trouble> lasting_trouble;
};

}  // namespace arcade::shell
