#pragma once

#include "store/database.hpp"

namespace arcade::store {

/// Fills `blank` with every row that can still be read in the bytes of a damaged file, and brings it up to
/// date. Another program's file gives none. Throws `NewerFormat`.
void salvage(std::string_view damaged, Database& blank);

}  // namespace arcade::store
