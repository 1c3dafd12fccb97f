#include "desktop.hpp"

#include <csignal>
#include <format>

namespace arcade::testing {
namespace {

int number_after(const std::string& text, std::string_view label) {
    return std::stoi(text.substr(text.find(label) + label.size()));
}

}  // namespace

Desktop::Desktop()
    : server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
               std::format("{}x{}x24", screen.width, screen.height)}),
      display_{{"DISPLAY", ":" + server_.read_line()}},
      manager_({"openbox", "--sm-disable", "--startup", "echo ready"}, display_) {
    while (manager_.read_line() != "ready") continue;
}

void Desktop::open(const Words& flags, Environment environment) {
    environment.insert(display_.begin(), display_.end());
    environment.emplace("SDL_RENDER_DRIVER", "software");
    const std::string id = std::format("{}\n", program_.emplace(command(flags), environment).id());
    if (!eventually([&] { return xdotool({"getactivewindow", "getwindowpid"}) == id; }))
        throw std::runtime_error("no window opened: " + program().stop(SIGKILL).errors);
}

void Desktop::close() {
    if (const Exit exit = program().stop(SIGTERM); exit.status != 0)
        throw std::runtime_error(std::format("it quit with {}: {}", exit.status, exit.errors));
}

std::string Desktop::output_of(const Words& command) const {
    return Process(command, display_).finish().output;
}

std::string Desktop::xdotool(Words arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    return output_of(arguments);
}

void Desktop::click(Vec2 at) const {
    xdotool({"getactivewindow", "mousemove", "--window", "%1", std::to_string(std::lround(at.x)),
             std::to_string(std::lround(at.y))});
    xdotool({"click", "1"});
}

gfx::PixelRect Desktop::window() const {
    const std::string shown = xdotool({"getactivewindow", "getwindowgeometry", "--shell"});
    return {number_after(shown, "\nX="), number_after(shown, "\nY="), number_after(shown, "WIDTH="),
            number_after(shown, "HEIGHT=")};
}

Vec2 Desktop::pointer() const {
    const std::string shown = xdotool({"getmouselocation"});
    return {static_cast<float>(number_after(shown, "x:")), static_cast<float>(number_after(shown, "y:"))};
}

}  // namespace arcade::testing
