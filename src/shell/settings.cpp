#include "shell/settings.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "arcade/lang/language.hpp"

namespace arcade::shell {
namespace {

bool is_volume(const int& level) {
    return level >= 0 && level <= Settings::loudest;
}

bool is_language(const std::string& code) {
    return std::ranges::count(lang::codes, code) > 0;
}

}  // namespace

template <class T>
Setting<T>::Setting(store::Store& store, std::string_view key, T default_value, Check is_valid)
    : store_(store), key_(key), value_(std::move(default_value)), is_valid_(is_valid) {
    reload();
}

template <class T>
void Setting<T>::reload() {
    const auto text = store_.setting(key_);
    if (!text) return;
    try {
        const auto stored = nlohmann::json::parse(*text);
        if (stored.is_number_float()) return;
        T value = stored.template get<T>();
        const bool fits = nlohmann::json(value) == stored;
        if (fits && (is_valid_ == nullptr || is_valid_(value))) value_ = std::move(value);
    } catch (const nlohmann::json::exception&) {
        return;  // The default stands.
    }
}

template <class T>
void Setting<T>::set(T value) {
    value_ = std::move(value);
    store_.set(key_, nlohmann::json(value_).dump());
}

template class Setting<int>;
template class Setting<bool>;
template class Setting<std::string>;
template class Setting<Bindings::Changes>;

Settings::Settings(store::Store& store, std::string_view system_language)
    : music_volume(store, "music_volume", 8, is_volume),
      effects_volume(store, "effects_volume", 9, is_volume),
      language(store, "language", std::string(system_language), is_language),
      fullscreen(store, "fullscreen", false),
      reduce_motion(store, "reduce_motion", false),
      on_screen_buttons(store, "on_screen_buttons", false),
      player_name(store, "player_name", ""),
      last_game(store, "last_game", ""),
      bindings(store, "bindings", {}) {}

void Settings::reload() {
    const auto reload_each = [](auto&... settings) { (settings.reload(), ...); };
    reload_each(music_volume, effects_volume, language, reduce_motion, on_screen_buttons, player_name,
                last_game, bindings);
}

}  // namespace arcade::shell
