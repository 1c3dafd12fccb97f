#pragma once

#include "arcade/platform/platform.hpp"
#include "platform/sdl.hpp"

namespace arcade::platform {

/// SDL's video, and the one window.
class Window {
public:
    explicit Window(const WindowOptions& options);

    [[nodiscard]] SDL_Window& handle() const { return *window_; }
    [[nodiscard]] gfx::PixelSize size() const;
    [[nodiscard]] int refresh_rate() const;
    [[nodiscard]] Placement placement() const { return placement_; }

    void note_placement();
    void apply(const Wishes& wishes, float density);

private:
    struct Video {
        explicit Video(bool headless);
        ~Video() { SDL_Quit(); }
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
    };

    Video video_;
    Placement placement_;
    Owned<SDL_Window, SDL_DestroyWindow> window_;
    bool fullscreen_;
    bool holds_pointer_ = false;
};

}  // namespace arcade::platform
