#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "arcade/core/device.hpp"

namespace arcade::ui {

/// Something on a page that answers to the player.
struct Target {
    /// A row of choices is one stop for the keys, while a pointer reaches each choice in it.
    enum class Reach : std::uint8_t { both, keys, pointer };

    std::string id;
    Box box;
    std::function<void()> press;
    std::function<void(int step)> adjust;  ///< Takes over left and right.
    std::function<void(bool down)> hold;   ///< Follows a pointer going down and coming up.
    std::function<void(float x)> slide;    ///< Follows a pointer from going down on it, wherever it goes.
    Reach reach = Reach::both;
};

using Targets = std::span<const Target>;

/// Which target of a screen the keys are on, and which ones pointers are holding down.
/// Targets are made anew every frame, so it knows them by id.
class Focus {
public:
    explicit Focus(std::string id = {}) : id_(std::move(id)) {}

    [[nodiscard]] const std::string& id() const { return id_; }
    [[nodiscard]] bool is_held(std::string_view id) const;
    /// Ticks since it last moved.
    [[nodiscard]] int age() const { return age_; }

    void tick() { ++age_; }
    void set(std::string_view id);

    /// To the nearest target that way, wrapping round; or adjusts the present one. `toward` is along an axis.
    void move(Targets targets, Vec2 toward);
    /// To the next target in the page's order.
    void advance(Targets targets);
    /// Whether there was something to press.
    bool press(Targets targets) const;

    enum class Pointed : std::uint8_t { nothing, target, pressed };
    /// Follows a pointer, given in the page's units. A press is going down and coming up on one target.
    Pointed point(Targets targets, const PointerEvent& event);
    void release_pointers() { holds_.clear(); }

private:
    struct Hold {
        Device device;
        std::int64_t finger;
        std::string id;
    };

    Pointed lift(Targets targets, std::vector<Hold>::iterator hold, Vec2 at);

    std::string id_;
    int age_ = 0;
    std::vector<Hold> holds_;
};

}  // namespace arcade::ui
