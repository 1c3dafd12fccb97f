#pragma once

#include "shell/screen.hpp"

namespace arcade::shell {

struct Assembly;

/// Holds the open screens and carries out requests. It alone makes screens, each with just what it uses.
class Router {
public:
    explicit Router(Assembly& parts) : parts_(parts) {}

    /// Also those that they lead to.
    void carry_out_requests();

    [[nodiscard]] Screen& top() const { return *screens_.back(); }
    [[nodiscard]] bool quit_requested() const { return quit_requested_; }

private:
    void carry_out(request::Any request);
    void start_challenge(const std::string& code);
    void open_run_file(const std::filesystem::path& file);
    void open(std::unique_ptr<Screen> screen);
    void close();
    void close_all();
    void note_new_top();

    Assembly& parts_;
    std::vector<std::unique_ptr<Screen>> screens_;
    bool quit_requested_ = false;
};

}  // namespace arcade::shell
