#pragma once

#include <array>
#include <vector>

#include "platform/sdl.hpp"

namespace arcade::platform {

/// Gathers textured quadrilaterals, and draws each stretch of them that shares a texture in one call.
class Mesh {
public:
    /// In order round the edge.
    using Corners = std::array<SDL_Vertex, 4>;

    explicit Mesh(SDL_Renderer& renderer) : renderer_(renderer) {}

    void add(SDL_Texture* texture, const Corners& corners);
    /// Cuts the shape itself, since changing the renderer's clip would end the call.
    void add_clipped(SDL_Texture* texture, const Corners& corners, gfx::PixelRect clip);
    void flush();

private:
    SDL_Renderer& renderer_;
    SDL_Texture* texture_ = nullptr;
    std::vector<Corners> quads_;
    std::vector<int> indices_;  // The same for every call, so they are only ever added to.
    std::vector<SDL_Vertex> outline_;
    std::vector<SDL_Vertex> uncut_;
};

}  // namespace arcade::platform
