#pragma once

#include <vector>

#include "shell/input/bindings.hpp"
#include "shell/input/raw_pad.hpp"
#include "shell/input/stray_taps.hpp"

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
    [[nodiscard]] bool needs_ticks() const { return repeating_ || stray_taps_.is_waiting(); }
    /// Keeps what is held now from repeating its command, which was meant for another screen.
    void end_repeats();
    [[nodiscard]] StrayTaps& stray_taps() { return stray_taps_; }

    /// Whether a pad whose layout is only guessed has come into use since the last call.
    bool take_news_of_unknown_pad();
    [[nodiscard]] bool has_raw_pad() const { return !raw_pads_.empty(); }
    /// From now on, what is pressed on the raw pad that was used last goes to a lesson, and nowhere else.
    void begin_lesson();
    [[nodiscard]] const std::optional<PadLesson>& lesson() const { return lesson_; }
    void end_lesson() { lesson_.reset(); }

    [[nodiscard]] Device last_device() const { return device_; }
    enum class Source : std::uint8_t { buttons, stick };
    [[nodiscard]] Actions held(Side side, Source source) const;
    /// The left stick that leans furthest, or nothing while all are within their dead zones.
    [[nodiscard]] std::optional<Vec2> stick(Side side) const;
    /// As `Input::tilt`.
    [[nodiscard]] float tilt() const;

private:
    std::optional<Press> read_key(const KeyEvent& key);
    std::optional<Press> read_pad(Pad& pad, std::optional<PadButton> pressed);
    std::optional<Press> read_raw_pad(const RawPadEvent& event);
    Pad& pad_with(int id);
    [[nodiscard]] Side side_of(const Pad& pad) const;
    void release_all();

    Bindings bindings_;
    Device device_ = Device::keyboard;
    std::vector<Key> keys_down_;
    std::vector<Pad> pads_;
    std::vector<RawPad> raw_pads_;  // The one pressed last is at the back.
    std::optional<PadLesson> lesson_;
    bool has_news_of_unknown_pad_ = false;
    StrayTaps stray_taps_;
    float accelerometer_ = 0;
    std::optional<PadButton> repeating_;
    int until_repeat_ = 0;
    bool keys_repeat_ = false;
};

}  // namespace arcade::shell
