#pragma once

#include <optional>
#include <ranges>
#include <variant>

namespace arcade {

/// The last `Kind` in a list of variants.
template <class Kind>
[[nodiscard]] std::optional<Kind> last_event(const auto& events) {
    for (const auto& event : std::views::reverse(events)) {
        if (const auto* found = std::get_if<Kind>(&event)) return *found;
    }
    return std::nullopt;
}

}  // namespace arcade
