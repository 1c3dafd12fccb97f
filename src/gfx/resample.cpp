#include "arcade/gfx/resample.hpp"

#include <array>

namespace arcade::gfx {
namespace {

/// Blue, green and red, each times alpha; then alpha.
using Weighted = std::array<float, 4>;

void accumulate(Weighted& sum, const Weighted& part, float weight) {
    sum = {sum[0] + part[0] * weight, sum[1] + part[1] * weight, sum[2] + part[2] * weight,
           sum[3] + part[3] * weight};
}

Weighted weighted(Color color) {
    const auto alpha = static_cast<float>(color.alpha);
    return {static_cast<float>(color.blue) * alpha, static_cast<float>(color.green) * alpha,
            static_cast<float>(color.red) * alpha, alpha};
}

Color straightened(const Weighted& sum) {
    if (sum[3] < 0.5F) return {};
    const auto nearest = [](float value) {
        return static_cast<std::uint8_t>(static_cast<int>(value * 2 + 1) / 2);
    };
    const float share = 1 / sum[3];
    return {nearest(sum[0] * share), nearest(sum[1] * share), nearest(sum[2] * share), nearest(sum[3])};
}

/// The run of source pixels that make one new pixel along an axis, and their shares of it.
struct Footprint {
    int first;
    std::vector<float> weights;
};

/// A footprint is never narrower than a source pixel, which is what blends neighbours when enlarging.
std::vector<Footprint> footprints(double start, double length, int source_pixels, int pixels) {
    const double step = length / pixels;
    const double width = std::min<double>(std::max(step, 1.0), source_pixels);
    std::vector<Footprint> all;
    for (int index = 0; index < pixels; ++index) {
        const double from = std::clamp(start + (index + 0.5) * step - width / 2, 0.0, source_pixels - width);
        Footprint& footprint = all.emplace_back(Footprint{static_cast<int>(from)});
        for (int at = footprint.first; at < from + width && at < source_pixels; ++at) {
            const double overlap = std::min(at + 1.0, from + width) - std::max<double>(at, from);
            footprint.weights.push_back(static_cast<float>(overlap / width));
        }
    }
    return all;
}

/// Source rows at their new width. It keeps the last two, which is all that footprints share.
class NarrowedRows {
public:
    NarrowedRows(const RowSource& rows, std::vector<Footprint> columns)
        : rows_(rows),
          columns_(std::move(columns)),
          left_(static_cast<std::size_t>(columns_.front().first)),
          wide_(static_cast<std::size_t>(columns_.back().first) + columns_.back().weights.size() - left_) {
        kept_.fill(std::vector<Weighted>(columns_.size()));
    }

    const std::vector<Weighted>& at(int y) {
        std::vector<Weighted>& row = kept_[static_cast<std::size_t>(y % 2)];
        if (y > newest_) narrow(rows_(y), row);
        newest_ = std::max(newest_, y);
        return row;
    }

private:
    void narrow(std::span<const Color> source, std::vector<Weighted>& row) {
        std::ranges::transform(source.subspan(left_, wide_.size()), wide_.begin(), weighted);
        std::ranges::transform(columns_, row.begin(), [this](const Footprint& column) {
            Weighted sum{};
            std::size_t x = static_cast<std::size_t>(column.first) - left_;
            for (const float weight : column.weights) accumulate(sum, wide_[x++], weight);
            return sum;
        });
    }

    const RowSource& rows_;
    std::vector<Footprint> columns_;
    std::size_t left_;
    std::vector<Weighted> wide_;
    std::array<std::vector<Weighted>, 2> kept_;
    int newest_ = -1;
};

}  // namespace

Bitmap resampled(const RowSource& rows, PixelSize source, Box part, PixelSize size) {
    Bitmap result(size);
    if (!result.pixels().empty()) resample(rows, source, part, {&result, 0, size.height});
    return result;
}

void resample(const RowSource& rows, PixelSize source, Box part, Band band) {
    const PixelSize size = band.bitmap->size();
    NarrowedRows narrowed(rows, footprints(part.x, part.width, source.width, size.width));
    const std::vector<Footprint> lines = footprints(part.y, part.height, source.height, size.height);
    std::vector<Weighted> sums(static_cast<std::size_t>(size.width));
    for (int y = band.top; y < band.bottom; ++y) {
        const Footprint& line = lines[static_cast<std::size_t>(y)];
        std::ranges::fill(sums, Weighted{});
        int source_y = line.first;
        for (const float weight : line.weights) {
            const std::vector<Weighted>& row = narrowed.at(source_y++);
            for (std::size_t x = 0; x < sums.size(); ++x) accumulate(sums[x], row[x], weight);
        }
        std::ranges::transform(sums, band.bitmap->row(y).begin(), straightened);
    }
}

RowSource rows_of(const Bitmap& bitmap) {
    return [&bitmap](int y) { return bitmap.row(y); };
}

}  // namespace arcade::gfx
