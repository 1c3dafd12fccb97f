#include "platform/renderer.hpp"

#include <filesystem>

#include "arcade/platform/environment.hpp"
#include "platform/gpu_backend.hpp"
#include "platform/software_backend.hpp"
#include "platform/wait_screen.hpp"

namespace arcade::platform {
namespace {

/// Asking OpenGL would load all of Mesa, so Linux is asked for a device that can render.
bool has_gpu() {
#ifdef __linux__
    std::error_code unreadable;
    const std::filesystem::directory_iterator devices("/dev/dri", unreadable);
    const auto renders = [](const auto& device) {
        return device.path().filename().string().starts_with("renderD");
    };
    return std::any_of(begin(devices), end(devices), renders) ||
           std::filesystem::exists("/dev/nvidiactl", unreadable) ||
           std::filesystem::exists("/dev/dxg", unreadable);
#else
    return true;
#endif
}

bool asks_for_software() {
    const char* driver = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    return driver != nullptr && SDL_strcasecmp(driver, "software") == 0;
}

std::unique_ptr<Backend> start_backend(SDL_Window& window) {
    if (!asks_for_software()) {
        GpuBackend::Device device(SDL_CreateRenderer(&window, -1, SDL_RENDERER_ACCELERATED));
        if (device) return std::make_unique<GpuBackend>(std::move(device));
    }
    return std::make_unique<SoftwareBackend>(window);
}

/// Room for a few windows' worth of backgrounds, and for the sprites' many turns.
std::size_t cache_budget(gfx::PixelSize window) {
    constexpr std::size_t base = 16U << 20U;
    return base + 3 * sizeof(gfx::Color) * static_cast<std::size_t>(window.width) *
                      static_cast<std::size_t>(window.height);
}

}  // namespace

void choose_render_driver(bool headless) {
    // SDL_RENDER_DRIVER in the environment outranks a hint of normal priority.
    if (headless || !has_gpu()) {
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software",
                                headless ? SDL_HINT_OVERRIDE : SDL_HINT_NORMAL);
    }
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, asks_for_software() ? "0" : "1");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
}

std::chrono::nanoseconds shortest_frame(int refresh_rate, bool waits_for_display) {
    // Where the display sets the pace, this must only bite when vsync is not honoured. Windows rounds rates
    // down, 119.88 Hz to 119.
    return std::chrono::nanoseconds(std::chrono::seconds(1)) / (refresh_rate + (waits_for_display ? 1 : 0));
}

bool Renderer::draw(const gfx::DrawList& list, bool regardless) {
    if (!backend_) {
        images_.prepare(list);
        backend_ = start_backend(window_);
    }
    const gfx::PixelSize window = size();
    const bool is_drawn = backend_->begin_frame(list, window, regardless);
    if (is_drawn) backend_->draw(list, rasters_for(list, window));
    images_.make_ahead(list, backend_->cached_finish());
    if (is_drawn) images_.end_frame(backend_->cached_finish(), cache_budget(window));
    return is_drawn;
}

/// Shows progress while it waits for them, if that takes long.
std::span<Raster* const> Renderer::rasters_for(const gfx::DrawList& list, gfx::PixelSize window) {
    const auto start = std::chrono::steady_clock::now();
    WaitScreen wait(window);
    const auto rasters = images_.rasters(list, backend_->cached_finish(), [&](float done) {
        if (!presents_at_once()) return;
        const auto frame = wait.frame(std::chrono::steady_clock::now() - start, done);
        if (!frame) return;
        backend_->forget_frame();  // It takes `list` to be on show by now.
        backend_->begin_frame(*frame, window, true);
        backend_->draw(*frame, std::vector<Raster*>(frame->size()));
        backend_->present();
    });
    if (wait.was_shown()) backend_->begin_frame(list, window, true);
    return rasters;
}

void Renderer::forget_frame() {
    if (backend_) backend_->forget_frame();
}

void Renderer::forget_images() {
    images_.clear();
    forget_frame();
}

void Renderer::restart() {
    images_.clear();
    backend_.reset();
}

gfx::PixelSize Renderer::size() const {
    gfx::PixelSize size;
    SDL_GetWindowSizeInPixels(&window_, &size.width, &size.height);
    return size;
}

}  // namespace arcade::platform
