#pragma once

#include <memory>

#include "arcade/core/host.hpp"
#include "arcade/game/descriptor.hpp"
#include "shell/input/controls.hpp"

namespace arcade::shell {

struct Context;

/// One thing that the window can be showing. Only the top screen of the stack is drawn or hears anything.
class Screen {
public:
    Screen(Context& context, std::string first_focus) : context_(context), focus_(std::move(first_focus)) {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// Its name in the script interface.
    [[nodiscard]] virtual std::string_view name() const = 0;

    /// Adds what a test could not otherwise see to the script interface's `screen_detail`.
    virtual void describe(nlohmann::json& /*detail*/) const {}
    /// The game that it belongs to, which gets the files dropped on it.
    [[nodiscard]] virtual const game::Descriptor* game() const { return nullptr; }

    /// Draws it and lists its targets. `blend` is how far the present is toward the next tick.
    virtual void compose(ui::Page page, float blend) = 0;

    void advance();
    /// Called when the screen above it closes.
    void reveal();
    /// Whether another tick could change what it shows. If not, the program sleeps.
    [[nodiscard]] bool needs_ticks() const;
    /// Changes what the shell would ask of the machine.
    virtual void wish(Wishes& /*wishes*/) const {}

    /// Each sees an event before the targets do, and returns true to keep it from them.
    virtual bool takes_press(const Press& /*press*/) { return false; }
    virtual bool takes_pointer(const PointerEvent& /*event*/) { return false; }
    virtual bool takes_drop(game::Paths /*paths*/) { return false; }

    /// A pointer event, in the page's units, that no target took.
    virtual void point(const PointerEvent& /*event*/) {}
    virtual void scroll(int /*steps*/) {}
    virtual void type(const TextEvent& /*event*/) {}
    /// The window lost the focus, or the pad was pulled out.
    virtual void interrupt() {}
    /// Closes it, unless overridden.
    virtual void back();

    [[nodiscard]] ui::Focus& focus() { return focus_; }

protected:
    virtual void tick() {}
    virtual void on_reveal() {}
    [[nodiscard]] virtual bool is_moving() const { return false; }

    /// How far it has eased in, 0 to 1.
    [[nodiscard]] float arrival() const;
    /// Makes what is drawn on `page` from here on ease in. Targets are in place from the start.
    void ease_in(ui::Page& page) const;

    [[nodiscard]] const std::string& phrase(std::string_view key) const;

    Context& context_;
    ui::Focus focus_;
    int age_ = 0;
};

/// The open screens. Closed ones live until `sweep`, since it is their own callbacks that close them.
class ScreenStack {
public:
    void push(std::unique_ptr<Screen> screen) { open_.push_back(std::move(screen)); }
    void pop();
    void replace_all(std::unique_ptr<Screen> screen);
    /// Returns whether another screen has come to the top since the last sweep.
    bool sweep();

    [[nodiscard]] Screen& top() const { return *open_.back(); }

private:
    std::vector<std::unique_ptr<Screen>> open_;
    std::vector<std::unique_ptr<Screen>> closed_;
    const Screen* swept_top_ = nullptr;
};

}  // namespace arcade::shell
