#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "arcade/core/geometry.hpp"

// What the platform reports of keyboards, mice, screens and pads. Places are in window pixels.
namespace arcade {

enum class Device : std::uint8_t { keyboard, mouse, touch, pad };

/// A key by its position, whatever the layout. The values are USB HID usages; any other may occur too.
enum class Key : std::uint16_t {  // NOLINT(performance-enum-size): usages go past 255.
    a = 4,
    d = 7,
    e = 8,
    p = 19,
    q = 20,
    s = 22,
    w = 26,
    x = 27,
    z = 29,
    digit_1 = 30,
    digit_2,
    digit_3,
    digit_4,
    enter = 40,
    escape,
    backspace,
    tab,
    space,
    caps_lock = 57,
    f11 = 68,
    page_up = 75,
    page_down = 78,
    right = 79,
    left,
    down,
    up,
    keypad_enter = 88,
    keypad_2 = 90,
    keypad_3,
    keypad_4,
    keypad_6 = 94,
    keypad_8 = 96,
    keypad_9,
    left_shift = 225,
    right_shift = 229,
};

/// By the Xbox pad's names.
enum class PadButton : std::uint8_t {
    a,
    b,
    x,
    y,
    back,
    guide,
    start,
    left_stick,
    right_stick,
    left_shoulder,
    right_shoulder,
    up,
    down,
    left,
    right,
    // Axes, once they are past half way.
    stick_up = 32,
    stick_down,
    stick_left,
    stick_right,
    left_trigger,
    right_trigger,
};

enum class PadAxis : std::uint8_t { left_x, left_y, right_x, right_y, left_trigger, right_trigger };

enum class Phase : std::uint8_t { down, move, up };

struct KeyEvent {
    Key key;
    bool down = true;
    bool repeat = false;
    bool alt = false;
};

/// The mouse or one finger.
struct PointerEvent {
    Device device;
    Phase phase;
    Vec2 at;
    std::int64_t finger = 0;
    bool secondary = false;  ///< The right mouse button.
};

struct WheelEvent {
    int steps;  ///< Positive away from the player.
};

struct PadButtonEvent {
    PadButton button;
    bool down = true;
    int pad = 0;  ///< Tells several pads apart.
};

struct PadAxisEvent {
    PadAxis axis;
    float value;  ///< -1 to 1
    int pad = 0;
};

/// From a pad of unknown layout, whose parts have only numbers.
struct RawPadEvent {
    enum class Part : std::uint8_t { button, axis, hat };

    std::string model;  ///< The same for every pad of one make.
    Part part;
    int index;
    /// How far it is pressed each way, 0 to 1. A button has one way, an axis has less and more, and a hat has
    /// up, right, down and left.
    std::array<float, 4> ways;
    int pad = 0;
};

struct PadAdded {
    int pad = 0;
};

struct PadRemoved {
    int pad = 0;
};

/// An accelerometer's reading across the display, in m/s².
struct TiltEvent {
    float x;
};

/// All the files and folders of one drop.
struct DropEvent {
    std::vector<std::string> paths;  ///< UTF-8
};

struct TextEvent {
    std::string text;
    bool composing = false;  ///< An input method's draft, which replaces its last one.
};

struct FocusEvent {
    bool focused;
};

using DeviceEvent =
    std::variant<KeyEvent, PointerEvent, WheelEvent, PadButtonEvent, PadAxisEvent, RawPadEvent, PadAdded,
                 PadRemoved, TiltEvent, DropEvent, TextEvent, FocusEvent>;

}  // namespace arcade
