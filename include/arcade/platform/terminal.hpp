#pragma once

#include <string>

namespace arcade::platform {

/// Makes the standard streams work as on Linux. A Windows program without a console window of its own must
/// ask for the terminal that started it. Call it once, before anything is printed.
void connect_terminal();

/// Prints the line on standard error, or shows it in a message box if that leads nowhere.
void report_failure(const std::string& message);

}  // namespace arcade::platform
