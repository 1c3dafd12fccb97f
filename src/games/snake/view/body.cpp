#include "games/snake/view/body.hpp"

#include "arcade/gfx/easing.hpp"

namespace arcade::snake {
namespace {

constexpr float body_radius = 12.5F;
constexpr float tip_radius = 4;
constexpr float longest_taper = 4;
constexpr float bulge_radius = 18.5F;
constexpr float bulge_reach = 1;
constexpr int discs_per_cell = 12;
/// Each radius is a picture, which all bands and skins share.
constexpr float radius_step = 0.25F;
/// Markings slide with the skin for this many cells. Farther back they hold still, and so cost nothing.
constexpr float sliding_length = 44;

/// One band of colour along the body. The pictures in `snake/skins/` have the same bands.
struct Band {
    gfx::Color color;
    float share = 1;  ///< Of the width inside the outline.
    float rim = 0;
    float roughness = 0.85F;  ///< In pixels: how far its edge may dip between two discs.
};

constexpr float outline = 2;
/// Opaque, so that overlapping pieces do not darken each other.
constexpr Band shadow_band{gfx::rgb(0x69a238), 1, outline, 1};

std::array<Band, 4> bands_of(const Skin& skin) {
    return {
        {{skin.rim, 1, outline, 0.25F}, {skin.shade, 1, 0, 0.67F}, {skin.base, 0.8F}, {skin.light, 0.5F}}};
}

struct Disc {
    Vec2 at;
    float radius = 0;
    int step = 0;  ///< Along its cell. The first is always drawn, and so is the last of a stretch.
};

/// A body cut into what can be drawn.
struct Pieces {
    std::vector<Crossing> tiles;
    std::vector<Disc> discs;
};

float taper_length(const Body& body) {
    return std::min(longest_taper, 0.6F * body.length);
}

float radius_at(const Body& body, float behind) {
    const float thinning = 1 - gfx::progress(body.length - behind, taper_length(body));
    float swelling = 0;
    for (const float bulge : body.bulges) {
        const float nearness = 1 - gfx::progress(std::abs(behind - bulge), bulge_reach);
        swelling =
            std::max(swelling, gfx::ease_in_out(nearness) * gfx::progress(digestion_length - bulge, 12));
    }
    return mix(body_radius, tip_radius, thinning * thinning) + swelling * (bulge_radius - body_radius);
}

/// Whether the body has its usual width all through the cell whose middle is `behind` the neck.
bool is_even(const Body& body, float behind) {
    const auto swells = [behind](float bulge) { return std::abs(behind - bulge) < bulge_reach + 0.5F; };
    return behind >= 0.5F && behind + 0.5F <= body.length - taper_length(body) &&
           std::ranges::none_of(body.bulges, swells);
}

Pieces cut_up(const Body& body) {
    Pieces pieces;
    const auto add_disc = [&](float behind, int step) {
        pieces.discs.push_back({body.track.point(body.neck + behind), radius_at(body, behind), step});
    };
    for (int index = 0; static_cast<float>(index) - 0.5F < body.neck + body.length; ++index) {
        const float middle = static_cast<float>(index) - body.neck;
        if (is_even(body, middle)) {
            pieces.tiles.push_back(body.track.crossing(index));
            continue;
        }
        // The next cell's first disc is this one's last.
        const bool runs_on = !is_even(body, middle + 1);
        for (int disc = 0; disc < discs_per_cell + (runs_on ? 0 : 1); ++disc) {
            const float behind = middle - 0.5F + static_cast<float>(disc) / discs_per_cell;
            if (behind >= 0 && behind < body.length) add_disc(behind, disc);
        }
    }
    add_disc(body.length, 0);
    return pieces;
}

/// How many steps apart discs of `radius` may lie. It divides a cell evenly.
int widest_stride(float radius, float roughness) {
    const auto dip = [radius](int stride) {
        const float gap = static_cast<float>(stride) * cell_size / discs_per_cell;
        return gap * gap / (8 * radius);
    };
    int stride = 3;
    while (stride > 1 && dip(stride) > roughness) --stride;
    return stride;
}

/// A clear border on a box of constant size gives radii finer than a pixel, centred just as the tiles are.
void draw_band(const gfx::Canvas& canvas, std::span<const Disc> discs, const Band& band) {
    // On a denser display the pixels are finer too.
    constexpr float densest = 1.25F;
    const float roughness = band.roughness / std::min(canvas.pixels_per_unit(), densest);
    for (const Disc& disc : discs) {
        const float exact = (disc.radius - outline) * band.share + band.rim;
        const float radius = std::round(exact / radius_step) * radius_step;
        if (disc.step % widest_stride(radius, roughness) != 0) continue;
        const float reach = radius <= cell_size / 2 ? cell_size / 2 : bulge_radius;
        canvas.shape(Circle{disc.at, reach}.bounds(),
                     {.fill = gfx::white,
                      .radius = cell_size,
                      .border = reach - radius,
                      .border_color = gfx::white.with_alpha(0)},
                     {.tint = band.color});
    }
}

/// The straight picture runs sideways, and the corner joins the left side to the bottom.
void draw_tiles(const gfx::Canvas& canvas, std::span<const Crossing> tiles, std::string_view straight,
                std::string_view corner) {
    for (const auto& [cell, in, out] : tiles) {
        const Direction turn = out == anticlockwise(in) ? opposite(out) : in;
        canvas.sprite(in == out ? straight : corner, place_of(cell), cell_box,
                      {.angle = static_cast<float>(turn) * quarter_turn});
    }
}

void draw_markings(const gfx::Canvas& canvas, const Body& body) {
    const auto draw_marking = [&canvas, art = body.skin.art("marking")](Pose pose, float scale) {
        canvas.sprite(art, pose.at, {22, 22}, {.angle = pose.angle, .scale = {scale, scale}});
    };
    const auto sliding = [](float behind) { return gfx::progress(sliding_length - behind, 3); };
    const auto width = [&](float behind) {
        return (radius_at(body, behind) - outline) / (body_radius - outline);
    };
    for (int index = 1; static_cast<float>(index) < body.length + 1; ++index) {
        const auto distance = static_cast<float>(index);
        if (const float behind = distance - 0.1F; behind < std::min(sliding_length, body.length - 0.2F)) {
            draw_marking(body.track.pose(body.neck + behind), width(behind) * sliding(behind));
        }
        if (const float behind = distance - body.neck; sliding(behind) < 1 && behind < body.length) {
            draw_marking(body.track.pose(distance), width(behind) * (1 - sliding(behind)));
        }
    }
}

}  // namespace

void draw_body(const gfx::Canvas& canvas, const Body& body) {
    const Pieces pieces = cut_up(body);
    const gfx::Canvas ground = canvas.shifted(shadow_offset);
    draw_band(ground, pieces.discs, shadow_band);
    draw_tiles(ground, pieces.tiles, "snake/body/straight-shadow", "snake/body/corner-shadow");
    for (const Band& band : bands_of(body.skin)) draw_band(canvas, pieces.discs, band);
    draw_tiles(canvas, pieces.tiles, body.skin.art("straight"), body.skin.art("corner"));
    draw_markings(canvas, body);
}

}  // namespace arcade::snake
