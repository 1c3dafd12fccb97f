#pragma once

#include <filesystem>
#include <span>

#include <nlohmann/json_fwd.hpp>

#include "arcade/ui/page.hpp"

namespace arcade::game {

using Paths = std::span<const std::filesystem::path>;

/// A screen that belongs to one game, such as a level map. The shell draws the game's backdrop behind it,
/// eases it in and moves the focus between its targets.
class OwnScreen {
public:
    virtual ~OwnScreen() = default;

    /// Its `screen` and `screen_detail` in the script interface's `state`.
    [[nodiscard]] virtual std::string_view name() const = 0;
    virtual void describe(nlohmann::json& /*detail*/) const {}

    [[nodiscard]] virtual std::string first_focus() const = 0;
    virtual void compose(const ui::Page& page) = 0;

    virtual void tick() {}
    /// Whether another tick could change what it shows. Running jobs keep the ticks coming anyway.
    [[nodiscard]] virtual bool is_moving() const { return false; }

    /// Each returns true to keep the event from the shell, which would move the focus, close the screen,
    /// or offer the files to the lobby.
    virtual bool takes_direction(Vec2 /*toward*/, std::string_view /*focus*/) { return false; }
    virtual bool takes_back() { return false; }
    virtual bool takes_drop(Paths /*paths*/) { return false; }

    /// A pointer event, in the page's units, that no target took.
    virtual void point(const PointerEvent& /*event*/) {}
    /// The wheel, or a pad's shoulder buttons. Positive is up.
    virtual void scroll(int /*steps*/) {}
};

}  // namespace arcade::game
