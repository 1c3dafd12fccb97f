#pragma once

#include "arcade/shell/selection.hpp"
#include "arcade/ui/page.hpp"

namespace arcade::shell {

/// The rows of choices that change a selection: its mode, if there are several, and the mode's options.
class SelectionRows {
public:
    enum class Options : std::uint8_t { all, those_that_split_scores };

    SelectionRows(const Selection& selection, Options options);

    /// With a gap after each row.
    [[nodiscard]] float height() const;

    /// Takes the rows off the top of `room`.
    void draw(const ui::Page& page, Box& room, const lang::Language& language,
              const std::function<void(const Selection&)>& change) const;

private:
    const Selection& selection_;
    std::vector<game::Option> rows_;
};

}  // namespace arcade::shell
