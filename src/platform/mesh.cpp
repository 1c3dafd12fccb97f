#include "platform/mesh.hpp"

#include "arcade/core/geometry.hpp"

namespace arcade::platform {
namespace {

SDL_Vertex between(const SDL_Vertex& from, const SDL_Vertex& to, float share) {
    // SDL refuses a call in which rounding has left one coordinate outside the texture.
    const auto in_texture = [share](float a, float b) { return std::clamp(mix(a, b, share), 0.F, 1.F); };
    return {{mix(from.position.x, to.position.x, share), mix(from.position.y, to.position.y, share)},
            from.color,
            {in_texture(from.tex_coord.x, to.tex_coord.x), in_texture(from.tex_coord.y, to.tex_coord.y)}};
}

}  // namespace

void Mesh::add(SDL_Texture* texture, std::span<const SDL_Vertex> outline) {
    if (texture != texture_) flush();
    texture_ = texture;
    const auto first = static_cast<int>(vertices_.size());
    vertices_.insert(vertices_.end(), outline.begin(), outline.end());
    for (int last = first + 2; last < std::ssize(vertices_); ++last) {
        for (const int index : {first, last - 1, last}) indices_.push_back(index);
    }
}

void Mesh::add_clipped(SDL_Texture* texture, const Corners& corners, gfx::PixelRect clip) {
    outline_.assign(corners.begin(), corners.end());
    const auto cut = [this](Vec2 inward, int edge) {
        const auto depth = [&](const SDL_Vertex& vertex) {
            return dot({vertex.position.x, vertex.position.y}, inward) - static_cast<float>(edge);
        };
        std::swap(outline_, uncut_);
        outline_.clear();
        for (std::size_t index = 0; index < uncut_.size(); ++index) {
            const SDL_Vertex& from = uncut_[index];
            const SDL_Vertex& to = uncut_[index + 1 < uncut_.size() ? index + 1 : 0];
            if (depth(from) >= 0) outline_.push_back(from);
            if (depth(from) * depth(to) < 0)
                outline_.push_back(between(from, to, depth(from) / (depth(from) - depth(to))));
        }
    };
    cut({1, 0}, clip.x);
    cut({0, 1}, clip.y);
    cut({-1, 0}, -clip.x - clip.width);
    cut({0, -1}, -clip.y - clip.height);
    add(texture, outline_);
}

void Mesh::flush() {
    if (!indices_.empty()) {
        SDL_RenderGeometry(&renderer_, texture_, vertices_.data(), static_cast<int>(vertices_.size()),
                           indices_.data(), static_cast<int>(indices_.size()));
    }
    vertices_.clear();
    indices_.clear();
}

}  // namespace arcade::platform
