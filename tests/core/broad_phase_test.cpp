#include "arcade/core/broad_phase.hpp"

#include "arcade/core/collision.hpp"
#include "core/shapes.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

TEST_CASE("The broad phase finds what testing every box finds, inside its area and out") {
    const float cell_size = GENERATE(7.3F, 50.F, 1000.F);
    BroadPhase grid({-100, -150, 200, 300}, cell_size);
    Random random(2);
    for (int round = 0; round < 5; ++round) {
        grid.clear();
        std::vector<Box> boxes(80);
        for (Box& box : boxes) box = any_box(random, 220);
        for (std::size_t id = boxes.size(); id-- > 0;) grid.insert(id, boxes[id]);

        for (int query = 0; query < 100; ++query) {
            const Box region = any_box(random, 220);
            std::vector<std::size_t> expected;
            for (std::size_t id = 0; id < boxes.size(); ++id) {
                if (overlaps(boxes[id], region)) expected.push_back(id);
            }
            const auto found = grid.query(region);
            REQUIRE(std::vector(found.begin(), found.end()) == expected);
        }
    }
}

TEST_CASE("The broad phase leaves out boxes that only touch, and finds a huge one once") {
    BroadPhase grid({0, 0, 100, 100}, 10);
    grid.insert(4, {10, 10, 10, 10});
    CHECK(grid.query({20, 10, 10, 10}).empty());
    grid.insert(9, {-1e6F, -1e6F, 2e6F, 2e6F});
    CHECK(grid.query({0, 0, 100, 100}).size() == 2);
}

}  // namespace
}  // namespace arcade::testing
