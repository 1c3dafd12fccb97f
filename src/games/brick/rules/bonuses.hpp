#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "arcade/core/run.hpp"

namespace arcade::brick {

/// A bonus is its character in a level file.
enum class Bonus : char {
    points_200 = '0',
    points_500 = '1',
    points_1000 = '2',
    points_2000 = '3',
    points_5000 = '4',
    points_10000 = '5',
    gold_shower = 'g',
    longer = '+',
    shorter = '-',
    sticky = 's',
    armed = 'p',
    frozen = 'f',
    ghost = '~',
    extra_ball = 'b',
    piercing = 'm',
    explosive = '*',
    weak = 'W',
    chaos = 'c',
    fast = '>',
    slow = '<',
    life = 'l',
    floor = 'w',
    darkness = 'd',
    random = '?',
    joker = 'j',
    reset = '!',
    more_time = '&',
    good_magnet = '}',
    bad_magnet = '{',
};

enum class Nature : std::uint8_t { good, bad, mixed };

struct BonusKind {
    Bonus bonus;
    std::string_view id;
    Nature nature = Nature::good;
    int seconds = 0;  ///< How long its effect lasts, if it has one.
    int points = 0;
    std::optional<Bonus> ends;  ///< The effect that it takes the place of.
};

inline constexpr auto bonus_kinds = std::to_array<BonusKind>({
    {.bonus = Bonus::points_200, .id = "200", .points = 200},
    {.bonus = Bonus::points_500, .id = "500", .points = 500},
    {.bonus = Bonus::points_1000, .id = "1000", .points = 1000},
    {.bonus = Bonus::points_2000, .id = "2000", .points = 2000},
    {.bonus = Bonus::points_5000, .id = "5000", .points = 5000},
    {.bonus = Bonus::points_10000, .id = "10000", .points = 10000},
    {Bonus::gold_shower, "gold-shower", Nature::good, 20},
    {Bonus::longer, "longer", Nature::good, 20, 0, Bonus::shorter},
    {Bonus::shorter, "shorter", Nature::bad, 20, 0, Bonus::longer},
    {Bonus::sticky, "sticky", Nature::good, 20},
    {Bonus::armed, "armed", Nature::good, 5},
    {Bonus::frozen, "frozen", Nature::bad, 1},
    {Bonus::ghost, "ghost", Nature::bad, 20},
    {Bonus::extra_ball, "extra-ball"},
    {Bonus::piercing, "piercing", Nature::good, 5},
    {Bonus::explosive, "explosive", Nature::good, 10},
    {Bonus::weak, "weak", Nature::bad, 10},
    {Bonus::chaos, "chaos", Nature::bad, 10},
    {Bonus::fast, "fast", Nature::bad, 20, 0, Bonus::slow},
    {Bonus::slow, "slow", Nature::good, 20, 0, Bonus::fast},
    {Bonus::life, "life"},
    {Bonus::floor, "floor", Nature::good, 10},
    {Bonus::darkness, "darkness", Nature::bad, 20},
    {Bonus::random, "random", Nature::mixed},
    {Bonus::joker, "joker"},
    {Bonus::reset, "reset", Nature::mixed},
    {Bonus::more_time, "more-time", Nature::mixed},
    {Bonus::good_magnet, "good-magnet", Nature::good, 20, 0, Bonus::bad_magnet},
    {Bonus::bad_magnet, "bad-magnet", Nature::bad, 20, 0, Bonus::good_magnet},
});

/// Its row of `bonus_kinds`, or their number if it is no bonus.
[[nodiscard]] constexpr std::size_t row_of(Bonus bonus) {
    return static_cast<std::size_t>(std::ranges::find(bonus_kinds, bonus, &BonusKind::bonus) -
                                    bonus_kinds.begin());
}

[[nodiscard]] constexpr const BonusKind& kind_of(Bonus bonus) {
    return bonus_kinds.at(row_of(bonus));
}

[[nodiscard]] constexpr std::optional<Bonus> bonus_for(char symbol) {
    const Bonus bonus{symbol};
    return row_of(bonus) < bonus_kinds.size() ? std::optional(bonus) : std::nullopt;
}

/// The bonuses whose effects are running.
class TimedBonuses {
public:
    [[nodiscard]] bool has(Bonus bonus) const { return ticks_left(bonus) > 0; }
    [[nodiscard]] int ticks_left(Bonus bonus) const { return ticks_left_.at(row_of(bonus)); }

    /// Catching one again never shortens it.
    void start(const BonusKind& kind) {
        int& left = ticks_left_.at(row_of(kind.bonus));
        left = std::max(left, kind.seconds * ticks_per_second);
        if (kind.ends) ticks_left_.at(row_of(*kind.ends)) = 0;
    }
    void prolong(int ticks) {
        for (int& left : ticks_left_) left += left > 0 ? ticks : 0;
    }
    void tick() { prolong(-1); }

    void serialize(auto& archive) { archive(ticks_left_); }

private:
    std::array<int, bonus_kinds.size()> ticks_left_{};
};

}  // namespace arcade::brick
