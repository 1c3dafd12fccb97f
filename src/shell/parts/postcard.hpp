#pragma once

#include "shell/parts/file_saver.hpp"
#include "shell/parts/prompts.hpp"
#include "shell/runs/run.hpp"

namespace arcade::shell {

/// A run's result, as a picture to share.
struct Postcard {
    void save(const FileSaver& files, const Prompts& prompts) const;

    const Run& run;
    std::string player;
    bool is_record = false;
    std::optional<std::string> code;
};

}  // namespace arcade::shell
