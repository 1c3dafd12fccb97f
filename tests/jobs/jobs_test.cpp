#include "arcade/jobs/jobs.hpp"

#include <numeric>

#include "support/catch.hpp"

namespace arcade::jobs {

TEST_CASE("One worker, or none, completes work in order and on the main thread") {
    Jobs jobs(GENERATE(0U, 1U));
    const auto main_thread = std::this_thread::get_id();
    std::vector<int> completed;
    for (int number = 0; number < 50; ++number) {
        jobs.run([&, number] {
            return
                [&, number] { completed.push_back(std::this_thread::get_id() == main_thread ? number : -1); };
        });
    }
    CHECK(completed.empty());
    jobs.finish();
    std::vector<int> expected(50);
    std::ranges::iota(expected, 0);
    CHECK(completed == expected);
    CHECK_FALSE(jobs.is_busy());
}

TEST_CASE("Without threads, each delivery does one piece of work") {
    Jobs jobs(0);
    int done = 0;
    for (int piece = 0; piece < 3; ++piece) jobs.run([&] { return ++done, Jobs::Completion{}; });
    jobs.deliver();
    CHECK(done == 1);
    CHECK(jobs.is_busy());
}

TEST_CASE("Finishing waits for work that a completion starts") {
    Jobs jobs(GENERATE(0U, 2U));
    bool second_done = false;
    jobs.run([&] { return [&] { jobs.run([&] { return [&] { second_done = true; }; }); }; });
    jobs.finish();
    CHECK(second_done);
}

}  // namespace arcade::jobs
