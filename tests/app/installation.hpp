#pragma once

#include <format>

#include "process.hpp"
#include "support/state.hpp"

namespace arcade::testing {

/// The real executable, and a data folder that lasts from one launch to the next.
struct Installation {
    [[nodiscard]] Words command(const Words& flags) const {
        Words words{executable.string(), "--data-dir", data.string()};
        words.insert(words.end(), flags.begin(), flags.end());
        return words;
    }

    /// Launches it and waits for its exit.
    [[nodiscard]] Exit run(const Words& flags) const { return Process(command(flags)).finish(); }

    [[nodiscard]] Exit run_script(std::string_view script, Words flags = {}) const {
        write_file(folder / "script", script);
        flags.insert(flags.end(), {"--script", (folder / "script").string()});
        return run(flags);
    }

    [[nodiscard]] nlohmann::json scores() const { return nlohmann::json::parse(run({"--scores"}).output); }

    ScratchFolder folder;
    std::filesystem::path executable = ARCADE_EXECUTABLE;
    std::filesystem::path data = folder / "data";
};

/// One launch, played through `--script -`.
class Session : public Process {
public:
    explicit Session(const Installation& installation, const Words& flags = {})
        : Process(installation.command(with_script(flags))) {}

    template <class... Values>
    void say(std::format_string<Values...> line, Values&&... values) {
        write(std::format(line, std::forward<Values>(values)...) + "\n");
    }

    [[nodiscard]] nlohmann::json state() {
        say("state");
        return nlohmann::json::parse(read_line());
    }

private:
    static Words with_script(Words flags) {
        flags.insert(flags.end(), {"--script", "-"});
        return flags;
    }
};

}  // namespace arcade::testing
