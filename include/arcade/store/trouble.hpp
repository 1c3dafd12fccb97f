#pragma once

#include <cstdint>
#include <string>

namespace arcade::store {

/// Something about the data file that the player must be told.
struct Trouble {
    enum class Kind : std::uint8_t { cannot_save, damaged, newer };

    Kind kind;
    std::string kept_as;  ///< The damaged file's new name.
};

}  // namespace arcade::store
