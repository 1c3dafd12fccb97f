#pragma once

#include <stdexcept>

#include <nlohmann/json.hpp>

#include "arcade/core/geometry.hpp"

// Reading the script interface's `state`.
namespace arcade::testing {

[[nodiscard]] inline Box to_box(const nlohmann::json& rect) {
    return {rect.at(0), rect.at(1), rect.at(2), rect.at(3)};
}

[[nodiscard]] inline bool has_button(const nlohmann::json& state, const std::string& id) {
    return std::ranges::any_of(state.at("buttons"),
                               [&](const auto& button) { return button.at("id") == id; });
}

[[nodiscard]] inline Box button_box(const nlohmann::json& state, std::string_view id) {
    for (const nlohmann::json& button : state.at("buttons")) {
        if (button.at("id").get<std::string>() == id) return to_box(button.at("rect"));
    }
    throw std::runtime_error("no button " + std::string(id) + " on " + state.at("screen").dump());
}

/// The point in the window that is `share` of the way across and down the field.
[[nodiscard]] inline Vec2 in_field(const nlohmann::json& state, Vec2 share) {
    const Box field = to_box(state.at("field"));
    return field.corner() + Vec2{field.width * share.x, field.height * share.y};
}

}  // namespace arcade::testing
