#pragma once

#include "arcade/game/descriptor.hpp"
#include "arcade/store/store.hpp"

namespace arcade::shell {

/// A game, one of its modes, and a value for each of that mode's options.
class Selection {
public:
    /// With the first value of every option.
    Selection(const game::Descriptor& game, const game::Mode& mode);

    /// Nothing if the game has no such mode or choices.
    [[nodiscard]] static std::optional<Selection> named(const game::Descriptor& game, std::string_view mode,
                                                        const Choices& choices);
    [[nodiscard]] static std::optional<Selection> for_table(const game::Descriptor& game,
                                                            const store::Table& table);

    [[nodiscard]] const game::Descriptor& game() const { return *game_; }
    [[nodiscard]] const game::Mode& mode() const { return *mode_; }
    [[nodiscard]] const Choices& choices() const { return choices_; }
    [[nodiscard]] const std::string& choice(const game::Option& option) const;

    /// Each passes over a name that it does not know.
    void pick(std::string_view option, std::string_view value);
    [[nodiscard]] Selection with(const Choices& choices) const;

    /// The top ten that it plays for.
    [[nodiscard]] store::Table table() const;

    /// Sorts selections as the descriptor lists their modes and values.
    [[nodiscard]] std::vector<std::ptrdiff_t> place() const;

private:
    const game::Descriptor* game_;
    const game::Mode* mode_;
    Choices choices_;
};

/// Stores what was played, for the next launch to offer; and reads that back, with the choices of every mode.
void remember(const Selection& selection, store::Store& store);
[[nodiscard]] const game::Mode& recalled_mode(const game::Descriptor& game, store::Store& store);
[[nodiscard]] Choices recalled_choices(const game::Descriptor& game, store::Store& store);

/// A dotted key for the language table or the settings: `dotted("plane", "name")`.
[[nodiscard]] std::string dotted(std::string_view first, std::string_view second);

}  // namespace arcade::shell
