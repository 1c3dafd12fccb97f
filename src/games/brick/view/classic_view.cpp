#include "games/brick/view/classic_view.hpp"

namespace arcade::brick {

ClassicView::ClassicView(const Classic& rules)
    : rules_(rules), court_(rules.field(), rules.wall(), look_of, rules.paddle()), ball_(rules.ball()) {}

void ClassicView::tick(sound::Cues& cues) {
    court_.tick(rules_.pace(), rules_.ball().at.y);
    ball_.follow(rules_.ball());
    for (const Event& event : rules_.events()) {
        std::visit([&](const auto& happening) { answer(happening, cues); }, event);
    }
}

void ClassicView::answer(const Launched& /*event*/, sound::Cues& cues) {
    court_.launch(rules_.ball(), cues);
}

void ClassicView::answer(const Glanced& event, sound::Cues& cues) {
    court_.glance(event.contact, ball_, cues);
}

void ClassicView::answer(const Returned& event, sound::Cues& cues) {
    court_.rebound(event.contact, ball_, cues);
}

void ClassicView::answer(const BrickBroken& event, sound::Cues& cues) {
    const Brick& brick = rules_.wall().bricks()[event.contact.brick];
    court_.wall.crack(event.contact.brick, brick);
    court_.strike(event.contact, ball_, look_of(brick).light);
    court_.score(brick.box, event.points, event.rally, cues);
    court_.show_chain(event.chain);
}

void ClassicView::answer(const BallLost& event, sound::Cues& cues) {
    court_.lose_ball(event.x, rules_.lives(), cues);
    ball_ = BallView(rules_.ball());
}

void ClassicView::answer(const WallCleared& /*event*/, sound::Cues& cues) {
    court_.celebrate(cues);
    court_.headline.show("brick.cleared", neon::gold, {}, 75);
}

void ClassicView::answer(const WallRebuilt& /*event*/, sound::Cues& cues) {
    court_.arena.show(worlds.at(static_cast<std::size_t>(rules_.wall_number() - 1) % worlds.size()));
    court_.wall.cascade();
    court_.headline.show("brick.wall-number", neon::cyan, lang::number(rules_.wall_number()), 70);
    ball_ = BallView(rules_.ball());
    cues.push_back({"brick/rebuild"});
}

void ClassicView::draw(const gfx::Canvas& canvas, const game::Frame& frame) const {
    court_.draw_back(canvas, frame);
    court_.draw_front(canvas, frame, rules_.outcome() == Outcome::undecided ? 1 : 0);
    if (rules_.stage() == Classic::Stage::serving) {
        ball_.draw_guide(canvas, frame.blend, rules_.serve_velocity());
    }
    // Last, so that nothing ever hides it.
    if (rules_.has_ball()) ball_.draw(canvas, frame.blend);
}

game::Hud ClassicView::hud(const game::Frame& /*frame*/) const {
    const auto standing = static_cast<float>(rules_.wall().standing());
    const float cleared = 1 - standing / static_cast<float>(rules_.wall().bricks().size());
    return {.readouts = {{"hud.lives", game::Pips{"brick/life", rules_.lives(), Classic::first_lives}},
                         {"brick.wall", lang::number(rules_.wall_number())},
                         {"brick.progress", game::Bar{cleared, neon::pink}}},
            .prompt = rules_.stage() == Classic::Stage::serving ? "brick.launch" : ""};
}

std::vector<game::Figure> ClassicView::summary() const {
    return {{"brick.total.bricks", lang::number(rules_.bricks_broken())},
            {"brick.longest-chain", lang::number(rules_.longest_chain())},
            {"hud.time", lang::duration(rules_.ticks_played())}};
}

}  // namespace arcade::brick
