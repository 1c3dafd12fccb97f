#pragma once

#include <vector>

#include "shell/input/bindings.hpp"

namespace arcade::shell {

/// A key or pad button going down.
struct Press {
    Meaning meaning;
    bool repeat = false;
    bool types = false;  ///< It is a key that also makes a character.
};

/// The state of the keyboard and the pad, whichever screen is showing.
class Controls {
public:
    /// Takes note of `event`, and returns the press that it amounts to.
    std::optional<Press> read(const DeviceEvent& event);

    /// Repeats a direction that is held on the pad, as the system does for keys.
    std::optional<Press> tick();
    [[nodiscard]] bool is_repeating() const { return repeating_.has_value(); }
    /// Keeps what is held now from repeating its command, which was meant for another screen.
    void end_repeats();

    [[nodiscard]] Device last_device() const { return device_; }
    [[nodiscard]] Actions held() const;

    /// The left stick, or nothing while it is within its dead zone.
    [[nodiscard]] std::optional<Vec2> stick() const;

private:
    std::optional<Press> read_key(const KeyEvent& key);
    std::optional<Press> read_axis(const PadAxisEvent& axis);
    std::optional<Press> read_stick();
    std::optional<Press> set_button(PadButton button, bool down);
    [[nodiscard]] bool is_down(Control control) const;
    void release_all();

    Device device_ = Device::keyboard;
    std::vector<Control> down_;
    Vec2 stick_;
    std::optional<PadButton> stick_direction_;
    std::optional<PadButton> repeating_;
    int until_repeat_ = 0;
    bool keys_repeat_ = false;
};

}  // namespace arcade::shell
