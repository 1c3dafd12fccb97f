#include "arcade/core/broad_phase.hpp"

#include "arcade/core/collision.hpp"

namespace arcade {
namespace {

std::size_t cell_index(float offset, float cell_size) {
    return static_cast<std::size_t>(offset / cell_size);
}

}  // namespace

BroadPhase::BroadPhase(Box area, float cell_size)
    : area_(area),
      cell_size_(cell_size),
      columns_(cell_index(area.right() - area.x, cell_size) + 1),
      cells_(columns_ * (cell_index(area.bottom() - area.y, cell_size) + 1)) {}

template <class Visit>
void BroadPhase::for_each_cell(Box region, Visit visit) {
    const Vec2 first = area_.nearest(region.corner()) - area_.corner();
    const Vec2 last = area_.nearest({region.right(), region.bottom()}) - area_.corner();
    for (auto row = cell_index(first.y, cell_size_); row <= cell_index(last.y, cell_size_); ++row) {
        for (auto column = cell_index(first.x, cell_size_); column <= cell_index(last.x, cell_size_);
             ++column) {
            visit(cells_[row * columns_ + column]);
        }
    }
}

void BroadPhase::clear() {
    for (auto& cell : cells_) cell.clear();
}

void BroadPhase::insert(std::size_t id, Box bounds) {
    for_each_cell(bounds, [&](std::vector<Entry>& cell) { cell.push_back({id, bounds}); });
}

std::span<const std::size_t> BroadPhase::query(Box region) {
    found_.clear();
    for_each_cell(region, [&](const std::vector<Entry>& cell) {
        for (const Entry& entry : cell) {
            if (overlaps(entry.bounds, region)) found_.push_back(entry.id);
        }
    });
    std::ranges::sort(found_);
    found_.erase(std::ranges::unique(found_).begin(), found_.end());
    return found_;
}

}  // namespace arcade
