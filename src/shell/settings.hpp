#pragma once

#include <string>

#include "arcade/store/store.hpp"
#include "shell/input/bindings.hpp"

namespace arcade::shell {

/// One stored value. A stored text that it cannot read, or that `is_valid` refuses, leaves the default.
template <class T>
class Setting {
public:
    using Check = bool (*)(const T&);

    Setting(store::Store& store, std::string_view key, T default_value, Check is_valid = nullptr);

    [[nodiscard]] const T& get() const { return value_; }
    void set(T value);
    void reload();
    void set_for_this_launch(T value) { value_ = std::move(value); }

private:
    store::Store& store_;
    std::string_view key_;
    T value_;
    Check is_valid_;
};

/// What the player has chosen for the whole program.
struct Settings {
    static constexpr int loudest = 10;

    Settings(store::Store& store, std::string_view system_language);

    /// For when the data file could not be read before. The window stays as it is.
    void reload();

    Setting<int> music_volume;
    Setting<int> effects_volume;
    Setting<std::string> language;
    Setting<bool> fullscreen;
    Setting<bool> reduce_motion;
    Setting<bool> on_screen_buttons;
    Setting<std::string> player_name;
    Setting<std::string> last_game;
    Setting<Bindings::Changes> bindings;
};

}  // namespace arcade::shell
