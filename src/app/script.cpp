#include "app/script.hpp"

#include <climits>
#include <ostream>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "app/script_line.hpp"
#include "arcade/platform/virtual_devices.hpp"

namespace arcade::app {
namespace {

using platform::VirtualDevices;

constexpr int most_ticks = 100'000'000;
constexpr float farthest_point = 100'000;

Vec2 read_point(ScriptLine& line) {
    const float x = line.number("an x", -farthest_point, farthest_point);
    return {x, line.number("a y", -farthest_point, farthest_point)};
}

class Interpreter {
public:
    Interpreter(Application& application, std::ostream& output)
        : application_(application), output_(output) {}

    void run(ScriptLine line) {
        using Handler = void (Interpreter::*)(ScriptLine&);
        static constexpr auto commands = std::to_array<std::pair<std::string_view, Handler>>({
            {"tick", &Interpreter::tick},
            {"frames", &Interpreter::frames},
            {"key", &Interpreter::key},
            {"mouse", &Interpreter::mouse},
            {"wheel", &Interpreter::wheel},
            {"finger", &Interpreter::finger},
            {"pad", &Interpreter::pad},
            {"text", &Interpreter::text},
            {"compose", &Interpreter::compose},
            {"resize", &Interpreter::resize},
            {"focus", &Interpreter::focus},
            {"lose-textures", &Interpreter::lose_textures},
            {"screenshot", &Interpreter::screenshot},
            {"state", &Interpreter::state},
        });
        std::array<std::string_view, commands.size()> names;
        std::ranges::transform(commands, names.begin(), [](const auto& command) { return command.first; });
        (this->*commands.at(line.keyword(names)).second)(line);
        line.expect_end();
        application_.take_events();
    }

private:
    void tick(ScriptLine& line) {
        for (int left = line.whole_number("a count", 0, most_ticks); left > 0; --left) application_.tick();
    }

    void frames(ScriptLine& line) {
        const int count = line.whole_number("a count", 0, most_ticks);
        const std::chrono::duration<double> length(1.0 / line.number("frames a second", 0.01F, 1000));
        for (int frame = 0; frame < count; ++frame)
            application_.frame(std::chrono::round<std::chrono::nanoseconds>(length));
    }

    void key(ScriptLine& line) {
        enum : std::size_t { down, up };
        const std::size_t motion = line.keyword({"down", "up", "press"});
        const std::string name = line.remainder("a key's name");
        if (motion != up) devices_.key(name, true);
        if (motion != down) devices_.key(name, false);
    }

    void mouse(ScriptLine& line) {
        const auto phase = static_cast<Phase>(line.keyword({"down", "move", "up"}));
        const Vec2 at = read_point(line);
        VirtualDevices::mouse(phase, at, !line.at_end() && line.keyword({"left", "right"}) == 1);
    }

    void wheel(ScriptLine& line) { VirtualDevices::wheel(line.whole_number("steps", -100, 100)); }

    void finger(ScriptLine& line) {
        const auto phase = static_cast<Phase>(line.keyword({"down", "move", "up"}));
        const int id = line.whole_number("a finger's number", 0, INT_MAX);
        const Vec2 at = read_point(line);
        const Viewport window = application_.platform().viewport();
        VirtualDevices::finger(
            phase, id, {at.x / static_cast<float>(window.width), at.y / static_cast<float>(window.height)});
    }

    void pad(ScriptLine& line) {
        enum : std::size_t { down, up, axis, unplug };
        const std::size_t motion = line.keyword({"down", "up", "axis", "unplug"});
        if (motion == unplug) return devices_.unplug_pad();
        const std::string name = line.word("the name of a button or an axis");
        if (motion == axis) return devices_.pad_axis(name, line.number("a value", -1, 1));
        devices_.pad_button(name, motion == down);
    }

    void text(ScriptLine& line) { VirtualDevices::text(line.remainder("some text"), false); }

    void compose(ScriptLine& line) {
        VirtualDevices::text(line.at_end() ? "" : line.remainder("a draft"), true);
    }

    void resize(ScriptLine& line) {
        // Like a real window, it goes no smaller than its minimum.
        const int width = line.whole_number("a width", 1, largest_window_side);
        application_.platform().resize({width, line.whole_number("a height", 1, largest_window_side)});
    }

    void focus(ScriptLine& line) { VirtualDevices::focus(line.keyword({"lost", "gained"}) == 1); }

    void lose_textures(ScriptLine& /*line*/) { VirtualDevices::lose_textures(); }

    void screenshot(ScriptLine& line) {
        application_.platform().apply(application_.shell().wishes());
        application_.platform().screenshot(application_.shell().draw(1), line.remainder("a file's path"));
    }

    void state(ScriptLine& /*line*/) { output_ << application_.shell().state() << std::endl; }

    Application& application_;
    std::ostream& output_;
    VirtualDevices devices_;
};

}  // namespace

void run_script(Application& application, std::istream& input, std::ostream& output) {
    ScriptReader reader(input);
    Interpreter interpreter(application, output);
    try {
        application.take_events();
        while (application.is_running()) {
            auto line = reader.next();
            if (!line) return;
            interpreter.run(std::move(*line));
        }
    } catch (const std::invalid_argument& error) {
        throw UsageError(fmt::format("script line {}: {}", reader.line_number(), error.what()));
    }
}

}  // namespace arcade::app
