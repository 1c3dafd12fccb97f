#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "support/scratch_folder.hpp"

namespace arcade::testing {

using Words = std::vector<std::string>;
using Environment = std::map<std::string, std::string>;

struct Exit {
    int status = 0;  ///< 128 and more if a signal ended it.
    std::string output;
    std::string errors;
};

/// A child with pipes to its standard input and output. It has a home of its own, and sees nothing of the
/// desktop that the tests run on. Waiting for it throws after a minute, and it is killed if left running.
class Process {
public:
    explicit Process(Words command, Environment environment = {});
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    [[nodiscard]] pid_t id() const { return id_; }
    void write(std::string_view bytes) const;
    [[nodiscard]] std::string read_line();
    [[nodiscard]] std::string read(std::size_t count);

    /// Ends its input, and waits for it to exit.
    Exit finish();
    Exit stop(int signal);

private:
    bool read_more();
    void read_until(const std::function<bool()>& has_enough);

    ScratchFolder home_;
    pid_t id_ = 0;
    int input_ = -1;
    int output_ = -1;
    std::string unread_;
};

/// Polls until `condition` holds, and returns false if it still does not after half a minute.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

}  // namespace arcade::testing
