#pragma once

#include "games/fruit/lobby/theme_loader.hpp"

namespace arcade::fruit {

/// The values of the option `theme`, and how each looks: the built-in sets, the stored themes, and one that
/// the command line has lent.
class Themes {
public:
    Themes(ThemeStore& store, ThemeLoader& loader, const lang::Language& language,
           const game::Records& records, game::Navigation& navigation)
        : store_(store), loader_(loader), language_(language), records_(records), navigation_(navigation) {}

    [[nodiscard]] ThemeStore& store() { return store_; }
    [[nodiscard]] ThemeLoader& loader() { return loader_; }

    [[nodiscard]] std::vector<std::string> ids() const;
    [[nodiscard]] bool has(std::string_view id) const;
    [[nodiscard]] std::string name_of(std::string_view id) const;
    /// The built-in set that a theme is, or builds on.
    [[nodiscard]] PictureSet set_of(std::string_view id) const;

    /// Makes a theme that is not stored available for this launch, and returns its id.
    std::string lend(OwnTheme theme);
    void lend_background(Picture picture) { lent_background_ = std::move(picture); }

    /// Has a theme decoded in good time, if it needs that.
    void prepare(std::string_view id);
    [[nodiscard]] OwnTheme open(std::string_view id);
    [[nodiscard]] Theme look_of(const OwnTheme& theme) const;

    /// It follows what the player chooses and edits, in any window. While the theme is gone it is `set`.
    [[nodiscard]] std::shared_ptr<const Theme> look_for_run(std::string_view id, const PictureSet& set);
    [[nodiscard]] bool is_run_on_show() const {
        return std::ranges::any_of(runs_, [](const RunOnShow& run) { return !run.look.expired(); });
    }

    /// Makes it the player's choice, and the look of a run on show.
    void choose(std::string_view id);
    void catch_up();

private:
    struct RunOnShow {
        std::string theme;
        PictureSet set;
        std::weak_ptr<Theme> look;
    };

    [[nodiscard]] const OwnTheme* find_lent(std::string_view id) const;
    void update(const RunOnShow& run);

    ThemeStore& store_;
    ThemeLoader& loader_;
    const lang::Language& language_;
    const game::Records& records_;
    game::Navigation& navigation_;
    std::optional<OwnTheme> lent_;
    std::optional<Picture> lent_background_;
    std::vector<RunOnShow> runs_;  // A replay or a rival may be on show too.
};

}  // namespace arcade::fruit
