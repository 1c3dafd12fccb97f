#pragma once

#include <string>
#include <string_view>

namespace arcade {

/// The words, with `between` between each and the next. The web's standard library has no `join_with`.
[[nodiscard]] std::string joined(auto&& words, std::string_view between) {
    std::string text;
    for (std::string_view gap; const std::string_view word : words) {
        text.append(gap).append(word);
        gap = between;
    }
    return text;
}

}  // namespace arcade
