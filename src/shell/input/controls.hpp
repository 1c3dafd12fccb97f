#pragma once

#include <vector>

#include "shell/input/bindings.hpp"
#include "shell/input/pad.hpp"

namespace arcade::shell {

/// Whose controls count for a seat: anybody's for one player; for two, their half of the keyboard or their
/// pad.
enum class Side : std::uint8_t { both, first, second };

/// A key or pad button going down.
struct Press {
    Control control;
    std::optional<Action> action;
    std::optional<ScreenCommand> command;
    Side side = Side::first;
    bool repeat = false;
    bool types = false;  ///< It is a key that also makes a character.
};

/// The state of the keyboard, the pads and the accelerometer, whichever screen is showing.
class Controls {
public:
    explicit Controls(Bindings bindings) : bindings_(std::move(bindings)) {}

    [[nodiscard]] const Bindings& bindings() const { return bindings_; }
    void rebind(Bindings bindings) { bindings_ = std::move(bindings); }

    /// Takes note of `event`, and returns the press that it amounts to.
    std::optional<Press> read(const DeviceEvent& event);

    /// Repeats a direction that is held on a pad, as the system does for keys.
    std::optional<Press> tick();
    [[nodiscard]] bool is_repeating() const { return repeating_.has_value(); }
    /// Keeps what is held now from repeating its command, which was meant for another screen.
    void end_repeats();

    [[nodiscard]] Device last_device() const { return device_; }
    [[nodiscard]] Actions held(Side side) const;
    /// The left stick, or nothing while it is within its dead zone.
    [[nodiscard]] std::optional<Vec2> stick(Side side) const;
    /// As `Input::tilt`.
    [[nodiscard]] float tilt() const;

private:
    std::optional<Press> read_key(const KeyEvent& key);
    std::optional<Press> read_pad(const Pad& pad, std::optional<PadButton> pressed);
    Pad& pad_with(int id);
    [[nodiscard]] Side side_of(const Pad& pad) const;
    void release_all();

    Bindings bindings_;
    Device device_ = Device::keyboard;
    std::vector<Key> keys_down_;
    std::vector<Pad> pads_;
    float accelerometer_ = 0;
    std::optional<PadButton> repeating_;
    int until_repeat_ = 0;
    bool keys_repeat_ = false;
};

}  // namespace arcade::shell
