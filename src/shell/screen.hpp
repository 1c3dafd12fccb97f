#pragma once

#include <memory>

#include "arcade/core/host.hpp"
#include "arcade/game/descriptor.hpp"
#include "shell/input/controls.hpp"
#include "shell/requests.hpp"

namespace arcade::shell {

/// What every screen has: words to show, and a way to ask for other screens.
struct ScreenBasics {
    const lang::Language& language;
    Requests& requests;
};

/// One thing that the window can be showing. Only the top screen of the stack is drawn or hears anything.
class Screen {
public:
    Screen(ScreenBasics basics, std::string first_focus)
        : language_(basics.language), requests_(basics.requests), focus_(std::move(first_focus)) {}
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// Its name in the script interface.
    [[nodiscard]] virtual std::string_view name() const = 0;

    /// Adds what a test could not otherwise see to the script interface's `screen_detail`.
    virtual void describe(nlohmann::json& /*detail*/) const {}
    /// The game that it belongs to, which gets the files dropped on it.
    [[nodiscard]] virtual const game::Descriptor* game() const { return nullptr; }

    /// A run, as the script interface's `state` tells of it.
    struct Shown {
        const RunSpec& spec;
        const game::Simulation& simulation;
        Box field;
        bool ranks = false;
    };
    /// The run that it shows in place of the present one, if it does.
    [[nodiscard]] virtual std::optional<Shown> shown(Box /*window*/) const { return std::nullopt; }
    /// The code of the run whose results these are.
    [[nodiscard]] virtual std::optional<std::string> challenge() const { return std::nullopt; }
    /// Goes to a tick of its replay at once. Returns false if it has none.
    virtual bool seek(std::int64_t /*tick*/) { return false; }

    /// Draws it and lists its targets. `blend` is how far the present is toward the next tick.
    virtual void compose(ui::Page page, float blend) = 0;

    void advance();
    /// Called when the screen above it closes.
    void reveal();
    /// Reads again whatever it shows of the store. It is also called on being revealed.
    virtual void refresh() {}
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
    virtual void back() { ask(request::Close{}); }

    [[nodiscard]] ui::Focus& focus() { return focus_; }

protected:
    virtual void tick() {}
    virtual void on_reveal() {}
    [[nodiscard]] virtual bool is_moving() const { return false; }

    /// How far it has eased in, 0 to 1.
    [[nodiscard]] float arrival() const;
    /// Makes what is drawn on `page` from here on ease in. Targets are in place from the start.
    void ease_in(ui::Page& page) const;

    [[nodiscard]] const std::string& phrase(std::string_view key) const { return language_(key); }
    void ask(request::Any request) const { requests_.push_back(std::move(request)); }

    const lang::Language& language_;
    Requests& requests_;
    ui::Focus focus_;
    int age_ = 0;
};

}  // namespace arcade::shell
