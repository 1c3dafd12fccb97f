#include "games/snake/rules/twists.hpp"

#include <algorithm>

#include "arcade/core/choices.hpp"

namespace arcade::snake {

std::optional<Twist> twist_named(std::string_view id) {
    const auto found = std::ranges::find(twist_ids, id);
    if (found == twist_ids.end()) return std::nullopt;
    return static_cast<Twist>(found - twist_ids.begin());
}

std::vector<Twists> every_mix() {
    std::vector<Twists> mixes(1);
    for (const Twist twist : all_twists) {
        for (Twists mix : std::vector(mixes)) {
            mix.toggle(twist);
            mixes.push_back(mix);
        }
    }
    return mixes;
}

const NamedMix* named_mix(Twists twists) {
    const auto found = std::ranges::find(named_mixes, twists, &NamedMix::twists);
    return found == named_mixes.end() ? nullptr : &*found;
}

std::string mix_id(Twists twists) {
    if (const NamedMix* named = named_mix(twists)) return std::string(named->id);
    std::string id;
    for (const Twist twist : all_twists) {
        if (twists.has(twist)) id.append(id.empty() ? "" : "+").append(id_of(twist));
    }
    return id.empty() ? "plain" : id;
}

std::optional<Twists> parse_mix(std::string_view id) {
    for (const NamedMix& named : named_mixes) {
        if (named.id == id) return named.twists;
    }
    Twists twists;
    if (id == "plain") return twists;
    for (std::size_t start = 0; start <= id.size();) {
        const std::size_t end = std::min(id.find('+', start), id.size());
        const auto twist = twist_named(id.substr(start, end - start));
        if (!twist || twists.has(*twist)) return std::nullopt;
        twists.toggle(*twist);
        start = end + 1;
    }
    return twists;
}

Twists chosen_twists(const Choices& choices) {
    return parse_mix(chosen(choices, "mix")).value_or(named_mixes.front().twists);
}

}  // namespace arcade::snake
