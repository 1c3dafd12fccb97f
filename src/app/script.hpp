#pragma once

#include <iosfwd>

#include "app/application.hpp"

namespace arcade::app {

/// Carries out a script, as `docs/scripts.md` describes, until it ends or quits. A bad line throws
/// `UsageError`.
void run_script(Application& application, std::istream& input, std::ostream& output);

}  // namespace arcade::app
