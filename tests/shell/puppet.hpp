#pragma once

#include "arcade/game/descriptor.hpp"

namespace arcade::testing {

/// A real game with the test's hand in it. It records its inputs, and has the score and outcome that it is
/// given. The HUD and the figures are the real game's, but the field is one flat colour.
class Puppet final : public game::Game {
public:
    static constexpr gfx::Color field_color = gfx::rgb(0x010203);

    /// The real catalog, with every game a puppet.
    [[nodiscard]] static std::vector<game::Descriptor> catalog();
    /// The one made last, which is the run's if there is a run, and otherwise the preview's.
    [[nodiscard]] static Puppet& latest();

    Puppet(const game::Descriptor& real, RunOptions started_with);
    ~Puppet() override;
    Puppet(const Puppet&) = delete;
    Puppet& operator=(const Puppet&) = delete;

    /// Lets the computer play the real game, so that the HUD has something to show.
    void rehearse(int ticks);

    void tick(const Seats& seats, sound::Cues& cues) override;
    int seat_count() const override { return given_seats; }
    void tally(game::Tallies& tallies) const override {
        tallies.insert(tallies.end(), given_tallies.begin(), given_tallies.end());
    }
    int resume_revision() const override { return given_revision; }
    std::string resume_point() const override { return given_point; }
    Input autoplay() override { return real_->autoplay(); }
    Score score() const override { return given_score; }
    Outcome outcome() const override { return outcome_; }
    bool can_play_on() const override { return outcome_ == Outcome::won; }
    void play_on() override { given_outcome = outcome_ = Outcome::undecided; }
    Vec2 field() const override { return real_->field(); }
    Vec2 focus() const override { return real_->focus(); }
    void draw(const gfx::Canvas& canvas, const game::Frame& frame) const override;
    game::Hud hud(const game::Frame& frame) const override;
    std::vector<game::Figure> summary() const override { return real_->summary(); }
    std::string_view music() const override { return real_->music(); }
    nlohmann::json detail() const override;

    RunOptions options;
    std::vector<Input> inputs;
    Input second_input;
    int given_seats = 1;
    game::Tallies given_tallies;
    std::string given_point = options.resume_point;
    int given_revision = given_point.empty() ? 0 : 1;
    Score given_score = 0;
    Outcome given_outcome = Outcome::undecided;  ///< Comes about in the next tick.
    std::optional<std::vector<game::HudButton>> given_buttons;

private:
    std::unique_ptr<game::Game> real_;
    Outcome outcome_ = Outcome::undecided;
};

}  // namespace arcade::testing
