#include "games/brick/view/level_looks.hpp"

#include "games/brick/rules/brick_kinds.hpp"

namespace arcade::brick {
namespace {

struct SymbolLook {
    char symbol;
    std::string_view art;
    std::uint32_t color;
};

constexpr auto symbol_looks = std::to_array<SymbolLook>({
    {'d', "brick/bricks/red", 0xf2403f},          {'e', "brick/bricks/orange", 0xff8f24},
    {'f', "brick/bricks/yellow", 0xffd52e},       {'g', "brick/bricks/green", 0x43cf52},
    {'h', "brick/bricks/cyan", 0x25cfe6},         {'i', "brick/bricks/blue", 0x3f72f5},
    {'j', "brick/bricks/pink", 0xea55d0},         {'k', "brick/bricks/white", 0xe6e8f7},
    {'F', "brick/bricks/grown-yellow", 0xd6c92e}, {'G', "brick/bricks/grown-green", 0x3fb862},
    {'H', "brick/bricks/grown-cyan", 0x2bbfae},   {'I', "brick/bricks/grown-blue", 0x4a8de0},
    {'J', "brick/bricks/grown-pink", 0xc873cf},   {'K', "brick/bricks/grown-white", 0xbcd9c4},
    {'a', "brick/bricks/armour-1", 0xd08a55},     {'b', "brick/bricks/armour-2", 0xa9bbd6},
    {'c', "brick/bricks/armour-3", 0x7550d9},     {'x', "brick/bricks/healing-1", 0xffb3c7},
    {'y', "brick/bricks/healing-2", 0xff86a8},    {'z', "brick/bricks/healing-3", 0xf75488},
    {'*', "brick/bricks/bomb", 0xff6a2b},         {'!', "brick/bricks/seed", 0x8fd14a},
    {'#', "brick/bricks/stone", 0x8a8296},        {'@', "brick/bricks/chaos", 0x3f8f9e},
    {'E', "brick/bricks/steel", 0x66708c},
});

/// A dented brick looks like a fresh one that takes as many hits.
char shown_symbol(const Brick& brick) {
    const BrickKind& kind = kind_of(brick);
    if (brick.hits == kind.hits) return kind.symbol;
    const std::string_view by_hits = kind.material == Material::healing ? "xyz" : "abc";
    return by_hits.at(static_cast<std::size_t>(brick.hits - 1));
}

}  // namespace

BrickLook level_look_of(const Brick& brick) {
    const auto look = std::ranges::find(symbol_looks, shown_symbol(brick), &SymbolLook::symbol);
    if (look == symbol_looks.end()) return {.light = gfx::white};
    return {look->art, gfx::rgb(look->color), blended(gfx::rgb(look->color), gfx::white, 0.25F)};
}

std::string_view art_of(Bonus bonus) {
    static const auto names = [] {
        std::array<std::string, bonus_kinds.size()> all;
        std::ranges::transform(bonus_kinds, all.begin(), [](const BonusKind& kind) {
            return std::string("brick/bonuses/").append(kind.id);
        });
        return all;
    }();
    return names.at(row_of(bonus));
}

gfx::Color color_of(Nature nature) {
    if (nature == Nature::good) return gfx::rgb(0x8dffb0);
    return nature == Nature::bad ? gfx::rgb(0xff7a85) : gfx::rgb(0xcdb8ff);
}

std::string title_of(const LevelSet& set, std::size_t level, const lang::Language& language) {
    const std::string& title = set.levels.at(level).title;
    return set.is_ours ? language("brick.title." + title) : title;
}

std::string credit_of(const LevelSet& set, std::size_t level, const lang::Language& language) {
    const std::string& author = set.is_ours ? language("app.name") : set.levels.at(level).author;
    return author.empty() ? author : language("brick.by", author);
}

}  // namespace arcade::brick
