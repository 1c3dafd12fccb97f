#pragma once

#include <span>
#include <vector>

#include "arcade/core/geometry.hpp"

namespace arcade::shooter {

/// `Kind` is a game's own name for a shot's size, damage and look.
template <class Kind>
struct Shot {
    Kind kind{};
    Vec2 at;
    Vec2 velocity;  ///< Also the step just made.
    Vec2 pull;      ///< Added to the velocity each tick, to bend a shot or speed it up.
    bool grazed = false;

    /// Where it was a tick ago at 0, and where it is at 1.
    [[nodiscard]] constexpr Vec2 between_ticks(float blend) const { return at - velocity * (1 - blend); }

    void serialize(auto& archive) { archive(kind, at, velocity, pull, grazed); }
};

/// Shots in flight, oldest first. Adding one may move the others.
template <class Kind>
class ShotPool {
public:
    /// Shots are forgotten once they leave `range`.
    ShotPool(std::size_t capacity, Box range) : capacity_(capacity), range_(range) {
        shots_.reserve(capacity);
    }

    /// A full pool drops the new shot, so that none vanishes in flight.
    void add(const Shot<Kind>& shot) {
        if (shots_.size() < capacity_) shots_.push_back(shot);
    }

    void advance() {
        update([this](Shot<Kind>& shot) {
            shot.velocity += shot.pull;
            shot.at += shot.velocity;
            return !range_.contains(shot.at);
        });
    }

    /// Shows each shot once to `is_spent`, which may change it, and removes those for which it is true.
    template <class Visit>
    void update(Visit is_spent) {
        auto kept = shots_.begin();
        for (Shot<Kind>& shot : shots_) {
            if (!is_spent(shot)) *kept++ = shot;
        }
        shots_.erase(kept, shots_.end());
    }

    void clear() { shots_.clear(); }

    [[nodiscard]] std::span<const Shot<Kind>> all() const { return shots_; }

    void serialize(auto& archive) { archive(shots_); }

private:
    std::size_t capacity_;
    Box range_;
    std::vector<Shot<Kind>> shots_;
};

}  // namespace arcade::shooter
