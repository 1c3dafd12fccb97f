#include "arcade/sound/voices.hpp"

#include <algorithm>
#include <tuple>

namespace arcade::sound {

std::optional<int> Voices::assign(const Cue& cue, Time now, Time length) {
    constexpr Time shortest_repeat{45};
    const auto just_played = [&](const Voice& voice) {
        return voice.cue.effect == cue.effect && voice.cue.semitones == cue.semitones &&
               voice.cue.priority >= cue.priority && now - voice.started < shortest_repeat;
    };
    if (std::ranges::any_of(voices_, just_played)) return std::nullopt;

    const auto worth = [&](const Voice& voice) {
        const bool playing = voice.ends > now;
        return std::tuple(playing, playing ? voice.cue.priority : Priority::minor, voice.started, voice.ends);
    };
    Voice& least = *std::ranges::min_element(voices_, {}, worth);
    if (least.ends > now && least.cue.priority > cue.priority) return std::nullopt;
    least = {cue, now, now + length};
    return static_cast<int>(&least - voices_.data());
}

}  // namespace arcade::sound
