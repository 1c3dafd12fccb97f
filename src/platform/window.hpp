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
    [[nodiscard]] bool is_maximised() const { return maximised_; }

    void notice(const SDL_WindowEvent& event);
    void apply(const Wishes& wishes, float density);

private:
    struct Video {
        explicit Video(bool headless);
        ~Video() { SDL_Quit(); }
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
    };

    void apply_typing(const std::optional<Box>& field, float density);

    Video video_;
    Placement placement_;
    Owned<SDL_Window, SDL_DestroyWindow> window_;
    bool fullscreen_;
    bool maximised_;
    bool holds_pointer_ = false;
    bool has_gained_focus_ = false;
};

/// `pixels` as a video driver wants a text field's place. SDL passes it on to Windows unscaled.
[[nodiscard]] SDL_Rect text_input_rect(Box pixels, float density, std::string_view driver);

}  // namespace arcade::platform
