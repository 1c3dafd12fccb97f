#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arcade/core/device.hpp"

namespace arcade::platform {

/// Puts events into SDL's own queue, so that scripts take the same path as people. Names are SDL's, and an
/// unknown one throws `std::invalid_argument`. It needs a `Platform` to exist.
class VirtualDevices {
public:
    /// A second `down` with no `up` between is a repeat.
    void key(const std::string& name, bool down);
    /// In window coordinates.
    static void mouse(Phase phase, Vec2 at, bool secondary);
    static void wheel(int steps);
    /// `at` is a share of the window's size.
    static void finger(Phase phase, std::int64_t id, Vec2 at);
    static void text(const std::string& words, bool composing);
    static void tilt(float x);
    static void drop(const std::vector<std::string>& paths);
    static void focus(bool focused);
    /// As Direct3D does on losing its device.
    static void lose_textures();

    /// The first use of the pad plugs it in.
    void pad_button(const std::string& name, bool down);
    void pad_axis(const std::string& name, float value);
    void unplug_pad();

private:
    int plugged_pad();

    std::vector<int> keys_down_;
    std::optional<int> pad_index_;
};

}  // namespace arcade::platform
