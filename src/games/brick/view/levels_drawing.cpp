#include "arcade/gfx/easing.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/page.hpp"
#include "games/brick/view/level_looks.hpp"
#include "games/brick/view/levels_view.hpp"
#include "games/brick/view/spell_views.hpp"
#include "games/brick/view/thumbnail.hpp"

namespace arcade::brick {
namespace {

constexpr float lamp_reach = 70;
constexpr float label_ticks = 70;
constexpr float ghost_opacity = 0.25F;

std::string place_in_set(const Levels& rules) {
    return lang::number(static_cast<std::int64_t>(rules.level_index() + 1)) + " / " +
           lang::number(std::ssize(rules.set().levels));
}

std::vector<game::Timer> timers_of(const Spells& spells) {
    std::vector<game::Timer> timers;
    for (const BonusKind& kind : bonus_kinds) {
        const auto left = static_cast<float>(spells.ticks_left(kind.bonus));
        if (left > 0)
            timers.push_back({art_of(kind.bonus),
                              gfx::progress(left, static_cast<float>(kind.seconds * ticks_per_second))});
    }
    return timers;
}

}  // namespace

void LevelsView::draw(const gfx::Canvas& canvas, const game::Frame& frame) const {
    court_.draw_back(canvas, frame);
    if (darkness_ > 0) draw_darkness(canvas, frame.blend);
    if (title_opacity_ > 0) draw_title(canvas.faded(title_opacity_), frame);
    const float paddle_opacity = round_.is_paddle_solid() ? 1 : ghost_opacity;
    court_.draw_front(canvas, frame, rules_.outcome() == Outcome::lost ? 0 : paddle_opacity);
    draw_gear(canvas, round_, frame.blend);
    draw_label(canvas, frame);
    draw_drops(canvas, round_, frame.blend);
    // Last, so that nothing ever hides them.
    draw_balls(canvas, frame.blend);
}

void LevelsView::draw_darkness(const gfx::Canvas& canvas, float blend) const {
    canvas.fill(Box::of_size(Level::field), gfx::rgb(0x030208).with_alpha(0.95F * darkness_));
    for (const auto& [id, ball] : balls_) court_.wall.draw_lit(canvas, {ball.at(blend), lamp_reach});
}

void LevelsView::draw_balls(const gfx::Canvas& canvas, float blend) const {
    for (const LevelBall& ball : round_.balls()) {
        const BallView& view = balls_.at(ball.id);
        if (ball.held_at) view.draw_guide(canvas, blend, round_.velocity_from(*ball.held_at));
        draw_auras(canvas, round_.spells(), view.at(blend), canvas.calm() ? 0 : age_);
        view.draw(canvas, blend);
    }
}

void LevelsView::draw_title(const gfx::Canvas& canvas, const game::Frame& frame) const {
    const auto write = [&](const std::string& words, float y, float size, gfx::Color color) {
        canvas.text(words, {Level::field.x / 2, y},
                    {.size = size,
                     .color = color,
                     .max_width = Level::field.x - 40,
                     .outline = size / 9,
                     .outline_color = ui::palette::night});
    };
    write(title_of(rules_.set(), rules_.level_index(), frame.language), 352, 30, neon::gold);
    write(credit_of(rules_.set(), rules_.level_index(), frame.language), 380, 15, ui::palette::quiet_text);
}

void LevelsView::draw_label(const gfx::Canvas& canvas, const game::Frame& frame) const {
    if (!label_ || label_->age >= label_ticks) return;
    const BonusKind& kind = kind_of(label_->bonus);
    const std::string& name = frame.language(std::string("brick.bonus.").append(kind.id));
    constexpr float size = 18;
    const float margin = canvas.text_width(name, size) / 2 + 8;
    const float risen = gfx::ease_out(gfx::progress(label_->age + frame.blend, 16));
    canvas.text(
        name, {std::clamp(label_->x, margin, Level::field.x - margin), mix(418.F, 402.F, risen)},
        {.size = size, .color = color_of(kind.omen), .outline = 2, .outline_color = ui::palette::night},
        {.opacity = gfx::progress(label_ticks - label_->age, 14)});
}

void LevelsView::draw_card(const gfx::Canvas& canvas, Box box, const lang::Language& language) const {
    const std::size_t level = rules_.level_index();
    const Vec2 credit = ui::cut_bottom(box, 18, 0).centre();
    const Vec2 title = ui::cut_bottom(box, 28, 2).centre();
    canvas.text(title_of(rules_.set(), level, language), title,
                {.size = 20, .color = neon::gold, .max_width = box.width});
    canvas.text(credit_of(rules_.set(), level, language), credit,
                {.size = 13, .color = ui::palette::quiet_text, .max_width = box.width});
    draw_thumbnail(canvas, ui::fitted(thumbnail_shape, box), rules_.level(), world_of(level));
}

game::Hud LevelsView::hud(const game::Frame& frame) const {
    const Board& board = round_.board();
    const float cleared = 1 - gfx::progress(static_cast<float>(board.left()),
                                            static_cast<float>(std::max(board.left_at_first(), 1)));
    const game::Drawing card = [this, &language = frame.language](const gfx::Canvas& canvas, Box box) {
        draw_card(canvas, box, language);
    };
    game::Hud hud{
        .readouts = {{"hud.lives", game::Pips{"brick/life", rules_.lives(),
                                              std::max(rules_.lives(), rules_.difficulty().lives)}},
                     {"hud.level", place_in_set(rules_)},
                     {"brick.progress", game::Bar{cleared, neon::pink}}},
        .aside =
            game::Readout{rules_.set().is_ours ? world_of(rules_.level_index()).name : "hud.level", card},
        .timers = timers_of(round_.spells()),
        .buttons = {
            {"skip", Action::item_1, "brick/skip", rules_.can_skip() ? 1 : 0, "1", rules_.can_skip()}}};
    if (rules_.is_stalled()) hud.prompt = "brick.skip";
    if (round_.holds_ball() && !round_.spells().has(Bonus::sticky)) hud.prompt = "brick.launch";
    return hud;
}

std::vector<game::Figure> LevelsView::summary() const {
    return {{"hud.level", place_in_set(rules_)},
            {"brick.total.bricks", lang::number(rules_.feats().bricks)},
            {"hud.time", lang::duration(rules_.feats().ticks)}};
}

}  // namespace arcade::brick
