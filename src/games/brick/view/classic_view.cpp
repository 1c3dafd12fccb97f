#include "games/brick/view/classic_view.hpp"

#include "arcade/gfx/easing.hpp"
#include "games/brick/view/bursts.hpp"

namespace arcade::brick {
namespace {

using sound::Priority;

constexpr int shortest_praised_chain = 3;

/// Runs of six notes up the music's minor scale, each begun a note higher than the last.
int semitones_for(int rally) {
    constexpr auto scale = std::to_array({0, 2, 3, 5, 7, 8, 10, 12, 14, 15});
    const auto note = static_cast<std::size_t>(rally - 1);
    return scale.at(std::min(note % 6 + note / 6, scale.size() - 1));
}

}  // namespace

ClassicView::ClassicView(const Classic& rules)
    : rules_(rules),
      arena_(rules.field()),
      wall_(rules.wall()),
      paddle_(rules.paddle()),
      ball_(rules.ball()),
      focus_(rules.field() / 2) {
    wall_.cascade();
}

void ClassicView::tick(sound::Cues& cues) {
    effects_.tick();
    headline_.tick();
    chain_.tick();
    arena_.tick(rules_.pace());
    wall_.tick(effects_);
    paddle_.tick();
    ball_.follow(rules_.ball());
    // A preview rests on the wall, and dips only to show the paddle meet the ball.
    const float depth = gfx::progress(rules_.ball().at.y, rules_.field().y);
    focus_.y = mix(focus_.y, rules_.field().y * mix(0.2F, 1.F, gfx::ease_in(depth)), 0.15F);
    for (const Event& event : rules_.events()) {
        std::visit([&](const auto& happening) { answer(happening, cues); }, event);
    }
}

void ClassicView::answer(const Launched& /*event*/, sound::Cues& cues) {
    spread_ring(effects_, rules_.ball().at, neon::cyan, 80);
    throw_sparks(effects_, rules_.ball().at, -rules_.ball().velocity, neon::cyan, 12);
    cues.push_back({"brick/launch"});
}

void ClassicView::answer(const Glanced& event, sound::Cues& cues) {
    const Contact& contact = event.contact;
    if (contact.surface == Surface::rail) arena_.light_rail(contact, ball_.color());
    ball_.squash(contact.normal);
    throw_sparks(effects_, contact.point, contact.normal, ball_.color(), 6);
    cues.push_back({"brick/wall", Priority::minor});
}

void ClassicView::answer(const Returned& event, sound::Cues& cues) {
    paddle_.recoil();
    ball_.squash(event.contact.normal);
    ball_.charge(neon::cyan);
    spread_ring(effects_, event.contact.point, neon::cyan, 56);
    throw_sparks(effects_, event.contact.point, {0, -1}, neon::cyan, 10);
    cues.push_back({"brick/paddle"});
}

void ClassicView::answer(const BrickBroken& event, sound::Cues& cues) {
    const Contact& contact = event.contact;
    const Brick& brick = rules_.wall().bricks()[contact.brick];
    const gfx::Color light = look_of(brick).light;
    const bool is_praised = event.chain >= shortest_praised_chain;
    wall_.strike(contact.brick);
    ball_.squash(contact.normal);
    ball_.charge(light);
    spread_ring(effects_, contact.point, light, 80);
    throw_sparks(effects_, contact.point, contact.normal, light, 12);
    // From below, so that it rises into the gap and does not hide the cracks.
    effects_.float_text("+" + lang::number(event.points), brick.box.centre() + Vec2{0, 26},
                        is_praised ? neon::gold : gfx::white, 18);
    if (is_praised) {
        effects_.shake(1.8F);
        chain_.show("brick.chain", neon::gold, lang::number(event.chain), 60);
    }
    cues.push_back({"brick/break", Priority::normal, semitones_for(event.rally)});
}

void ClassicView::answer(const BallLost& event, sound::Cues& cues) {
    erupt(effects_, {event.x, rules_.field().y});
    effects_.shake(7);
    arena_.sound_alarm();
    paddle_.wince();
    ball_ = BallView(rules_.ball());
    if (rules_.outcome() == Outcome::lost) {
        shatter(effects_, rules_.paddle().box().moved({0, -10}), neon::cyan);
        erupt(effects_, rules_.paddle().box().centre());
    } else {
        headline_.show(rules_.lives() == 1 ? "brick.last-ball" : "brick.ball-lost", neon::alarm, {}, 70);
    }
    cues.push_back({"brick/lose-ball", Priority::vital});
}

void ClassicView::answer(const WallCleared& /*event*/, sound::Cues& cues) {
    set_off_firework(effects_, rules_.ball().at, gfx::white, 0);
    spread_ring(effects_, rules_.ball().at, neon::gold, 170);
    float delay = 0;
    for (const Vec2 share :
         {Vec2{0.22F, 0.3F}, {0.78F, 0.24F}, {0.5F, 0.14F}, {0.75F, 0.58F}, {0.27F, 0.6F}}) {
        delay += 7;
        const Vec2 at{share.x * rules_.field().x, share.y * rules_.field().y};
        set_off_firework(effects_, at, share.x < 0.5F ? neon::cyan : neon::pink, delay);
        set_off_firework(effects_, at, neon::gold, delay + 4);
    }
    effects_.shake(5);
    headline_.show("brick.cleared", neon::gold, {}, 75);
    cues.push_back({"brick/cleared", Priority::vital});
}

void ClassicView::answer(const WallRebuilt& /*event*/, sound::Cues& cues) {
    wall_.cascade();
    ball_ = BallView(rules_.ball());
    headline_.show("brick.wall-number", neon::cyan, lang::number(rules_.wall_number()), 70);
    cues.push_back({"brick/rebuild"});
}

void ClassicView::draw(const gfx::Canvas& canvas, const game::Frame& frame) const {
    // The arena holds still, so that a shake neither bares its edges nor redraws the whole field.
    arena_.draw(canvas, frame.blend);
    const gfx::Canvas shaken = effects_.shaken(canvas);
    const float text_width = rules_.field().x - 40;
    chain_.draw(canvas, frame, {20, 196, text_width, 28});
    wall_.draw(shaken, frame.blend);
    if (rules_.outcome() == Outcome::undecided) paddle_.draw(shaken, frame.blend);
    effects_.draw(shaken, frame.blend);
    headline_.draw(shaken, frame, {20, 236, text_width, 46});
    if (rules_.stage() == Classic::Stage::serving)
        ball_.draw_guide(canvas, frame.blend, rules_.serve_velocity());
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
    return {{"brick.wall", lang::number(rules_.wall_number())},
            {"brick.longest-chain", lang::number(rules_.longest_chain())},
            {"hud.time", lang::duration(rules_.ticks_played())}};
}

}  // namespace arcade::brick
