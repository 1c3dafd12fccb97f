#include "platform/art/tracing.hpp"

#include <agg_conv_curve.h>
#include <agg_conv_dash.h>
#include <agg_conv_stroke.h>

namespace arcade::platform::art {
namespace {

/// AGG's measure of how closely lines follow a curve. This keeps them within about a tenth of a pixel.
constexpr double fineness = 2;

/// A figure's path in pixels, as AGG reads one.
class PlacedPath {
public:
    void attach(const Path& path, const agg::trans_affine& placing) {
        path_ = path;
        placing_ = placing;
    }

    void rewind(unsigned /*path*/) { next_ = 0; }

    unsigned vertex(double* x, double* y) {
        if (next_ == path_.size()) return agg::path_cmd_stop;
        const agg::vertex_f& point = path_[next_++];
        *x = point.x;
        *y = point.y;
        placing_.transform(x, y);
        return point.cmd;
    }

private:
    std::span<const agg::vertex_f> path_;
    agg::trans_affine placing_;
    std::size_t next_ = 0;
};

agg::trans_affine placing_of(Box view, gfx::Fit fit, gfx::PixelSize size) {
    double across = size.width / double{view.width};
    double down = size.height / double{view.height};
    if (fit != gfx::Fit::stretch)
        across = down = fit == gfx::Fit::cover ? std::max(across, down) : std::min(across, down);
    const Vec2 centre = view.centre();
    return {across, 0, 0, down, size.width / 2.0 - centre.x * across, size.height / 2.0 - centre.y * down};
}

/// A pen stays round however its figure is stretched.
double mean_scale(const agg::trans_affine& placing) {
    double across = 0;
    double down = 0;
    placing.scaling_abs(&across, &down);
    return (across + down) / 2;
}

/// One for a whole drawing, since AGG's converters keep the memory that they have used.
class Tracer {
public:
    Tracer(const agg::trans_affine& placing, gfx::PixelSize size) : placing_(placing), size_(size) {
        lines_.approximation_scale(fineness);
    }

    void add(const Figure& figure) {
        const agg::trans_affine placing = figure.placing * placing_;
        path_.attach(figure.path, placing);
        if (figure.fill) add_layer(contours_of(lines_), figure.is_even_odd, *figure.fill, placing);
        if (!figure.stroke) return;
        const double scale = mean_scale(figure.placing) * mean_scale(placing_);
        add_layer(figure.pen.dashes.empty() ? stroked(solid_, figure.pen, scale) : dashed(figure.pen, scale),
                  false, *figure.stroke, placing);
    }

    std::vector<Layer> layers() && { return std::move(layers_); }

private:
    using Lines = agg::conv_curve<PlacedPath>;
    using Dashes = agg::conv_dash<Lines>;

    void add_layer(std::vector<Contour> contours, bool is_even_odd, const Ink& ink,
                   const agg::trans_affine& placing) {
        if (!contours.empty()) layers_.push_back({std::move(contours), is_even_odd, Brush(ink, placing)});
    }

    std::vector<Contour> dashed(const Pen& pen, double scale) {
        dashes_.remove_all_dashes();
        const std::size_t count = pen.dashes.size();
        for (std::size_t at = 0; at < (count % 2 == 0 ? count : 2 * count); at += 2)
            dashes_.add_dash(pen.dashes[at % count] * scale, pen.dashes[(at + 1) % count] * scale);
        dashes_.dash_start(0);
        return stroked(broken_, pen, scale);
    }

    std::vector<Contour> stroked(auto& stroke, const Pen& pen, double scale) {
        stroke.approximation_scale(fineness);
        stroke.width(pen.width * scale);
        stroke.line_cap(pen.has_round_caps ? agg::round_cap : agg::butt_cap);
        stroke.line_join(pen.has_round_joins ? agg::round_join : agg::miter_join_revert);
        stroke.inner_join(agg::inner_round);
        return contours_of(stroke);
    }

    std::vector<Contour> contours_of(auto& source) {
        std::vector<Contour> contours;
        source.rewind(0);
        for (unsigned command = agg::path_cmd_move_to; !agg::is_stop(command);) {
            double x = 0;
            double y = 0;
            command = source.vertex(&x, &y);
            if (!agg::is_line_to(command)) end_contour(contours);
            if (agg::is_vertex(command))
                corners_.emplace_back(agg::iround(x * subpixels), agg::iround(y * subpixels));
        }
        return contours;
    }

    void end_contour(std::vector<Contour>& contours) {
        if (corners_.empty()) return;
        const auto [left, right] = std::ranges::minmax(corners_, {}, &agg::point_i::x);
        const auto [top, bottom] = std::ranges::minmax(corners_, {}, &agg::point_i::y);
        if (right.x > 0 && bottom.y > 0 && left.x < size_.width * subpixels &&
            top.y < size_.height * subpixels)
            contours.push_back({corners_, top.y / subpixels, bottom.y / subpixels});
        corners_.clear();
    }

    static constexpr int subpixels = agg::poly_subpixel_scale;

    agg::trans_affine placing_;
    gfx::PixelSize size_;
    PlacedPath path_;
    Lines lines_{path_};
    agg::conv_stroke<Lines> solid_{lines_};
    Dashes dashes_{lines_};
    agg::conv_stroke<Dashes> broken_{dashes_};
    std::vector<agg::point_i> corners_;
    std::vector<Layer> layers_;
};

}  // namespace

std::vector<Layer> trace(const Drawing& drawing, gfx::Fit fit, gfx::PixelSize size) {
    Tracer tracer(placing_of(drawing.view, fit, size), size);
    for (const Figure& figure : drawing.figures) tracer.add(figure);
    return std::move(tracer).layers();
}

}  // namespace arcade::platform::art
