#include "process.hpp"

#include <array>
#include <chrono>
#include <csignal>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace arcade::testing {
namespace {

constexpr int patience_ms = 60'000;

std::array<int, 2> private_pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::runtime_error("cannot make a pipe");
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    return ends;
}

std::vector<char*> pointers_to(Words& words) {
    std::vector<char*> pointers;
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

Words completed(Environment environment, const ScratchFolder& home) {
    environment.insert({{"HOME", home.path().string()},
                        {"XDG_RUNTIME_DIR", home.path().string()},
                        {"LANG", "C.UTF-8"},
                        {"SDL_AUDIODRIVER", "dummy"},
                        {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
                        {"DBUS_SYSTEM_BUS_ADDRESS", "disabled:"}});
    for (const char* name : {"PATH", "LD_LIBRARY_PATH", "ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS"}) {
        if (const char* value = std::getenv(name)) environment.emplace(name, value);
    }
    Words assignments;
    for (const auto& [name, value] : environment) assignments.emplace_back(name).append("=").append(value);
    return assignments;
}

}  // namespace

Process::Process(Words command, Environment environment) {
    // Writing to a child that has exited must fail a test, not end the program.
    std::signal(SIGPIPE, SIG_IGN);
    const auto [its_input, our_input] = private_pipe();
    const auto [our_output, its_output] = private_pipe();
    input_ = our_input;
    output_ = our_output;

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, its_input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, its_output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (home_ / "errors").c_str(), O_WRONLY | O_CREAT,
                                     0600);
    posix_spawn_file_actions_addchdir_np(&actions, home_.path().c_str());
    Words assignments = completed(std::move(environment), home_);
    const int error = posix_spawnp(&id_, command.front().c_str(), &actions, nullptr,
                                   pointers_to(command).data(), pointers_to(assignments).data());
    posix_spawn_file_actions_destroy(&actions);
    close(its_input);
    close(its_output);
    if (error != 0)
        throw std::system_error(error, std::generic_category(), "cannot start " + command.front());
}

Process::~Process() {
    close(input_);
    close(output_);
    if (id_ == 0) return;
    // Asked first, so that an X server removes its socket.
    kill(id_, SIGTERM);
    if (eventually([&] { return waitpid(id_, nullptr, WNOHANG) != 0; })) return;
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

void Process::write(std::string_view bytes) const {
    // A child that has stopped reading says why in its exit.
    std::ignore = ::write(input_, bytes.data(), bytes.size());
}

std::string Process::read_line() {
    read_until([&] { return unread_.find('\n') != std::string::npos; });
    std::string line = read(unread_.find('\n') + 1);
    line.pop_back();
    return line;
}

std::string Process::read(std::size_t count) {
    read_until([&] { return unread_.size() >= count; });
    std::string bytes = unread_.substr(0, count);
    unread_.erase(0, count);
    return bytes;
}

Exit Process::finish() {
    close(std::exchange(input_, -1));
    while (read_more()) continue;
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), std::exchange(unread_, {}),
            read_file(home_ / "errors")};
}

Exit Process::stop(int signal) {
    if (id_ != 0) kill(id_, signal);
    return finish();
}

bool Process::read_more() {
    pollfd waiting{.fd = output_, .events = POLLIN};
    if (poll(&waiting, 1, patience_ms) <= 0) throw std::runtime_error("the child does not answer");
    std::array<char, 16384> buffer{};
    const ssize_t count = ::read(output_, buffer.data(), buffer.size());
    if (count > 0) unread_.append(buffer.data(), static_cast<std::size_t>(count));
    return count > 0;
}

void Process::read_until(const std::function<bool()>& has_enough) {
    while (!has_enough()) {
        if (!read_more()) throw std::runtime_error("the child ended early: " + finish().errors);
    }
}

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(patience_ms / 2);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

}  // namespace arcade::testing
