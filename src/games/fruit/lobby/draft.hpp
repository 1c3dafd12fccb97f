#pragma once

#include <deque>

#include "games/fruit/lobby/import.hpp"
#include "games/fruit/lobby/themes.hpp"

namespace arcade::fruit {

inline constexpr std::size_t most_name_characters = 16;

/// A theme as it is being edited. Every change is made to what is stored, makes it the chosen theme, and can
/// be undone.
class Draft : public std::enable_shared_from_this<Draft> {
public:
    /// `base` is a stored theme to edit, or a built-in set for a new one, which is stored when first changed.
    Draft(Themes& themes, const lang::Language& language, game::Dialogs& dialogs, jobs::Jobs& jobs,
          const gfx::PictureCodec& codec, std::string_view base);

    [[nodiscard]] const OwnTheme& theme() const { return theme_; }
    [[nodiscard]] bool is_saved() const { return !theme_.id.empty(); }
    [[nodiscard]] std::size_t selected() const { return selected_; }
    [[nodiscard]] const std::optional<Picture>& selected_picture() const { return theme_.slots[selected_]; }

    void select(std::size_t slot);

    /// Reads files and folders through jobs, even if the editor closes meanwhile. One picture goes to the
    /// selected slot, or on to the next empty one if a picture has just landed there. Several fill the empty
    /// levels. If they would not fit, a folder or a full set starts a new theme, and fewer replace those from
    /// the selected level up.
    void add(PathList paths);
    /// Nothing when nothing is being read.
    [[nodiscard]] std::optional<float> progress() const;

    /// Changes the selected picture's crop. Changes up to the next `settle` are saved and undone as one.
    void reframe(Crop crop);
    void settle();

    /// Both must be levels.
    void swap_selected_with(std::size_t slot);
    void clear_selected();
    void rename(const std::string& name);

    [[nodiscard]] bool can_undo() const { return is_reframing_ || !history_.empty(); }
    /// Takes back its own last change, unless another window has changed the same since.
    void undo();

    /// Erases the theme for good.
    void discard();

    /// Takes up what another window has made of the theme. If that has deleted it, a new one begins.
    void catch_up();

private:
    struct Step {
        ThemeRecord before;
        ThemeRecord after;
        Pictures pictures;  ///< Those of `before`.
        std::size_t selected;
    };

    [[nodiscard]] std::size_t slot_for_one() const;
    [[nodiscard]] std::vector<std::size_t> levels() const;
    [[nodiscard]] std::vector<std::size_t> empty_levels() const;
    [[nodiscard]] std::vector<std::size_t> slots_for(std::size_t count) const;
    void read_next();
    void place(const Pictures& pictures, const std::string& folder_name);
    void start_afresh(PictureSet set);
    /// False if the theme was stored and is gone.
    bool reread(const Pictures& decoded = {});
    void apply(const Edit& edit, const Pictures& added = {});
    void store(const Edit& edit, const Pictures& added);

    Themes& themes_;
    const lang::Language& language_;
    game::Dialogs& dialogs_;
    jobs::Jobs& jobs_;
    const gfx::PictureCodec& codec_;
    ThemeRecord record_;  ///< As last read.
    OwnTheme theme_;      ///< The same decoded, with any crop that has yet to settle.
    std::size_t selected_ = 0;
    bool has_just_landed_ = false;
    bool is_reframing_ = false;
    std::deque<Step> history_;
    std::deque<PathList> waiting_;  ///< The first is being read.
    std::weak_ptr<const Import> import_;
};

}  // namespace arcade::fruit
