#pragma once

#include "arcade/jobs/jobs.hpp"
#include "shell/parts/prompts.hpp"
#include "shell/runs/run.hpp"

namespace arcade::shell {

/// A run's result, as a picture to share.
struct Postcard {
    const Run& run;
    std::string player;
    bool is_record = false;
};

struct PostcardMaker {
    /// Tells the player where it went.
    void save(const Postcard& postcard, const Prompts& prompts) const;

    Machine& machine;
    jobs::Jobs& jobs;
    Feedback& feedback;
};

}  // namespace arcade::shell
