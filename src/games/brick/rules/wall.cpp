#include "games/brick/rules/wall.hpp"

#include <utility>

namespace arcade::brick {
namespace {

constexpr float grid_cell = 60;

}  // namespace

Wall::Wall(Box field, std::vector<Brick> bricks) : bricks_(std::move(bricks)), grid_(field, grid_cell) {}

void Wall::remove(std::size_t index) {
    bricks_[index].stands = false;
    is_indexed_ = false;
}

void Wall::replace(std::size_t index, const Brick& brick) {
    const Brick old = std::exchange(bricks_[index], brick);
    is_indexed_ = is_indexed_ && old.stands == brick.stands;
}

void Wall::rebuild() {
    for (Brick& brick : bricks_) brick.stands = true;
    is_indexed_ = false;
}

int Wall::standing() const {
    return static_cast<int>(std::ranges::count(bricks_, true, &Brick::stands));
}

std::span<const std::size_t> Wall::within(Box region) {
    if (!std::exchange(is_indexed_, true)) {
        grid_.clear();
        for (std::size_t index = 0; index < bricks_.size(); ++index) {
            if (bricks_[index].stands) grid_.insert(index, bricks_[index].box);
        }
    }
    return grid_.query(region);
}

}  // namespace arcade::brick
