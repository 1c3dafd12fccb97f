#pragma once

#include <cstdint>
#include <string>

namespace arcade::store {

/// Something about the data file that the player must be told.
struct Trouble {
    enum class Kind : std::uint8_t {
        // While one of these lasts, changes wait in memory and are tried again.
        disk_full,
        read_only,
        locked,       ///< By another program.
        cannot_save,  ///< For any other cause.
        /// All that waited is in the file, which may also hold what could not be read before.
        over,
        damaged,  ///< What could be read of it has been carried over to a new file.
        newer,
    };

    Kind kind;
    std::string detail;  ///< The damaged file's new name; or, for `cannot_save`, the system's words.
};

}  // namespace arcade::store
