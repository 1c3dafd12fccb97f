#include "screen_saver.hpp"

#include <chrono>
#include <memory>
#include <stdexcept>
#include <thread>

#include <X11/extensions/scrnsaver.h>  // X11's macros come with it, so this file is compiled apart.

namespace arcade::testing {

bool screen_saver_starts(const std::string& display_name, int seconds) {
    const std::unique_ptr<Display, int (*)(Display*)> display(XOpenDisplay(display_name.c_str()),
                                                              XCloseDisplay);
    if (!display) throw std::runtime_error("cannot open the display " + display_name);
    XSetScreenSaver(display.get(), 1, 0, PreferBlanking, AllowExposures);
    XScreenSaverInfo saver{};
    for (int tenths = 0; tenths < 10 * seconds && saver.state != ScreenSaverOn; ++tenths) {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        XScreenSaverQueryInfo(display.get(), XDefaultRootWindow(display.get()), &saver);
    }
    return saver.state == ScreenSaverOn;
}

}  // namespace arcade::testing
