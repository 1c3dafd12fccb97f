#pragma once

#include "games/fruit/lobby/library.hpp"

namespace arcade::fruit {

/// Turns values of the option `theme` into looks. It holds one stored theme decoded: the last one used.
class Wardrobe {
public:
    explicit Wardrobe(game::Services& services) : services_(services), library_(services) {}

    [[nodiscard]] game::Services& services() const { return services_; }
    [[nodiscard]] Library& library() { return library_; }

    [[nodiscard]] bool has(std::string_view id) const;
    [[nodiscard]] std::string name_of(std::string_view id) const;
    /// The built-in set that a theme is, or builds on.
    [[nodiscard]] PictureSet set_of(std::string_view id) const;

    /// Makes a theme that is not stored available for this launch, and returns its id.
    std::string lend(OwnTheme theme);
    void lend_background(Picture picture) { lent_background_ = std::move(picture); }

    /// Calls back with a theme that it `has`: at once, unless that needs decoding.
    void fetch(const std::string& id, std::function<void(const OwnTheme&)> fetched);
    /// The same, waiting if need be, which takes a few frames at most.
    [[nodiscard]] OwnTheme wait_for(const std::string& id);
    /// Has a theme decoded in good time, if it needs that.
    void prepare(const std::string& id);

    /// The look for a new run. It follows what the player chooses and edits.
    [[nodiscard]] std::shared_ptr<const Theme> dress_run(const std::string& id);
    [[nodiscard]] bool is_run_dressed() const { return !run_look_.expired(); }

    /// Makes it the player's choice.
    void choose(const std::string& id);
    /// The same for a theme that has just been saved.
    void choose(const OwnTheme& theme);

    [[nodiscard]] Theme look_of(const OwnTheme& theme) const;

private:
    void redress_run(const OwnTheme& theme);
    [[nodiscard]] Theme run_look_of(OwnTheme theme) const;

    game::Services& services_;
    Library library_;
    OwnTheme held_;
    std::string preparing_;
    std::optional<OwnTheme> lent_;
    std::optional<Picture> lent_background_;
    std::weak_ptr<Theme> run_look_;
};

}  // namespace arcade::fruit
