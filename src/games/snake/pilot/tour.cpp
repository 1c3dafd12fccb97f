#include "games/snake/pilot/tour.hpp"

#include <ranges>

#include "games/snake/pilot/streets.hpp"

namespace arcade::snake {

Tour::Tour(Board board) : board_(board), doors_(board.area()), draft_(board.area()), groups_(board.area()) {}

bool Tour::lay_along(std::span<const Cell> body) {
    std::ranges::fill(draft_, Door::undecided);
    std::ranges::copy(std::views::iota(std::size_t{0}, groups_.size()), groups_.begin());
    group_count_ = board_.area() / 4;

    for (std::size_t index = 1; index < body.size(); ++index) {
        const Cell cell = body[index];
        const Direction way = way_between(cell, body[index - 1]);
        const bool fits =
            way == way_round(cell) ? set_door(cell, Door::shut) : way == way_out(cell) && open_door(cell);
        if (!fits) return false;
    }
    for (std::size_t index = 0; index < board_.area(); ++index) open_door(board_.cell_at(index));
    if (group_count_ > 1) return false;
    doors_.swap(draft_);
    return true;
}

Direction Tour::way_from(Cell cell) const {
    return doors_[board_.index_of(cell)] == Door::open ? way_out(cell) : way_round(cell);
}

/// Fails if the door is already the other way.
bool Tour::set_door(Cell cell, Door state) {
    Door& door = draft_[board_.index_of(cell)];
    if (door != Door::undecided) return door == state;
    door = state;
    if (const Cell other = across_door(cell); board_.contains(other)) draft_[board_.index_of(other)] = state;
    return true;
}

/// Fails if the door is shut, is in the wall, or would close a ring of blocks.
bool Tour::open_door(Cell cell) {
    if (draft_[board_.index_of(cell)] == Door::open) return true;
    if (!board_.contains(across_door(cell))) return false;
    const std::size_t here = group_of(cell);
    const std::size_t there = group_of(across_door(cell));
    if (here == there || !set_door(cell, Door::open)) return false;
    groups_[here] = there;
    --group_count_;
    return true;
}

std::size_t Tour::group_of(Cell cell) {
    std::size_t group = board_.index_of(block_of(cell));
    while (groups_[group] != group) {
        groups_[group] = groups_[groups_[group]];
        group = groups_[group];
    }
    return group;
}

}  // namespace arcade::snake
