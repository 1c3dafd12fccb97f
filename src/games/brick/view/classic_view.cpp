#include "games/brick/view/classic_view.hpp"

namespace arcade::brick {
namespace {

const World& world_of(const Classic& rules) {
    return worlds.at(static_cast<std::size_t>(rules.wall_number() - 1) % worlds.size());
}

}  // namespace

ClassicView::ClassicView(const Classic& rules)
    : rules_(rules), common_(rules.field(), rules.wall(), look_of, rules.paddle()), ball_(rules.ball()) {
    common_.backdrop.show(world_of(rules));
    if (rules.statistics().ticks == 0) common_.wall.cascade();
}

void ClassicView::tick(sound::Cues& cues) {
    common_.tick(rules_.paddle(), rules_.pace(), rules_.ball().at.y);
    ball_.follow(rules_.ball());
    for (const Event& event : rules_.events()) {
        std::visit([&](const auto& happening) { answer(happening, cues); }, event);
    }
}

void ClassicView::answer(const Launched& /*event*/, sound::Cues& cues) {
    common_.launch(rules_.ball(), cues);
}

void ClassicView::answer(const Glanced& event, sound::Cues& cues) {
    common_.glance(event.contact, ball_, cues);
}

void ClassicView::answer(const Returned& event, sound::Cues& cues) {
    common_.rebound(event.contact, ball_, cues);
}

void ClassicView::answer(const BrickBroken& event, sound::Cues& cues) {
    const Brick& brick = rules_.wall().bricks()[event.contact.brick];
    common_.wall.crack(rules_.wall(), event.contact.brick, brick);
    common_.strike(event.contact, ball_, look_of(brick).light);
    common_.score(brick.box, event.points, event.rally, cues);
    common_.show_chain(event.chain);
}

void ClassicView::answer(const BallLost& event, sound::Cues& cues) {
    common_.lose_ball(event.x, rules_.paddle(), rules_.lives(), cues);
    ball_ = BallView::popping_up(rules_.ball());
}

void ClassicView::answer(const WallCleared& /*event*/, sound::Cues& cues) {
    common_.celebrate(cues);
    common_.headline.show("brick.cleared", neon::gold, {}, 75);
}

void ClassicView::answer(const WallRebuilt& /*event*/, sound::Cues& cues) {
    common_.backdrop.show(world_of(rules_));
    common_.wall.cascade();
    common_.headline.show("brick.wall-number", neon::cyan, lang::number(rules_.wall_number()), 70);
    ball_ = BallView::popping_up(rules_.ball());
    cues.push_back({"brick/rebuild"});
}

void ClassicView::draw(const gfx::Canvas& canvas, const game::Frame& frame) const {
    common_.draw_back(canvas, frame, rules_.wall());
    common_.draw_front(canvas, frame, rules_.paddle(), rules_.outcome() == Outcome::undecided ? 1 : 0);
    if (rules_.phase() == Classic::Phase::serving) {
        ball_.draw_guide(canvas, frame.blend, rules_.serve_velocity());
    }
    // Last, so that nothing ever hides it.
    if (!rules_.balls().empty()) ball_.draw(canvas, frame.blend);
}

game::Hud ClassicView::hud(const game::Frame& /*frame*/) const {
    const auto standing = static_cast<float>(rules_.wall().standing());
    const float cleared = 1 - standing / static_cast<float>(rules_.wall().bricks().size());
    return {.readouts = {{"hud.lives", game::Pips{"brick/life", rules_.lives(), Classic::first_lives}},
                         {"brick.wall", lang::number(rules_.wall_number())},
                         {"brick.progress", game::Bar{cleared, neon::pink}}},
            .prompt = rules_.phase() == Classic::Phase::serving ? "brick.launch" : ""};
}

std::vector<game::Figure> ClassicView::summary() const {
    return {{"brick.total.bricks", lang::number(rules_.statistics().bricks)},
            {"brick.longest-chain", lang::number(rules_.statistics().longest_chain)},
            {"hud.time", lang::duration(rules_.statistics().ticks)}};
}

}  // namespace arcade::brick
