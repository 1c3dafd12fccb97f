#include "arcade/game/replay.hpp"

namespace arcade::game {
namespace {

/// A seek plays at most this many ticks, but in runs of hours, whose keyframes are spread to bound their
/// memory.
constexpr std::int64_t usual_keyframe_gap = std::int64_t{4} * ticks_per_second;
constexpr std::int64_t most_keyframes = 3000;

std::unique_ptr<Simulation> beginning_of(const Descriptor& game, const RunSpec& spec) {
    if (spec.revision != game.revision) throw std::runtime_error("it was played under other rules");
    return game.start(spec);
}

/// Of the hazards like `shape` and within `reach` of it, the one nearest to `expected`.
std::optional<Circle> forerunner(const Hazards& hazards, Circle shape, Vec2 expected, float reach) {
    std::optional<Circle> best;
    for (const Circle& hazard : hazards) {
        const bool is_like = std::abs(hazard.radius - shape.radius) <= 0.3F * shape.radius;
        if (!is_like || length(hazard.centre - shape.centre) > reach) continue;
        if (!best || length(hazard.centre - expected) < length(best->centre - expected)) best = hazard;
    }
    return best;
}

}  // namespace

std::unique_ptr<Simulation> replayed(const Descriptor& game, const RunSpec& spec,
                                     std::span<const std::string> log, std::int64_t most_ticks) {
    auto simulation = beginning_of(game, spec);
    for (LogReader reader(log); const auto command = reader.next();) {
        if (simulation->ticks() >= most_ticks || !simulation->tick(*command))
            throw std::runtime_error("its log goes on after its end");
    }
    return simulation;
}

Replay::Replay(const Descriptor& game, const RunSpec& spec, std::vector<std::string> log, std::int64_t ticks)
    : log_(std::move(log)),
      length_(std::max<std::int64_t>(ticks, 0)),
      keyframe_gap_(std::max(usual_keyframe_gap, ticks / most_keyframes)),
      beginning_(beginning_of(game, spec)),
      furthest_{beginning_->copy(), LogReader(log_)},
      keyframes_{{beginning_->save(), furthest_.log}},
      milestones_(beginning_->milestones()) {}

void Replay::index_to(std::int64_t tick) {
    while (indexed() < std::min(tick, length_)) index_one_tick();
}

Replay::Moment Replay::at(std::int64_t tick) {
    index_to(tick);
    tick = std::clamp<std::int64_t>(tick, 0, length_);
    const Keyframe& keyframe = keyframes_.at(static_cast<std::size_t>(tick / keyframe_gap_));
    Moment moment{beginning_->copy(), keyframe.log};
    moment.simulation->load(keyframe.saved);
    while (moment.simulation->ticks() < tick) moment.simulation->tick(moment.log.next().value());
    return moment;
}

std::string Replay::log_until(std::int64_t ticks) const {
    LogWriter writer;
    LogReader reader(log_);
    for (ticks = std::min(ticks, indexed()); ticks > 0; --ticks) writer.add(reader.next().value());
    return writer.take_piece();
}

std::optional<Circle> Replay::culprit_at(std::int64_t tick) const {
    const std::int64_t before_the_end = length_ - tick;
    if (before_the_end < 0 || before_the_end >= std::ssize(trail_)) return std::nullopt;
    return trail_[static_cast<std::size_t>(before_the_end)];
}

void Replay::index_one_tick() {
    Simulation& simulation = *furthest_.simulation;
    if (length_ - indexed() <= ending_ticks) last_hazards_.push_front(simulation.hazards());
    std::optional<Command> command;
    try {
        command = furthest_.log.next();
    } catch (const std::runtime_error&) {
        command.reset();  // What comes before the damage can still be watched.
    }
    if (!command || !simulation.tick(*command)) {
        length_ = indexed();
        return;
    }
    note_milestones();
    if (indexed() % keyframe_gap_ == 0) keyframes_.push_back({simulation.save(), furthest_.log});
    if (indexed() < length_) return;
    if (const auto culprit = simulation.outcome() == Outcome::lost ? simulation.culprit() : std::nullopt)
        trace(*culprit);
    last_hazards_.clear();
}

void Replay::note_milestones() {
    const Milestones now = furthest().milestones();
    if (now.deaths > milestones_.deaths) marks_.push_back({indexed(), Mark::Kind::death});
    if (now.bosses > milestones_.bosses) marks_.push_back({indexed(), Mark::Kind::boss});
    if (now.levels > milestones_.levels) marks_.push_back({indexed(), Mark::Kind::level});
    milestones_ = now;
}

void Replay::trace(Culprit culprit) {
    trail_.assign(culprit.is_fixed ? last_hazards_.size() + 1 : 1, culprit.shape);
    if (culprit.is_fixed) return;
    // Once its speed is known the search narrows, or a shot just fired would be taken for its neighbour.
    const float unit = furthest().field().x / 120;
    Vec2 step;
    for (float reach = 10 * unit; const Hazards& hazards : last_hazards_) {
        const Circle later = trail_.back();
        const auto earlier = forerunner(hazards, later, later.centre + step, reach);
        if (!earlier) return;
        trail_.push_back(*earlier);
        step = earlier->centre - later.centre;
        reach = std::max(2.5F * arcade::length(step) + unit, earlier->radius / 2);
    }
}

}  // namespace arcade::game
