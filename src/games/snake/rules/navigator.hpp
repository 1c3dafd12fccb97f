#pragma once

#include "arcade/core/random.hpp"
#include "games/snake/rules/garden.hpp"

namespace arcade::snake {

/// The character of a computer snake.
struct Temper {
    int foresight = 1000;  ///< It takes this many cells of room for safe, however long it is.
    int ambush_reach = 4;  ///< How far ahead of another snake it will try to cross.
    int whim = 0;          ///< It misjudges each way by up to this many steps, which gets it out of a rut.
};

/// Chooses a snake's next step from what anybody can see. It wants room to move first, no chance of meeting
/// another head second, and then the nearest prize: an item, or a cell in another snake's path.
class Navigator {
public:
    [[nodiscard]] Direction choose(const Garden& garden, const Snake& snake, Temper temper = {});

private:
    static constexpr int never = 1000;

    struct Place {
        int free_at = 0;     ///< The first step that may enter it.
        int detour = never;  ///< For a prize: how many steps further away it counts as.
        int search = 0;      ///< The last search that reached it.
    };
    struct Reached {
        Cell cell;
        int step = 0;
    };
    struct Prospect {
        int room = 0;
        int steps_to_prize = never;
    };

    void mark_bodies(const Garden& garden);
    void mark_items(const Garden& garden, const Snake& snake);
    void mark_ambushes(const Garden& garden, const Snake& snake, int farthest);
    [[nodiscard]] int worth(const Garden& garden, const Snake& snake, Direction way, int enough_room);
    [[nodiscard]] Prospect explore(const Terrain& terrain, Cell start, int enough_room);
    void reach(Reached reached);
    [[nodiscard]] Place& at(Cell cell) { return places_[board_.index_of(cell)]; }

    Random whims_{0, Stream::pilot};
    Board board_;
    std::vector<Place> places_;
    std::vector<Reached> frontier_;
    int search_ = 0;
};

}  // namespace arcade::snake
