#pragma once

#include "arcade/game/descriptor.hpp"
#include "arcade/game/game.hpp"

namespace arcade::testing {

/// A real game with the test's hand in it. It records its inputs, and has the score and outcome that it is
/// given. The HUD and the figures are the real game's, but the field is one flat colour.
class Puppet final : public game::Simulation {
public:
    static constexpr gfx::Color field_color = gfx::rgb(0x010203);

    /// The real catalog, with every game a puppet.
    [[nodiscard]] static std::vector<game::Descriptor> catalog();
    /// The one put on show last, which is the run's if there is a run, and otherwise the preview's.
    [[nodiscard]] static Puppet& latest();

    explicit Puppet(RunSpec started_with);
    ~Puppet() override;
    Puppet(const Puppet&) = delete;
    Puppet& operator=(const Puppet&) = delete;

    /// Lets the computer play the real game, so that the HUD has something to show.
    void rehearse(int ticks);

    std::unique_ptr<Simulation> copy() const override;
    bool tick(const Command& command) override;
    std::int64_t ticks() const override { return ticks_; }
    Score score() const override { return given_score; }
    Outcome outcome() const override { return outcome_; }
    Vec2 field() const override { return real_.simulation().field(); }
    void tally(Tallies& tallies) const override { tallies.push_back({"things", given_things}); }
    std::string place(const lang::Language& language) const override {
        return real_.simulation().place(language);
    }
    nlohmann::json detail() const override;
    game::Milestones milestones() const override { return {}; }
    game::Hazards hazards() const override { return {}; }
    std::optional<game::Culprit> culprit() const override { return std::nullopt; }
    bool can_keep_playing() const override { return outcome_ == Outcome::won; }
    std::string start_point() const override { return {}; }
    std::string save() const override;
    void load(std::string_view saved) override;
    std::unique_ptr<game::View> view() const override;
    game::Pilot pilot() const override { return real_.simulation().pilot(); }

    [[nodiscard]] const game::View& real_view() const { return real_.view(); }

    RunSpec spec;
    std::vector<Input> inputs;
    Input second_input;
    std::int64_t given_things = 0;  ///< Its one tally.
    Score given_score = 0;
    Outcome given_outcome = Outcome::undecided;  ///< Comes about in the next tick.
    std::optional<std::vector<game::HudButton>> given_buttons;

private:
    game::Game real_;
    std::int64_t ticks_ = 0;
    Outcome outcome_ = Outcome::undecided;
};

}  // namespace arcade::testing
