#include "platform/screen_saver.hpp"

#include "platform/sdl.hpp"

#ifdef SDL_VIDEO_DRIVER_X11
#include <SDL_syswm.h>  // X11's macros come with it, so this file is compiled apart.
#endif

namespace arcade::platform {
namespace {

/// Where no saver answers on D-Bus, SDL suspends X11's own, and never lets it go again.
void resume_x11_saver([[maybe_unused]] SDL_Window& window) {
#ifdef SDL_VIDEO_DRIVER_X11
    SDL_SysWMinfo system{};
    SDL_VERSION(&system.version);
    if (SDL_GetWindowWMInfo(&window, &system) == SDL_FALSE || system.subsystem != SDL_SYSWM_X11) return;
    // SDL has this library open already, if there is one.
    const Owned<void, SDL_UnloadObject> library(SDL_LoadObject("libXss.so.1"));
    if (!library) return;
    using Suspend = void (*)(Display*, Bool);
    if (const auto suspend =
            reinterpret_cast<Suspend>(SDL_LoadFunction(library.get(), "XScreenSaverSuspend")))
        suspend(system.info.x11.display, False);
#endif
}

}  // namespace

void hold_off_screen_saver(SDL_Window& window, bool holds_off) {
    if (holds_off) return SDL_DisableScreenSaver();
    if (SDL_IsScreenSaverEnabled() == SDL_TRUE) return;
    SDL_EnableScreenSaver();
    resume_x11_saver(window);
}

}  // namespace arcade::platform
