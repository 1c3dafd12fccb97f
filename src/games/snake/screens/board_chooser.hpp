#pragma once

#include "arcade/game/services.hpp"

namespace arcade::snake {

/// All the boards, of which the first `cleared` are done and the next is open. It sets the option `board`.
[[nodiscard]] std::unique_ptr<game::OwnScreen> board_chooser(const lang::Language& language,
                                                             game::Navigation& navigation,
                                                             game::Dialogs& dialogs, int chosen, int cleared);

}  // namespace arcade::snake
