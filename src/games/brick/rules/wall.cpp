#include "games/brick/rules/wall.hpp"

#include <utility>

namespace arcade::brick {
namespace {

constexpr float grid_cell = 60;

}  // namespace

Wall::Wall(Box field, std::vector<Brick> bricks) : bricks_(std::move(bricks)), grid_(field, grid_cell) {
    index_standing_bricks();
}

void Wall::remove(std::size_t index) {
    bricks_[index].stands = false;
    index_standing_bricks();
}

void Wall::rebuild() {
    for (Brick& brick : bricks_) brick.stands = true;
    index_standing_bricks();
}

int Wall::standing() const {
    return static_cast<int>(std::ranges::count(bricks_, true, &Brick::stands));
}

std::span<const std::size_t> Wall::within(Box region) {
    return grid_.query(region);
}

void Wall::index_standing_bricks() {
    grid_.clear();
    for (std::size_t index = 0; index < bricks_.size(); ++index) {
        if (bricks_[index].stands) grid_.insert(index, bricks_[index].box);
    }
}

}  // namespace arcade::brick
