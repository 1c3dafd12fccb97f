#pragma once

#include <span>
#include <string_view>

/// The files that the build embeds in the executable.
namespace arcade::assets {

struct File {
    std::string_view name;  ///< Its path under `assets/`, without the extension: `art/plane/player`.
    std::string_view bytes;
};

/// Every file, sorted by name.
[[nodiscard]] std::span<const File> all();

/// The files whose names begin with `prefix`.
[[nodiscard]] std::span<const File> under(std::string_view prefix);

/// The file `name` in `folder`, which ends in a slash. A missing one is a bug, and throws `std::logic_error`.
[[nodiscard]] const File& get(std::string_view folder, std::string_view name);

}  // namespace arcade::assets
