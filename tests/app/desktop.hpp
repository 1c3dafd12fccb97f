#pragma once

#include "arcade/gfx/draw_list.hpp"
#include "installation.hpp"

namespace arcade::testing {

/// A private X server with a window manager, on which xdotool sends real key and mouse events.
class Desktop : public Installation {
public:
    static constexpr gfx::PixelRect screen{0, 0, 1600, 1000};

    Desktop();

    /// Returns once the program's window has the focus.
    void open(const Words& flags = {}, Environment environment = {});
    /// As when the session ends, which is a normal quit.
    void close();
    [[nodiscard]] Process& program() { return program_.value(); }

    [[nodiscard]] const std::string& display() const { return display_.at("DISPLAY"); }
    /// What a program prints when it is run on this desktop.
    std::string output_of(const Words& command) const;
    /// What xdotool prints.
    std::string xdotool(Words arguments) const;
    /// A point in the window.
    void click(Vec2 at) const;
    [[nodiscard]] gfx::PixelRect window() const;
    [[nodiscard]] Vec2 pointer() const;

private:
    Process server_;
    Environment display_;
    Process manager_;
    std::optional<Process> program_;
};

}  // namespace arcade::testing
