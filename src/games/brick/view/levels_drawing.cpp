#include "arcade/gfx/easing.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/page.hpp"
#include "games/brick/view/bonus_views.hpp"
#include "games/brick/view/level_looks.hpp"
#include "games/brick/view/levels_view.hpp"
#include "games/brick/view/thumbnail.hpp"

namespace arcade::brick {
namespace {

constexpr float lamp_reach = 70;
constexpr float label_ticks = 70;
constexpr int arrows_below_title = 2;
constexpr float ghost_opacity = 0.25F;

std::string place_in_set(const Levels& rules) {
    return lang::number(static_cast<std::int64_t>(rules.level_index() + 1)) + " / " +
           lang::number(std::ssize(rules.set().levels));
}

void draw_name(const gfx::Canvas& canvas, Bonus bonus, Vec2 at, float size, const lang::Language& language) {
    const BonusKind& kind = kind_of(bonus);
    const std::string& name = language(std::string("brick.bonus.").append(kind.id));
    const float margin = canvas.text_width(name, size) / 2 + 8;
    canvas.text(
        name, {std::clamp(at.x, margin, Level::field.x - margin), at.y},
        {.size = size, .color = color_of(kind.nature), .outline = 2, .outline_color = ui::palette::night});
}

std::vector<game::Timer> timers_of(const TimedBonuses& timed) {
    std::vector<game::Timer> timers;
    for (const BonusKind& kind : bonus_kinds) {
        const auto left = static_cast<float>(timed.ticks_left(kind.bonus));
        if (left > 0)
            timers.push_back({art_of(kind.bonus),
                              gfx::progress(left, static_cast<float>(kind.seconds * ticks_per_second))});
    }
    return timers;
}

}  // namespace

void LevelsView::draw(const gfx::Canvas& canvas, const game::Frame& frame) const {
    common_.draw_back(canvas, frame, round().board().wall());
    if (const std::size_t next = rules_.level_index() + 1; next < rules_.set().levels.size()) {
        canvas.pin(next_landscape_, [&](const gfx::Canvas& unseen) {
            common_.backdrop.draw_landscape(unseen, world_of(next));
        });
    }
    if (darkness_ > 0) draw_darkness(canvas, frame.blend);
    if (title_opacity_ > 0) draw_title(canvas.faded(title_opacity_), frame);
    const float paddle_opacity = round().is_paddle_solid() ? 1 : ghost_opacity;
    common_.draw_front(canvas, frame, round().paddle(),
                       rules_.outcome() == Outcome::lost ? 0 : paddle_opacity);
    draw_gear(canvas, round(), frame.blend);
    draw_label(canvas, frame);
    draw_drop_names(canvas, frame);
    draw_drops(canvas, round(), frame.blend);
    // Last, so that nothing ever hides them.
    draw_balls(canvas, frame.blend);
}

void LevelsView::draw_darkness(const gfx::Canvas& canvas, float blend) const {
    canvas.fill(Box::of_size(Level::field), gfx::rgb(0x030208).with_alpha(0.95F * darkness_));
    for (const auto& [id, ball] : balls_)
        common_.wall.draw_lit(canvas, round().board().wall(), {ball.at(blend), lamp_reach});
}

void LevelsView::draw_balls(const gfx::Canvas& canvas, float blend) const {
    for (const LevelBall& ball : round().balls()) {
        const BallView& view = balls_.at(ball.id);
        if (ball.held_at)
            view.draw_guide(canvas, blend, round().velocity_from(*ball.held_at),
                            round().has_launched() ? 8 : arrows_below_title);
        draw_auras(canvas, round().timed_bonuses(), view.at(blend), canvas.calm() ? 0 : age_);
        view.draw(canvas, blend);
    }
}

void LevelsView::draw_title(const gfx::Canvas& canvas, const game::Frame& frame) const {
    constexpr float widest = Level::field.x - 72;
    const std::string title = title_of(rules_.set(), rules_.level_index(), frame.language);
    const std::string credit = credit_of(rules_.set(), rules_.level_index(), frame.language);
    if (title.empty() && credit.empty()) return;
    const float width =
        std::min(widest, std::max(canvas.text_width(title, 24), canvas.text_width(credit, 13)));
    const float height = (title.empty() ? 0.F : 26.F) + (credit.empty() ? 0.F : 16.F) + 8;
    const Box plaque = Box::around({Level::field.x / 2, 350}, {width + 32, height});
    canvas.shape(plaque, {.fill = ui::palette::night.with_alpha(0.8F), .radius = 12});
    canvas.text(title, {plaque.centre().x, plaque.y + 17},
                {.size = 24, .color = neon::gold, .max_width = widest});
    canvas.text(credit, {plaque.centre().x, plaque.bottom() - 12},
                {.size = 13, .color = ui::palette::quiet_text, .max_width = widest});
}

/// A bonus falls with its name until one of its kind has been caught.
void LevelsView::draw_drop_names(const gfx::Canvas& canvas, const game::Frame& frame) const {
    for (const Drop& drop : round().drops()) {
        if (kind_of(drop.bonus).points > 0 || rules_.statistics().has_caught.at(row_of(drop.bonus))) continue;
        draw_name(canvas, drop.bonus, place_of(drop, frame.blend) - Vec2{0, 24}, 12, frame.language);
    }
}

void LevelsView::draw_label(const gfx::Canvas& canvas, const game::Frame& frame) const {
    if (!label_ || label_->age >= label_ticks) return;
    const float risen = gfx::ease_out(gfx::progress(label_->age + frame.blend, 16));
    draw_name(canvas.faded(gfx::progress(label_ticks - label_->age, 14)), label_->bonus,
              {label_->x, mix(418.F, 402.F, risen)}, 18, frame.language);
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
    const Board& board = round().board();
    const float cleared = 1 - gfx::progress(static_cast<float>(board.left()),
                                            static_cast<float>(std::max(board.left_at_first(), 1)));
    const game::Drawing card = [this, &language = frame.language](const gfx::Canvas& canvas, Box box) {
        draw_card(canvas, box, language);
    };
    game::Hud hud{
        .readouts = {{"hud.lives", game::Pips{"brick/life", rules_.lives(),
                                              std::max(rules_.lives(), rules_.difficulty().lives)}},
                     {"brick.level", place_in_set(rules_)},
                     {"brick.progress", game::Bar{cleared, neon::pink}}},
        .aside =
            game::Readout{rules_.set().is_ours ? world_of(rules_.level_index()).name : "brick.level", card},
        .timers = timers_of(round().timed_bonuses()),
        .buttons = {{"skip", Action::item_1, "brick/skip",
                     rules_.can_skip() ? std::nullopt : std::optional(0), "1", rules_.can_skip()}}};
    if (rules_.is_stalled()) hud.prompt = "brick.skip";
    if (round().holds_ball() && !round().timed_bonuses().has(Bonus::sticky)) hud.prompt = "brick.launch";
    return hud;
}

std::vector<game::Figure> LevelsView::summary() const {
    return {{"brick.level", place_in_set(rules_)},
            {"brick.total.bricks", lang::number(rules_.statistics().bricks)},
            {"hud.time", lang::duration(rules_.statistics().ticks)}};
}

}  // namespace arcade::brick
