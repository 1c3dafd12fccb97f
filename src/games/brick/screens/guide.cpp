#include "arcade/ui/header.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "games/brick/rules/brick_kinds.hpp"
#include "games/brick/screens/screens.hpp"
#include "games/brick/view/level_looks.hpp"

namespace arcade::brick {
namespace {

constexpr std::array<std::string_view, 3> topics{"bricks", "good", "other"};

struct Exhibit {
    std::string_view art;
    std::string name;  ///< A phrase, as is `<name>.does`.
};

std::vector<Exhibit> brick_exhibits() {
    constexpr auto samples = std::to_array<std::pair<char, std::string_view>>({{'h', "plain"},
                                                                               {'c', "armour"},
                                                                               {'v', "hidden"},
                                                                               {'z', "healing"},
                                                                               {'*', "bomb"},
                                                                               {'!', "seed"},
                                                                               {'#', "stone"},
                                                                               {'@', "chaos"},
                                                                               {'E', "steel"}});
    std::vector<Exhibit> exhibits;
    for (const auto& [symbol, id] : samples) {
        const std::string_view art = level_look_of(brick_for(symbol, {})).art;
        exhibits.push_back(
            {art.empty() ? "brick/bricks/unseen" : art, std::string("brick.kind.").append(id)});
    }
    return exhibits;
}

std::vector<Exhibit> bonus_exhibits(bool are_good) {
    std::vector<Exhibit> exhibits;
    if (are_good) exhibits.push_back({art_of(Bonus::points_1000), "brick.bonus.points"});
    for (const BonusKind& kind : bonus_kinds) {
        if (kind.points == 0 && (kind.nature == Nature::good) == are_good)
            exhibits.push_back({art_of(kind.bonus), std::string("brick.bonus.").append(kind.id)});
    }
    return exhibits;
}

class Guide final : public game::OwnScreen {
public:
    Guide(game::Navigation& navigation, const lang::Language& language)
        : navigation_(navigation), language_(language) {}

    std::string_view name() const override { return "brick-guide"; }
    std::string first_focus() const override { return "topic"; }

    void compose(const ui::Page& page) override {
        const bool is_tall = page.bounds.height > 1.5F * page.bounds.width;
        Box room = ui::dialog(page, is_tall ? Vec2{460, 840} : Vec2{760, 600});
        ui::header(page, ui::cut_top(room, ui::header_height), language_("brick.guide"),
                   [this] { navigation_.close(); });
        compose_topics(page, ui::cut_top(room, ui::header_height));

        const std::vector<Exhibit> exhibits =
            topic_ == "bricks" ? brick_exhibits() : bonus_exhibits(topic_ == "good");
        const std::size_t columns = is_tall ? 1 : 2;
        const ui::Grid grid{room, columns, (exhibits.size() + columns - 1) / columns, 4};
        for (std::size_t index = 0; index < exhibits.size(); ++index)
            draw_exhibit(page, grid[index], exhibits[index]);
    }

private:
    void compose_topics(const ui::Page& page, Box box) {
        std::array<ui::Choice, topics.size()> tabs;
        std::ranges::transform(topics, tabs.begin(), [this](std::string_view topic) {
            return ui::Choice{topic, language_(std::string("brick.guide.").append(topic))};
        });
        ui::choices(page, box, "topic", tabs, topic_, [this](std::string_view topic) { topic_ = topic; });
    }

    void draw_exhibit(const ui::Page& page, Box box, const Exhibit& exhibit) const {
        ui::well(page, box);
        box = ui::centred({box.width - 12, std::min(box.height - 4, 46.F)}, box);
        const float art_width = topic_ == "bricks" ? std::min(64.F, box.width / 5) : box.height;
        page.canvas.picture(exhibit.art, ui::cut_left(box, art_width, 8), gfx::Fit::contain);
        const float size = std::max(box.height / 3, 13.F);
        ui::line(page.canvas, ui::cut_top(box, box.height * 0.54F, 0), language_(exhibit.name),
                 {.size = size + 3, .color = ui::palette::text, .align = gfx::Align::left});
        ui::line(page.canvas, box, language_(exhibit.name + ".does"),
                 {.size = size, .color = ui::palette::quiet_text, .align = gfx::Align::left});
    }

    game::Navigation& navigation_;
    const lang::Language& language_;
    std::string topic_{topics.front()};
};

}  // namespace

void open_guide(game::Navigation& navigation, const lang::Language& language) {
    navigation.open(std::make_unique<Guide>(navigation, language));
}

}  // namespace arcade::brick
