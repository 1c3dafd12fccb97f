#include "games/brick/view/levels_view.hpp"

#include "games/brick/view/bursts.hpp"
#include "games/brick/view/level_looks.hpp"

namespace arcade::brick {
namespace {

constexpr float ticks_per_blast = 3;

/// `value`, a step nearer to 1 or to 0.
float eased(float value, bool is_on, float step) {
    return std::clamp(value + (is_on ? step : -step), 0.F, 1.F);
}

}  // namespace

LevelsView::LevelsView(const Levels& rules)
    : rules_(rules), common_(rules.field(), round().board().wall(), level_look_of, round().paddle()) {
    common_.backdrop.show(world_of(rules.level_index()));
    if (rules.statistics().ticks == 0) common_.wall.cascade();
    for (const LevelBall& ball : round().balls()) balls_.emplace(ball.id, ball);
}

void LevelsView::tick(sound::Cues& cues) {
    float lowest = 0;
    for (const Ball& ball : round().balls()) lowest = std::max(lowest, ball.at.y);
    common_.tick(round().paddle(), round().ball_speed() / usual_difficulty.first_speed, lowest);
    ++age_;
    if (label_) ++label_->age;
    darkness_ = eased(darkness_, is_dark(), 0.1F);
    title_opacity_ = eased(title_opacity_, !round().has_launched(), round().has_launched() ? 0.02F : 0.1F);
    follow_balls();
    for (const LevelEvent& event : rules_.events()) {
        std::visit([&](const auto& happening) { answer(happening, cues); }, event);
    }
    // Only now, because a ball may have bounced in its last tick.
    std::erase_if(balls_, [this](const auto& entry) {
        return std::ranges::find(round().balls(), entry.first, &LevelBall::id) == round().balls().end();
    });
}

void LevelsView::follow_balls() {
    for (const LevelBall& ball : round().balls()) {
        BallView& view = balls_.try_emplace(ball.id, BallView::popping_up(ball)).first->second;
        view.follow(ball);
        if (ball.held_at) view.hold(ball);
    }
}

void LevelsView::answer(const Launched& event, sound::Cues& cues) {
    const auto ball = std::ranges::find(round().balls(), event.ball, &LevelBall::id);
    if (ball != round().balls().end()) common_.launch(*ball, cues);
}

void LevelsView::answer(const Glanced& event, sound::Cues& cues) {
    common_.glance(event.contact, balls_.at(event.ball), cues);
}

void LevelsView::answer(const Returned& event, sound::Cues& cues) {
    common_.rebound(event.contact, balls_.at(event.ball), cues);
}

void LevelsView::answer(const Struck& event, sound::Cues& /*cues*/) {
    const Contact& contact = event.contact;
    const Brick& brick = round().board().at(contact.brick);
    common_.strike(contact, balls_.at(event.ball), level_look_of(brick).light);
    common_.wall.jolt(contact.brick, contact.normal * (kind_of(brick).is_breakable() ? -4.F : -1.5F));
}

void LevelsView::answer(const BrickHeld& event, sound::Cues& cues) {
    spread_ring(common_.effects, Level::box_of(event.cell).centre(), gfx::rgb(0x8088a8), 36);
    cues.push_back({"brick/clank", sound::Priority::minor});
}

void LevelsView::answer(const BrickDented& event, sound::Cues& cues) {
    const Brick& brick = round().board().at(event.cell);
    crumble(common_.effects, brick.box, level_look_of(brick).light);
    cues.push_back({"brick/dent", sound::Priority::normal, 2 * (3 - event.hits_left)});
}

void LevelsView::answer(const BrickDestroyed& event, sound::Cues& cues) {
    const float delay = ticks_per_blast * static_cast<float>(event.blasts_away);
    common_.wall.crack(round().board().wall(), event.cell, event.brick, delay);
    if (event.explodes) explode(common_.effects, event.brick.box.centre(), delay);
    if (event.blasts_away > 0) return;
    common_.score(event.brick.box, event.points, std::max(rules_.chain(), 1), cues);
    common_.show_chain(rules_.chain());
    if (!event.explodes) return;
    common_.effects.shake(3);
    cues.push_back({"brick/explode"});
}

void LevelsView::answer(const BrickGrown& event, sound::Cues& cues) {
    common_.wall.sprout(event.cell);
    cues.push_back({"brick/grow"});
}

void LevelsView::answer(const BrickHealed& event, sound::Cues& cues) {
    spread_ring(common_.effects, Level::box_of(event.cell).centre(), neon::pink, 56);
    cues.push_back({"brick/grow", sound::Priority::minor, 7});
}

void LevelsView::answer(const BonusCaught& event, sound::Cues& cues) {
    const BonusKind& kind = kind_of(event.bonus);
    const gfx::Color color = kind.points > 0 ? neon::gold : color_of(kind.nature);
    spread_ring(common_.effects, event.at, color, 80);
    throw_sparks(common_.effects, event.at, {0, -1}, color, 10);
    if (kind.points > 0) {
        common_.float_text("+" + lang::number(kind.points), event.at, color, 18);
        cues.push_back({"brick/coin"});
    } else {
        label_ = Label{event.bonus, event.at.x};
        cues.push_back({kind.nature == Nature::bad ? "brick/curse" : "brick/bonus"});
    }
}

void LevelsView::answer(const ShotsFired& /*event*/, sound::Cues& cues) {
    cues.push_back({"brick/shot", sound::Priority::minor});
}

void LevelsView::answer(const Nudged& event, sound::Cues& cues) {
    spread_ring(common_.effects, event.at, gfx::white, 80);
    cues.push_back({"brick/launch"});
}

void LevelsView::answer(const SpareBallLost& event, sound::Cues& cues) {
    throw_sparks(common_.effects, {event.x, Level::field.y}, {0, -1}, neon::alarm, 14);
    cues.push_back({"brick/wall", sound::Priority::normal, -7});
}

void LevelsView::answer(const BallLost& event, sound::Cues& cues) {
    common_.lose_ball(event.x, round().paddle(), rules_.lives(), cues);
}

void LevelsView::answer(const LevelBegan& /*event*/, sound::Cues& cues) {
    const World& world = world_of(rules_.level_index());
    common_.backdrop.show(world);
    next_landscape_.reset();
    common_.wall.cascade();
    if (rules_.set().is_ours && rules_.level_index() % levels_per_world == 0)
        common_.headline.show(world.name, neon::gold, {}, 110);
    cues.push_back({"brick/rebuild"});
}

void LevelsView::answer(const LevelEnded& event, sound::Cues& cues) {
    if (event.was_skipped) {
        common_.headline.show("brick.skipped", neon::cyan, {}, 100);
        cues.push_back({"brick/bonus"});
    } else if (event.points > 0) {
        common_.celebrate(cues);
        common_.headline.show("brick.level-cleared", neon::gold, {}, 110);
        common_.float_text("+" + lang::number(event.points), Level::field / 2 + Vec2{0, 50}, gfx::white, 28);
    }
}

}  // namespace arcade::brick
