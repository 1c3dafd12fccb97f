#pragma once

#include "arcade/game/services.hpp"
#include "arcade/ui/paged_grid.hpp"
#include "games/brick/rules/level.hpp"
#include "games/brick/view/looks.hpp"

namespace arcade::brick {

/// A screen of cards, ten to a page, each with a level in miniature. Its targets are `card-<number from 1>`,
/// `previous`, `next`, `guide` and `back`.
class CardScreen : public game::OwnScreen {
public:
    static constexpr std::size_t page_size = 10;

    void describe(nlohmann::json& detail) const override;
    [[nodiscard]] std::string first_focus() const override;
    void compose(const ui::Page& page) override;
    bool takes_direction(Vec2 toward, std::string_view focus) override {
        return grid_.takes_direction(toward, focus);
    }
    void scroll(int steps) override { grid_.scroll(steps); }

protected:
    struct Card {
        const Level* level = nullptr;  ///< None for one that is locked.
        const World* world = nullptr;
        std::string title;
        std::string note;
        std::string_view badge;  ///< An icon.
        bool is_chosen = false;
        std::function<void()> pick;
    };

    /// It opens with the focus on the card `first`.
    CardScreen(const game::Services& services, std::size_t first);

    [[nodiscard]] static std::string card_id(std::size_t index) {
        return "card-" + std::to_string(index + 1);
    }

    [[nodiscard]] virtual std::size_t count() const = 0;
    [[nodiscard]] virtual std::string heading() const = 0;
    [[nodiscard]] virtual Card card(std::size_t index) const = 0;
    /// Between the buttons that turn the pages.
    virtual void compose_footer(const ui::Page& page, Box box) = 0;
    /// Over a card, such as a button of its own.
    virtual void adorn(const ui::Page& /*page*/, Box /*card*/, std::size_t /*index*/) {}

    [[nodiscard]] const ui::PagedGrid& grid() const { return grid_; }

    game::Services services_;

private:
    void compose_card(const ui::Page& page, const ui::PagedGrid::Cell& cell);

    std::size_t first_;
    ui::PagedGrid grid_;
};

}  // namespace arcade::brick
