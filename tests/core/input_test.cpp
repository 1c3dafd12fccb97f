#include "arcade/core/input.hpp"

#include "support/catch.hpp"

namespace arcade {
namespace {

TEST_CASE("Actions are kept once each, oldest first") {
    const Actions actions{Action::up, Action::left, Action::up};
    CHECK(std::vector(actions.begin(), actions.end()) == std::vector{Action::up, Action::left});
    CHECK_FALSE(actions.has(Action::fire));
    CHECK_FALSE(Actions().has(Action::left));
}

}  // namespace
}  // namespace arcade
