#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "arcade/core/geometry.hpp"

namespace arcade {

/// A grid that narrows "what might this hit?" to a few candidates. It allocates nothing once warm.
class BroadPhase {
public:
    /// Boxes outside `area` are still found, only more slowly.
    BroadPhase(Box area, float cell_size);

    void clear();

    /// `id` is the caller's own, usually an index.
    void insert(std::size_t id, Box bounds);

    /// The ids whose bounds overlap `region`, ascending and once each. Valid until the next call.
    [[nodiscard]] std::span<const std::size_t> query(Box region);

private:
    struct Entry {
        std::size_t id;
        Box bounds;
    };

    template <class Visit>
    void for_each_cell(Box region, Visit visit);

    Box area_;
    float cell_size_;
    std::size_t columns_;
    std::vector<std::vector<Entry>> cells_;
    std::vector<std::size_t> found_;
};

}  // namespace arcade
