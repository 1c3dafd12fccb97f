#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include <agg_basics.h>
#include <agg_trans_affine.h>

#include "arcade/core/geometry.hpp"
#include "arcade/gfx/color.hpp"

/// Vector art: an SVG file is read into a `Drawing`, traced into `Layer`s at one size, and filled in bands.
namespace arcade::platform::art {

/// Points, each with the AGG command that leads to it.
using Path = std::vector<agg::vertex_f>;

struct Stop {
    float offset = 0;
    gfx::Color color;
};

/// In its own space a linear one runs from x = 0 to x = 1, and a radial one from the origin to a distance
/// of 1.
struct Gradient {
    bool is_radial = false;
    agg::trans_affine placing;
    std::vector<Stop> stops;
};

struct Ink {
    gfx::Color color;
    std::optional<Gradient> gradient;  ///< In place of the colour.
    float opacity = 1;
};

struct Pen {
    float width = 1;
    bool has_round_caps = false;
    bool has_round_joins = false;
    std::vector<float> dashes;
};

struct Figure {
    Path path;
    agg::trans_affine placing;
    std::optional<Ink> fill = Ink{gfx::black};
    bool is_even_odd = false;
    std::optional<Ink> stroke;
    Pen pen;
};

struct Drawing {
    Box view;
    std::vector<Figure> figures;  ///< Back to front.
};

/// Throws `std::invalid_argument` for anything that it cannot draw, so that nothing is silently left out.
[[nodiscard]] Drawing read_svg(std::string_view text);

}  // namespace arcade::platform::art
