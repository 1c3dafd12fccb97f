#include "arcade/platform/platform.hpp"

#include <utility>

#include "arcade/core/paths.hpp"
#include "arcade/platform/environment.hpp"
#include "platform/audio.hpp"
#include "platform/device_events.hpp"
#include "platform/motion_sensors.hpp"
#include "platform/renderer.hpp"
#include "platform/software_backend.hpp"
#include "platform/window.hpp"

namespace arcade::platform {

struct Platform::Parts {
    explicit Parts(const WindowOptions& options) : window(options), headless(options.headless) {}

    /// Finding pads and opening the sound device can take a while, so they wait for the first frame.
    void open_peripherals() {
        first_frame_ms = SDL_GetTicks();
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        audio.emplace();
    }

    /// A window that opens under a resting mouse is told that it moved, by nothing.
    [[nodiscard]] bool is_resting_mouse(const SDL_Event& event) const {
        constexpr Uint32 settling_ms = 300;
        return !headless && event.type == SDL_MOUSEMOTION && event.motion.xrel == 0 &&
               event.motion.yrel == 0 &&
               (!first_frame_ms || event.motion.timestamp < *first_frame_ms + settling_ms);
    }

    void notice(const SDL_Event& event) {
        switch (event.type) {
            case SDL_QUIT: close_requested = true; break;
            case SDL_JOYDEVICEADDED:
            case SDL_JOYDEVICEREMOVED: follow_pads(event.jdevice); break;
            case SDL_DROPFILE:
                dropped.paths.emplace_back(event.drop.file);
                SDL_free(event.drop.file);
                break;
            case SDL_DROPTEXT: SDL_free(event.drop.file); break;
            case SDL_DROPCOMPLETE: events.emplace_back(std::exchange(dropped, {})); break;
            // Direct3D 9 says this on every resize, and keeps the textures.
            case SDL_RENDER_TARGETS_RESET: renderer.forget_frame(); break;
            case SDL_RENDER_DEVICE_RESET: renderer.restart(); break;
            case SDL_WINDOWEVENT:
                window.notice(event.window);
                renderer.forget_frame();
                break;
            default: break;
        }
    }

    /// SDL hands a long text over in pieces, but a pasted link must be read whole.
    void add(DeviceEvent event) {
        const auto* piece = std::get_if<TextEvent>(&event);
        auto* last = events.empty() ? nullptr : std::get_if<TextEvent>(&events.back());
        if (piece != nullptr && last != nullptr && !piece->composing && !last->composing) {
            last->text += piece->text;
        } else {
            events.push_back(std::move(event));
        }
    }

    Window window;
    bool headless;
    Fonts fonts;
    Renderer renderer{window.handle(), fonts};
    std::optional<Uint32> first_frame_ms;
    std::optional<Audio> audio;
    MotionSensors sensors;
    std::vector<DeviceEvent> events;
    DropEvent dropped;
    bool close_requested = false;
};

Platform::Platform(const WindowOptions& options) : parts_(std::make_unique<Parts>(options)) {}

Platform::~Platform() = default;

std::span<const DeviceEvent> Platform::poll() {
    parts_->events.clear();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        parts_->notice(event);
        if (parts_->is_resting_mouse(event)) continue;
        if (auto meaning = translate(event, viewport())) parts_->add(std::move(*meaning));
    }
    return parts_->events;
}

void Platform::wait() {
    if (SDL_NumJoysticks() <= 0) {
        SDL_WaitEvent(nullptr);
        return;
    }
    // With a pad plugged in, SDL's own wait polls about a thousand times a second.
    constexpr Uint32 pad_poll_ms = 16;
    for (SDL_PumpEvents(); SDL_HasEvents(SDL_FIRSTEVENT, SDL_POLLSENTINEL - 1) == SDL_FALSE;
         SDL_PumpEvents()) {
        SDL_Delay(pad_poll_ms);
    }
}

bool Platform::close_requested() const {
    return parts_->close_requested;
}

Viewport Platform::viewport() const {
    const gfx::PixelSize pixels = parts_->renderer.size();
    return {pixels.width, pixels.height,
            static_cast<float>(pixels.width) / static_cast<float>(parts_->window.size().width)};
}

Placement Platform::placement() const {
    return parts_->window.placement();
}

bool Platform::is_maximised() const {
    return parts_->window.is_maximised();
}

std::chrono::nanoseconds Platform::frame_period() const {
    return shortest_frame(parts_->window.refresh_rate(), parts_->renderer.waits_for_display());
}

gfx::TextMetrics& Platform::text_metrics() {
    return parts_->fonts;
}

bool Platform::has_glyph(char32_t character) {
    return parts_->fonts.has_glyph(character) || late_font_has_glyph(character);
}

void Platform::apply(const Wishes& wishes) {
    parts_->window.apply(wishes, viewport().density);
    if (parts_->fonts.use_traditional_glyphs(wishes.traditional_glyphs)) parts_->renderer.forget_images();
    if (parts_->fonts.take_new_fonts()) parts_->renderer.forget_images();
    apply_beyond_sdl(wishes, viewport().density);
    parts_->sensors.set_listening(wishes.senses_tilt);
    if (parts_->audio) parts_->audio->apply(wishes);
}

void Platform::play(std::span<const sound::Cue> cues) {
    if (!parts_->audio) return;
    for (const sound::Cue& cue : cues) parts_->audio->play(cue);
}

void Platform::present(const gfx::DrawList& list, bool steady) {
    if (parts_->renderer.draw(list, steady)) parts_->renderer.present();
    if (!parts_->audio && !parts_->headless) parts_->open_peripherals();
}

gfx::Bitmap Platform::screenshot(const gfx::DrawList& list) {
    parts_->renderer.draw(list, true);
    return parts_->renderer.read_pixels();
}

gfx::Bitmap Platform::paint(const gfx::DrawList& list, gfx::PixelSize size) {
    return draw_to_bitmap(list, size, parts_->fonts);
}

void Platform::resize(gfx::PixelSize size) {
    SDL_SetWindowSize(&parts_->window.handle(), size.width, size.height);
}

std::string key_name(Key key) {
    // Keyboards for other scripts have the American letters on them too, and our fonts lack most scripts.
    constexpr SDL_Keycode last_latin_letter = 0x24f;
    const auto place = static_cast<SDL_Scancode>(key);
    const SDL_Keycode meaning = SDL_GetKeyFromScancode(place);
    const bool is_other_script = (meaning & ~SDLK_SCANCODE_MASK) > last_latin_letter;
    const std::string name = is_other_script ? SDL_GetScancodeName(place) : SDL_GetKeyName(meaning);
    return name.empty() ? "#" + std::to_string(static_cast<int>(key)) : name;
}

std::vector<std::string> preferred_locales() {
    std::vector<std::string> names;
    const Owned<SDL_Locale, SDL_free> locales(SDL_GetPreferredLocales());
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr;
         ++locale) {
        std::string& name = names.emplace_back(locale->language);
        if (locale->country != nullptr) name.append("_").append(locale->country);
    }
    return names;
}

std::optional<std::filesystem::path> preference_folder() {
    const Owned<char, SDL_free> folder(SDL_GetPrefPath(nullptr, "arcade5"));
    if (!folder) return std::nullopt;
    return path_of(folder.get());
}

}  // namespace arcade::platform
