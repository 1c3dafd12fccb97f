#include "app/script.hpp"

#include <climits>
#include <format>
#include <functional>
#include <ostream>

#include "app/parse.hpp"
#include "app/script_line.hpp"
#include "app/stopwatch.hpp"
#include "arcade/core/paths.hpp"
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
        using Handler = Step (Interpreter::*)(ScriptLine&);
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
            {"tilt", &Interpreter::tilt},
            {"drop", &Interpreter::drop},
            {"seek", &Interpreter::seek},
            {"clock", &Interpreter::clock},
            {"resize", &Interpreter::resize},
            {"focus", &Interpreter::focus},
            {"lose-textures", &Interpreter::lose_textures},
            {"screenshot", &Interpreter::screenshot},
            {"state", &Interpreter::state},
            {"stopwatch", &Interpreter::stopwatch},
        });
        std::array<std::string_view, commands.size()> names;
        std::ranges::transform(commands, names.begin(), [](const auto& command) { return command.first; });
        const Step step = (this->*commands.at(line.keyword(names)).second)(line);
        line.expect_end();
        step();
        application_.take_events();
        application_.shell().finish_jobs();
    }

private:
    /// What a line asks for. Reading comes apart from doing, so that a bad line does nothing.
    using Step = std::function<void()>;

    Step tick(ScriptLine& line) {
        return [this, count = line.whole_number("a count", 0, most_ticks)] {
            for (int done = 0; done < count; ++done) application_.tick();
        };
    }

    Step frames(ScriptLine& line) {
        const int count = line.whole_number("a count", 0, most_ticks);
        const std::chrono::duration<double> length(1.0 / line.number("frames a second", 0.01F, 1000));
        return [this, count, length] {
            for (int done = 0; done < count; ++done) {
                const auto start = Stopwatch::Clock::now();
                application_.frame(std::chrono::round<std::chrono::nanoseconds>(length));
                stopwatch_.count_frame(Stopwatch::Clock::now() - start);
            }
        };
    }

    Step key(ScriptLine& line) {
        enum : std::uint8_t { down, up };
        const std::size_t motion = line.keyword({"down", "up", "press"});
        return [this, motion, name = line.remainder("a key's name")] {
            if (motion != up) devices_.key(name, true);
            if (motion != down) devices_.key(name, false);
        };
    }

    Step mouse(ScriptLine& line) {
        const auto phase = static_cast<Phase>(line.keyword({"down", "move", "up"}));
        const Vec2 at = read_point(line);
        const bool secondary = !line.at_end() && line.keyword({"left", "right"}) == 1;
        return [=] { VirtualDevices::mouse(phase, at, secondary); };
    }

    Step wheel(ScriptLine& line) {
        return [steps = line.whole_number("steps", -100, 100)] { VirtualDevices::wheel(steps); };
    }

    Step finger(ScriptLine& line) {
        const auto phase = static_cast<Phase>(line.keyword({"down", "move", "up"}));
        const int id = line.whole_number("a finger's number", 0, INT_MAX);
        const Vec2 at = read_point(line);
        const Viewport window = application_.platform().viewport();
        const Vec2 share{at.x / static_cast<float>(window.width), at.y / static_cast<float>(window.height)};
        return [=] { VirtualDevices::finger(phase, id, share); };
    }

    Step pad(ScriptLine& line) {
        enum : std::uint8_t { down, up, axis, unplug };
        const std::size_t motion = line.keyword({"down", "up", "axis", "unplug"});
        if (motion == unplug) return [this] { devices_.unplug_pad(); };
        const std::string name = line.word("the name of a button or an axis");
        if (motion != axis) return [this, name, motion] { devices_.pad_button(name, motion == down); };
        return [this, name, value = line.number("a value", -1, 1)] { devices_.pad_axis(name, value); };
    }

    Step text(ScriptLine& line) {
        return [words = line.remainder("some text")] { VirtualDevices::text(words, false); };
    }

    Step compose(ScriptLine& line) {
        return
            [draft = line.at_end() ? "" : line.remainder("a draft")] { VirtualDevices::text(draft, true); };
    }

    Step tilt(ScriptLine& line) {
        return [x = line.number("an acceleration", -1000, 1000)] { VirtualDevices::tilt(x); };
    }

    Step drop(ScriptLine& line) {
        return [path = line.remainder("a path")] { VirtualDevices::drop({path}); };
    }

    Step seek(ScriptLine& line) {
        return [this, tick = line.whole_number("a tick", 0, INT_MAX)] {
            if (!application_.shell().seek(tick)) throw std::invalid_argument("seek needs a replay on show");
        };
    }

    Step clock(ScriptLine& line) {
        const std::chrono::year year(line.whole_number("a year", 1970, 9999));
        const int month = line.whole_number("a month", 1, 12);
        const std::chrono::sys_days day(year / month / line.whole_number("a day", 1, 31));
        const std::chrono::hours hour(line.whole_number("an hour", 0, 23));
        const auto time = day + hour + std::chrono::minutes(line.whole_number("a minute", 0, 59));
        return [this, time] { application_.machine().set_clock(time); };
    }

    Step resize(ScriptLine& line) {
        // Like a real window, it goes no smaller than its minimum.
        const int width = line.whole_number("a width", 1, largest_window_side);
        const int height = line.whole_number("a height", 1, largest_window_side);
        return [this, width, height] { application_.platform().resize({width, height}); };
    }

    Step focus(ScriptLine& line) {
        return [gained = line.keyword({"lost", "gained"}) == 1] { VirtualDevices::focus(gained); };
    }

    Step lose_textures(ScriptLine& /*line*/) { return VirtualDevices::lose_textures; }

    Step screenshot(ScriptLine& line) {
        return [this, path = line.remainder("a file's path")] {
            application_.platform().apply(application_.shell().wishes());
            platform::save_png(application_.platform().screenshot(application_.shell().draw(1)),
                               path_of(path));
        };
    }

    Step state(ScriptLine& /*line*/) {
        return [this] { output_ << application_.state() << '\n' << std::flush; };
    }

    Step stopwatch(ScriptLine& /*line*/) {
        return [this] { output_ << stopwatch_.lap() << '\n' << std::flush; };
    }

    Application& application_;
    std::ostream& output_;
    VirtualDevices devices_;
    Stopwatch stopwatch_;
};

}  // namespace

void run_script(Application& application, std::istream& input, std::ostream& output) {
    ScriptReader reader(input);
    Interpreter interpreter(application, output);
    try {
        application.take_events();
        application.shell().finish_jobs();
        while (application.is_running()) {
            auto line = reader.next();
            if (!line) return;
            interpreter.run(std::move(*line));
        }
    } catch (const std::invalid_argument& error) {
        throw UsageError(std::format("script line {}: {}", reader.line_number(), error.what()));
    }
}

}  // namespace arcade::app
