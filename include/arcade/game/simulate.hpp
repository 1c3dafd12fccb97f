#pragma once

#include "arcade/core/command_log.hpp"
#include "arcade/game/contract.hpp"
#include "arcade/game/simulation.hpp"

// Turns what a game writes, in `contract.hpp`, into what the shell sees.
namespace arcade::game {

template <GameView Shown>
class ViewOf final : public View {
public:
    explicit ViewOf(const auto&... sources) : view_{sources...} {}

    void tick(sound::Cues& cues) override { view_.tick(cues); }
    void draw(const gfx::Canvas& canvas, const Frame& frame) const override { view_.draw(canvas, frame); }
    Hud hud(const Frame& frame) const override { return view_.hud(frame); }
    std::vector<Figure> summary() const override { return view_.summary(); }
    std::string_view music() const override { return view_.music(); }
    Vec2 focus() const override { return view_.focus(); }

private:
    Shown view_;
};

template <GameParts Parts>
class SimulationOf final : public Simulation {
public:
    using Rules = typename Parts::Rules;

    explicit SimulationOf(Rules rules) : rules_(std::move(rules)) {}
    std::unique_ptr<Simulation> copy() const override { return std::make_unique<SimulationOf>(*this); }

    [[nodiscard]] const Rules& rules() const { return rules_; }

    bool tick(const Command& command) override {
        const bool counts = outcome() == Outcome::undecided ||
                            (command.plays_on && outcome() == Outcome::won && can_keep_playing());
        rules_.tick(counts ? rounded(command) : Command{});
        ticks_ += counts ? 1 : 0;
        return counts;
    }

    std::int64_t ticks() const override { return ticks_; }
    Score score() const override { return rules_.score(); }
    Outcome outcome() const override { return rules_.outcome(); }
    Vec2 field() const override { return rules_.field(); }
    void tally(Tallies& tallies) const override { Parts::tally(rules_, tallies); }
    std::string place(const lang::Language& language) const override {
        return Parts::place(rules_, language);
    }
    nlohmann::json detail() const override { return Parts::detail(rules_); }

    Milestones milestones() const override { return Parts::milestones(rules_); }
    Hazards hazards() const override { return Parts::hazards(rules_); }
    std::optional<Culprit> culprit() const override { return Parts::culprit(rules_); }

    bool can_keep_playing() const override {
        if constexpr (Parts::has_start_points) return Parts::can_keep_playing(rules_);
        return false;
    }
    std::string start_point() const override {
        if constexpr (Parts::has_start_points) {
            if (const nlohmann::json point = Parts::start_point(rules_); !point.is_null())
                return point.dump();
        }
        return {};
    }

    std::string save() const override {
        StateWriter writer;
        writer(ticks_, rules_);
        return writer.bytes.take();
    }
    void load(std::string_view saved) override {
        StateReader reader(saved);
        reader(ticks_, rules_);
        if (reader.bytes.left() > 0) throw std::runtime_error("a saved state is of other rules");
    }

    std::unique_ptr<View> view() const override {
        return std::make_unique<ViewOf<typename Parts::View>>(rules_);
    }
    Pilot pilot() const override {
        return [pilot = typename Parts::Pilot{rules_}]() mutable -> Command { return pilot.decide(); };
    }

private:
    Rules rules_;
    std::int64_t ticks_ = 0;
};

/// For `Descriptor::start`.
template <GameParts Parts>
[[nodiscard]] std::unique_ptr<Simulation> simulate(const RunSpec& spec) {
    return std::make_unique<SimulationOf<Parts>>(Parts::start(spec));
}

/// The rules inside a simulation of `Parts`. One of any other throws.
template <GameParts Parts>
[[nodiscard]] const typename Parts::Rules& rules_of(const Simulation& simulation) {
    return dynamic_cast<const SimulationOf<Parts>&>(simulation).rules();
}

}  // namespace arcade::game
