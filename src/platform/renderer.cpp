#include "platform/renderer.hpp"

#include <array>
#include <filesystem>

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

bool is_software(SDL_Renderer& renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(&renderer, &info);
    return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

/// Room for a few windows' worth of backgrounds, and for the sprites' many turns.
std::size_t cache_budget(gfx::PixelSize window) {
    constexpr std::size_t base = 12U << 20U;
    return base + 6 * sizeof(gfx::Color) * static_cast<std::size_t>(window.width) *
                      static_cast<std::size_t>(window.height);
}

bool hides_what_is_behind(const gfx::Quad& quad, const ImageCache::Texture* texture) {
    const bool opaque = texture != nullptr ? texture->opaque : std::get<gfx::Color>(quad.paint).alpha == 255;
    return opaque && quad.opacity == 255 && quad.blend == gfx::Blend::normal;
}

gfx::PixelRect inked_place(const gfx::Quad& quad, const ImageCache::Texture* texture) {
    if (texture == nullptr) return quad.place;
    return {quad.place.x + texture->ink.x, quad.place.y + texture->ink.y, texture->ink.width,
            texture->ink.height};
}

bool is_worth_cutting_out(gfx::PixelRect part, gfx::PixelRect region) {
    constexpr int fewest_pixels = 64 * 64;
    return part == region || (!part.empty() && part.width * part.height >= fewest_pixels);
}

/// What is left of `whole` above, below, left and right of `hole`.
std::array<gfx::PixelRect, 4> around(gfx::PixelRect hole, gfx::PixelRect whole) {
    const int right = hole.x + hole.width;
    const int bottom = hole.y + hole.height;
    return {{{whole.x, whole.y, whole.width, hole.y - whole.y},
             {whole.x, bottom, whole.width, whole.y + whole.height - bottom},
             {whole.x, hole.y, hole.x - whole.x, hole.height},
             {right, hole.y, whole.x + whole.width - right, hole.height}}};
}

}  // namespace

void choose_render_driver(bool headless) {
    // SDL_RENDER_DRIVER in the environment outranks a hint of normal priority.
    if (headless || !has_gpu()) {
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software",
                                headless ? SDL_HINT_OVERRIDE : SDL_HINT_NORMAL);
    }
    const char* driver = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    const bool software = driver != nullptr && SDL_strcasecmp(driver, "software") == 0;
    // Or SDL would still present the software renderer's frames through OpenGL.
    if (software) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, software ? "0" : "1");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
}

Renderer::Renderer(SDL_Surface& surface, Fonts& fonts)
    : renderer_(required(SDL_CreateSoftwareRenderer(&surface), "draw a picture")), images_(fonts) {}

bool Renderer::draw(const gfx::DrawList& list, bool regardless) {
    const gfx::PixelSize window = size();
    const auto changed = damage_.update(list, window);
    if (changed.empty() && !regardless) return false;

    images_.prepare(list);
    if (!renderer_) {
        renderer_.reset(required(SDL_CreateRenderer(window_, -1, 0), "draw to the window"));
        software_ = is_software(*renderer_);
    }
    textures_ = images_.textures(*renderer_, list);
    images_.trim(cache_budget(window));

    inked_.clear();
    opaque_.clear();
    for (std::size_t index = 0; index < list.size(); ++index) {
        inked_.push_back(intersection(list[index].visible, inked_place(list[index], textures_[index])));
        if (!inked_.back().empty() && hides_what_is_behind(list[index], textures_[index]))
            opaque_.push_back(index);
    }
    if (software_) {
        for (const gfx::PixelRect region : changed) draw_region(list, region);
    } else {
        draw_region(list, {0, 0, window.width, window.height});
    }
    return true;
}

gfx::Bitmap Renderer::read_pixels() const {
    gfx::Bitmap bitmap(size());
    if (SDL_RenderReadPixels(renderer_.get(), nullptr, pixel_format, bitmap.pixels().data(),
                             pitch_of(bitmap)) != 0) {
        fail("read the window's pixels");
    }
    return bitmap;
}

void Renderer::forget_images() {
    images_.clear();
    forget_frame();
}

gfx::PixelSize Renderer::size() const {
    gfx::PixelSize size;
    if (renderer_) {
        SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
    } else {
        SDL_GetWindowSizeInPixels(window_, &size.width, &size.height);
    }
    return size;
}

void Renderer::draw_region(const gfx::DrawList& list, gfx::PixelRect region) {
    // Under the topmost opaque quad nothing need be drawn, and what lies around it is a region in its turn.
    std::size_t first = 0;
    gfx::PixelRect covered = region;
    for (const std::size_t index : opaque_) {
        const gfx::PixelRect part = intersection(inked_[index], region);
        if (!is_worth_cutting_out(part, region)) continue;
        first = index;
        covered = part;
    }
    for (std::size_t index = first; index < list.size(); ++index) {
        const gfx::PixelRect part = intersection(inked_[index], covered);
        if (!part.empty()) draw_part(list[index], textures_[index], part);
    }
    for (const gfx::PixelRect rest : around(covered, region)) {
        if (!rest.empty()) draw_region(list, rest);
    }
}

void Renderer::draw_part(const gfx::Quad& quad, const ImageCache::Texture* texture, gfx::PixelRect part) {
    SDL_BlendMode blend = quad.blend == gfx::Blend::additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND;
    if (hides_what_is_behind(quad, texture)) blend = SDL_BLENDMODE_NONE;
    const SDL_Rect to = to_sdl(part);
    if (texture == nullptr) {
        const auto color = std::get<gfx::Color>(quad.paint);
        SDL_SetRenderDrawBlendMode(renderer_.get(), blend);
        SDL_SetRenderDrawColor(renderer_.get(), color.red, color.green, color.blue,
                               static_cast<Uint8>(color.alpha * quad.opacity / 255));
        SDL_RenderFillRect(renderer_.get(), &to);
        return;
    }
    const gfx::PixelRect place = inked_place(quad, texture);
    const SDL_Rect from{part.x - place.x, part.y - place.y, part.width, part.height};
    SDL_SetTextureBlendMode(texture->handle.get(), blend);
    SDL_SetTextureAlphaMod(texture->handle.get(), quad.opacity);
    SDL_RenderCopy(renderer_.get(), texture->handle.get(), &from, &to);
}

}  // namespace arcade::platform
