#include "games/brick/view/bonus_views.hpp"

#include "arcade/gfx/easing.hpp"
#include "games/brick/view/level_looks.hpp"

namespace arcade::brick {
namespace {

struct BonusArt {
    Bonus bonus;
    std::string_view art;
};

constexpr auto ball_auras = std::to_array<BonusArt>({
    {Bonus::explosive, "brick/gear/flames"},
    {Bonus::piercing, "brick/gear/saw"},
    {Bonus::weak, "brick/gear/bubble"},
    {Bonus::chaos, "brick/gear/swirl"},
});

/// Each is stretched along the paddle.
constexpr auto paddle_coats = std::to_array<BonusArt>({
    {Bonus::sticky, "brick/gear/glue"},
    {Bonus::frozen, "brick/gear/ice"},
});

/// Each is worn at both of its ends.
constexpr auto paddle_fittings = std::to_array<BonusArt>({
    {Bonus::good_magnet, "brick/gear/magnet"},
    {Bonus::bad_magnet, "brick/gear/horn"},
    {Bonus::armed, "brick/gear/cannon"},
});

}  // namespace

Vec2 place_of(const Drop& drop, float blend) {
    return drop.at - drop.velocity * (1 - blend);
}

void draw_drops(const gfx::Canvas& canvas, const Round& round, float blend) {
    for (const Drop& drop : round.drops())
        canvas.sprite(art_of(drop.bonus), place_of(drop, blend), Drop::size * 1.1F);
}

void draw_gear(const gfx::Canvas& canvas, const Round& round, float blend) {
    const TimedBonuses& timed = round.timed_bonuses();
    const auto floor_ticks = static_cast<float>(timed.ticks_left(Bonus::floor));
    canvas.picture("brick/gear/floor", {0, Round::floor_y - 6, Level::field.x, 12}, gfx::Fit::stretch,
                   {.opacity = gfx::progress(floor_ticks, ticks_per_second)});
    for (const Vec2 shot : round.shots()) {
        canvas.sprite("brick/gear/shot", shot + Vec2{0, Round::shot_speed * (1 - blend)}, {10, 22});
    }
    const Box paddle = round.paddle().box();
    for (const BonusArt& coat : paddle_coats) {
        if (timed.has(coat.bonus)) canvas.picture(coat.art, paddle.grown({2, 6}));
    }
    for (const BonusArt& fitting : paddle_fittings) {
        if (!timed.has(fitting.bonus)) continue;
        canvas.sprite(fitting.art, {paddle.x + 6, paddle.y - 2}, {16, 20});
        canvas.sprite(fitting.art, {paddle.right() - 6, paddle.y - 2}, {16, 20}, {.scale = {-1, 1}});
    }
}

void draw_auras(const gfx::Canvas& canvas, const TimedBonuses& timed, Vec2 at, float time) {
    for (const BonusArt& aura : ball_auras) {
        if (timed.has(aura.bonus))
            canvas.sprite(aura.art, at, {28, 28}, {.angle = std::fmod(time, 32.F) / 32 * full_turn});
    }
}

}  // namespace arcade::brick
