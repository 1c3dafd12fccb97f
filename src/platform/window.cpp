#include "platform/window.hpp"

#include <utility>

#include "arcade/platform/environment.hpp"
#include "platform/renderer.hpp"
#include "platform/screen_saver.hpp"
#include "platform/svg.hpp"

namespace arcade::platform {
namespace {

constexpr gfx::PixelSize usual_size{1280, 720};
constexpr int usual_refresh_rate = 60;
constexpr int icon_side = 64;

gfx::PixelRect usable_area(int display) {
    SDL_Rect area{};
    SDL_GetDisplayUsableBounds(display, &area);
    return {area.x, area.y, area.w, area.h};
}

/// Whether the window fits some display, with enough of its top edge there to take hold of.
bool is_within_reach(Placement placement) {
    constexpr int grip = 100;
    for (int display = 0; display < SDL_GetNumVideoDisplays(); ++display) {
        const gfx::PixelRect area = usable_area(display);
        const gfx::PixelRect shown = intersection(placement, area);
        const bool fits = placement.width <= area.width && placement.height <= area.height;
        if (fits && placement.y >= area.y && shown.width >= grip && shown.height >= grip) return true;
    }
    return false;
}

Placement first_placement(const WindowOptions& options) {
    if (!options.size && options.last_placement && is_within_reach(*options.last_placement)) {
        return *options.last_placement;
    }
    const gfx::PixelRect area = usable_area(0);
    const auto suited = [](int usual, int room) {
        return std::max(smallest_window_side, std::min(std::max(usual, room * 2 / 3), room * 9 / 10));
    };
    const gfx::PixelSize suited_size{suited(usual_size.width, area.width),
                                     suited(usual_size.height, area.height)};
    const gfx::PixelSize size = options.size.value_or(options.headless ? usual_size : suited_size);
    return {area.x + std::max(0, area.width - size.width) / 2,
            area.y + std::max(0, area.height - size.height) / 2, size.width, size.height};
}

/// X11 puts a new window's frame where its contents were asked for, so it would creep with every launch.
void move_contents_to(SDL_Window& window, Placement placement) {
    SDL_PumpEvents();  // SDL learns the frame's size from an event.
    SDL_SetWindowPosition(&window, placement.x, placement.y);
}

/// An OpenGL renderer replaces a window that was not made for its version, and loses the place and least
/// size.
Uint32 prepare_for_renderer() {
    SDL_RendererInfo first{};
    SDL_GetRenderDriverInfo(0, &first);
    const char* chosen = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    const auto is_driver = [&](const char* name) {
        return SDL_strcasecmp(chosen != nullptr ? chosen : first.name, name) == 0;
    };
    if (!is_driver("opengles2")) return is_driver("opengl") ? SDL_WINDOW_OPENGL : 0;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 2);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    return SDL_WINDOW_OPENGL;
}

SDL_Window* open_window(Placement place, Uint32 flags) {
    const auto open = [&](Uint32 more) {
        return SDL_CreateWindow("Arcade Five", place.x, place.y, place.width, place.height, flags | more);
    };
    SDL_Window* window = open(prepare_for_renderer());
    // Without OpenGL, SDL goes on to its next renderer.
    return required(window != nullptr ? window : open(0), "open a window");
}

/// With no display to be had, SDL quietly falls back on a driver that shows nothing.
bool shows_nothing() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr && (driver == "offscreen" || driver == "dummy");
}

}  // namespace

Window::Video::Video(bool headless) {
    if (headless) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    }
    SDL_SetHint(SDL_HINT_APP_NAME, "Arcade Five");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    choose_render_driver(headless);
    if (SDL_Init(SDL_INIT_VIDEO) != 0) fail("open a display");
    if (shows_nothing()) {
        SDL_Quit();
        throw std::runtime_error("cannot open a display: no X11 or Wayland server answers (see DISPLAY)");
    }
}

Window::Window(const WindowOptions& options)
    : video_(options.headless),
      placement_(first_placement(options)),
      fullscreen_(options.fullscreen && sdl_sets_fullscreen()),
      maximised_(options.maximised) {
    const Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (fullscreen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window_.reset(open_window(placement_, flags));
    SDL_SetWindowMinimumSize(window_.get(), smallest_window_side, smallest_window_side);
    gfx::Bitmap icon = rasterise({&assets::get("art/", "shell/app-icon")}, {icon_side, icon_side});
    SDL_SetWindowIcon(window_.get(), surface_over(icon).get());
    SDL_ShowWindow(window_.get());
    if (placement_ == options.last_placement) move_contents_to(*window_, placement_);
    if (maximised_ && !fullscreen_) SDL_MaximizeWindow(window_.get());
}

gfx::PixelSize Window::size() const {
    gfx::PixelSize size;
    SDL_GetWindowSize(window_.get(), &size.width, &size.height);
    return size;
}

int Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return std::max(mode.refresh_rate, usual_refresh_rate);
}

void Window::notice(const SDL_WindowEvent& event) {
    if (event.event == SDL_WINDOWEVENT_FOCUS_GAINED) has_gained_focus_ = true;
    const Uint32 state = SDL_GetWindowFlags(window_.get());
    if ((state & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED)) != 0) return;
    maximised_ = (state & SDL_WINDOW_MAXIMIZED) != 0;
    if (maximised_) return;
    SDL_GetWindowPosition(window_.get(), &placement_.x, &placement_.y);
    SDL_GetWindowSize(window_.get(), &placement_.width, &placement_.height);
}

void Window::apply(const Wishes& wishes, float density) {
    if (wishes.title != SDL_GetWindowTitle(window_.get())) {
        SDL_SetWindowTitle(window_.get(), std::string(wishes.title).c_str());
    }
    if (sdl_sets_fullscreen() && std::exchange(fullscreen_, wishes.fullscreen) != wishes.fullscreen) {
        SDL_SetWindowFullscreen(window_.get(), fullscreen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
        if (maximised_ && !fullscreen_) SDL_MaximizeWindow(window_.get());
    }
    if (std::exchange(holds_pointer_, wishes.holds_pointer) != wishes.holds_pointer) {
        SDL_SetWindowMouseGrab(window_.get(), holds_pointer_ ? SDL_TRUE : SDL_FALSE);
    }
    SDL_ShowCursor(wishes.hides_pointer ? SDL_DISABLE : SDL_ENABLE);
    hold_off_screen_saver(*window_, wishes.keeps_awake);
    apply_typing(wishes.text_field, density);
}

/// SDL starts with typing on, which lets an input method eat the game's keys. Windows hears of a change only
/// while the window has the focus, so it is told again whenever that comes back.
void Window::apply_typing(const std::optional<Box>& field, float density) {
    const bool is_typing = SDL_IsTextInputActive() == SDL_TRUE;
    if (std::exchange(has_gained_focus_, false) || is_typing != field.has_value())
        field ? SDL_StartTextInput() : SDL_StopTextInput();
    if (!field) return;
    const SDL_Rect place = text_input_rect(*field, density, SDL_GetCurrentVideoDriver());
    SDL_SetTextInputRect(&place);
}

SDL_Rect text_input_rect(Box pixels, float density, std::string_view driver) {
    const Box box = driver == "windows" ? pixels : pixels.scaled(1 / density);
    return {static_cast<int>(box.x), static_cast<int>(box.y), static_cast<int>(box.width),
            static_cast<int>(box.height)};
}

}  // namespace arcade::platform
