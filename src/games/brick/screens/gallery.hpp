#pragma once

#include "arcade/game/services.hpp"
#include "games/brick/rules/level.hpp"
#include "games/brick/view/looks.hpp"

namespace arcade::brick {

/// A screen of cards, ten to a page, each with a level in miniature. Its targets are `card-<number from 1>`,
/// `previous`, `next`, `guide` and `back`.
class Gallery : public game::OwnScreen {
public:
    static constexpr std::size_t page_size = 10;

    void describe(nlohmann::json& detail) const override;
    [[nodiscard]] std::string first_focus() const override;
    void compose(const ui::Page& page) override;
    bool takes_direction(Vec2 toward, std::string_view focus) override;
    void scroll(int steps) override;

protected:
    struct Card {
        const Level* level = nullptr;  ///< None for one that is locked.
        const Scenery* world = nullptr;
        std::string title;
        std::string note;
        std::string_view badge;  ///< An icon.
    };

    Gallery(game::Services& services, std::size_t chosen);

    [[nodiscard]] virtual std::size_t count() const = 0;
    [[nodiscard]] virtual std::string heading() const = 0;
    [[nodiscard]] virtual Card card(std::size_t index) const = 0;
    virtual void pick(std::size_t index) = 0;
    /// Between the buttons that turn the pages.
    virtual void compose_footer(const ui::Page& page, Box box) = 0;
    /// Over a card, such as a button of its own.
    virtual void adorn(const ui::Page& /*page*/, Box /*card*/, std::size_t /*index*/) {}

    [[nodiscard]] std::size_t page_index() const { return std::min(page_, page_count() - 1); }
    [[nodiscard]] std::size_t page_count() const { return (count() + page_size - 1) / page_size; }
    /// Such as "2 / 14".
    [[nodiscard]] std::string page_label() const;

    game::Services& services_;

private:
    void compose_card(const ui::Page& page, Box box, std::size_t index);
    void turn(int step);

    std::size_t chosen_;
    std::size_t page_;
    std::size_t columns_ = 1;
};

}  // namespace arcade::brick
