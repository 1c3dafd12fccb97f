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

void Mesh::add(SDL_Texture* texture, const Corners& corners) {
    if (texture != texture_) flush();
    texture_ = texture;
    quads_.push_back(corners);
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
    // A fan of quadrilaterals, the last of which may be a triangle.
    for (std::size_t next = 1; next + 1 < outline_.size(); next += 2) {
        add(texture, {outline_[0], outline_[next], outline_[next + 1],
                      outline_[std::min(next + 2, outline_.size() - 1)]});
    }
}

void Mesh::flush() {
    if (quads_.empty()) return;
    constexpr std::array two_triangles{0, 1, 2, 0, 2, 3};
    const auto count = static_cast<int>(quads_.size());
    for (auto quad = static_cast<int>(indices_.size() / two_triangles.size()); quad < count; ++quad) {
        for (const int corner : two_triangles) indices_.push_back(4 * quad + corner);
    }
    SDL_RenderGeometry(&renderer_, texture_, quads_.front().data(), 4 * count, indices_.data(), 6 * count);
    quads_.clear();
}

}  // namespace arcade::platform
