#pragma once

#include <nlohmann/json.hpp>

#include "app/application.hpp"
#include "arcade/games/catalog.hpp"
#include "arcade/platform/virtual_devices.hpp"
#include "platform/sdl.hpp"
#include "support/scratch_folder.hpp"

namespace arcade::testing {

/// The whole program in this process, with no display, so that SDL can be asked what it was told.
class Headless {
public:
    explicit Headless(std::vector<std::string> flags = {})
        : application(command_line(std::move(flags)), games::catalog()) {}

    void frames(int count) {
        for (; count > 0; --count)
            application.frame(std::chrono::nanoseconds(std::chrono::seconds(1)) / ticks_per_second);
    }
    void press(const std::string& key) {
        devices.key(key, true);
        devices.key(key, false);
        frames(1);
    }
    [[nodiscard]] nlohmann::json state() { return application.shell().state(); }

    /// What the last frame left in the window.
    [[nodiscard]] static std::string shown_pixels() {
        const SDL_Surface& shown = *platform::required(SDL_GetWindowSurface(window()), "read the window");
        return {static_cast<const char*>(shown.pixels), static_cast<std::size_t>(shown.h * shown.pitch)};
    }

    /// SDL numbers windows from 1 each time that it starts.
    [[nodiscard]] static SDL_Window* window() {
        return platform::required(SDL_GetWindowFromID(1), "find the window");
    }

    ScratchFolder folder;
    app::Application application;
    platform::VirtualDevices devices;

private:
    [[nodiscard]] app::CommandLine command_line(std::vector<std::string> flags) const {
        flags.insert(flags.end(), {"--script", "-", "--seed", "1", "--data-dir", folder.path().string()});
        return app::parse_command_line(std::move(flags), games::catalog());
    }
};

}  // namespace arcade::testing
