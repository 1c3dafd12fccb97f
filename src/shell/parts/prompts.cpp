#include "shell/parts/prompts.hpp"

#include <format>

#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"

namespace arcade::shell {
namespace {

constexpr auto pad_button_names = std::to_array<std::pair<PadButton, std::string_view>>({
    {PadButton::a, "A"},
    {PadButton::b, "B"},
    {PadButton::x, "X"},
    {PadButton::y, "Y"},
    {PadButton::left_stick, "LS"},
    {PadButton::right_stick, "RS"},
    {PadButton::left_shoulder, "LB"},
    {PadButton::right_shoulder, "RB"},
    {PadButton::left_trigger, "LT"},
    {PadButton::right_trigger, "RT"},
    {PadButton::up, "↑"},
    {PadButton::down, "↓"},
    {PadButton::left, "←"},
    {PadButton::right, "→"},
});

constexpr auto arrow_key_names = std::to_array<std::pair<Key, std::string_view>>(
    {{Key::up, "↑"}, {Key::down, "↓"}, {Key::left, "←"}, {Key::right, "→"}});

/// `name` is the system's, in English: "Space", "Left Shift", "Keypad 6".
std::string translated_key_name(const std::string& name, const lang::Language& language) {
    const std::size_t space = name.find(' ');
    const auto phrase = language.phrases().find("key." + name.substr(0, space));
    if (phrase == language.phrases().end()) return name;
    return space == std::string::npos ? phrase->second : language(phrase->first, name.substr(space + 1));
}

/// What an American keyboard has on a letter's key.
std::optional<std::string> usual_letter(Control control) {
    const Key* key = std::get_if<Key>(&control);
    if (key == nullptr || *key < Key::a || *key > Key::z) return std::nullopt;
    return std::string(1, static_cast<char>('A' + static_cast<int>(*key) - static_cast<int>(Key::a)));
}

/// The key that does what `usual` does until the player changes it. `usual` is a capital, or a digit from 1.
Control key_in_place_of(char usual, const Bindings& bindings) {
    const auto after = [](Key first, int places) {
        return static_cast<Key>(static_cast<int>(first) + places);
    };
    const Key key = usual < 'A' ? after(Key::digit_1, usual - '1') : after(Key::a, usual - 'A');
    const auto bound = std::ranges::find(rebindables(), key, &Rebindable::key);
    return bound == rebindables().end() ? key
                                        : bindings.control_for(bound->action, Device::keyboard).value_or(key);
}

/// The actions whose usual controls each picture shows.
constexpr auto pictured_actions = std::to_array<std::pair<std::string_view, Actions>>({
    {"keys-arrows", {Action::left, Action::right, Action::up, Action::down}},
    {"keys-sideways", {Action::left, Action::right}},
    {"keys-digits", {Action::item_1, Action::item_2, Action::item_3, Action::item_4}},
    {"keys-tilt", {Action::tilt_left, Action::tilt_right}},
    {"key-space", {Action::fire}},
    {"key-shift", {Action::slow}},
    {"pad-a", {Action::fire}},
    {"pad-b", {Action::item_2}},
    {"pad-x", {Action::use_item}},
    {"pad-shoulders", {Action::previous_item, Action::next_item}},
    {"pad-trigger", {Action::slow}},
});

void draw_key_caps(const gfx::Canvas& canvas, Box box, const Actions& actions, const Prompts& prompts) {
    const auto count = static_cast<std::size_t>(actions.end() - actions.begin());
    const std::size_t rows = count > 2 ? 2 : 1;
    const ui::Grid caps{ui::centred({box.width, 30 * static_cast<float>(rows)}, box), count / rows, rows, 2};
    std::size_t index = 0;
    for (const Action action : actions) {
        const Box cap = caps[index++];
        canvas.shape(cap, {.fill = ui::palette::gold,
                           .fill_bottom = blended(ui::palette::gold, gfx::black, 0.15F),
                           .radius = 5});
        if (const auto control = prompts.controls.bindings().control_for(action, prompts.device())) {
            ui::line(canvas, cap.grown({-2, 0}), prompts.control_name(*control),
                     {.size = cap.height * 0.62F, .color = ui::palette::ink});
        }
    }
}

}  // namespace

std::string Prompts::control_name(Control control) const {
    if (const Key* key = std::get_if<Key>(&control)) {
        const auto arrow =
            std::ranges::find(arrow_key_names, *key, [](const auto& row) { return row.first; });
        return arrow == arrow_key_names.end() ? translated_key_name(machine.key_name(*key), language)
                                              : std::string(arrow->second);
    }
    const PadButton button = std::get<PadButton>(control);
    const auto named = std::ranges::find(pad_button_names, button, [](const auto& row) { return row.first; });
    return named == pad_button_names.end() ? std::format("#{}", static_cast<int>(button))
                                           : std::string(named->second);
}

std::string Prompts::phrase(std::string_view key) const {
    std::string words;
    std::string_view rest = language(key);
    for (std::size_t mark = rest.find('['); mark != std::string_view::npos; mark = rest.find('[')) {
        words.append(rest.substr(0, mark))
            .append(control_name(key_in_place_of(rest.at(mark + 1), controls.bindings())));
        rest = rest.substr(mark + std::string_view("[Q]").size());
    }
    return words.append(rest);
}

std::optional<std::string> Prompts::rebound_name(Action action) const {
    const Bindings& bindings = controls.bindings();
    const auto control = bindings.control_for(action, device());
    if (!control) return std::nullopt;
    const auto letter = usual_letter(*control);
    const bool is_usual =
        !bindings.is_changed(action, device()) && (!letter || letter == control_name(*control));
    return is_usual ? std::nullopt : std::optional(control_name(*control));
}

void Prompts::draw_hint_picture(const gfx::Canvas& canvas, Box box, std::string_view art) const {
    const auto is_rebound = [&](Action action) { return rebound_name(action).has_value(); };
    for (const auto& [picture, actions] : pictured_actions) {
        if (art.ends_with(picture) && std::ranges::any_of(actions, is_rebound))
            return draw_key_caps(canvas, box, actions, *this);
    }
    canvas.picture(art, box, gfx::Fit::contain);
}

}  // namespace arcade::shell
