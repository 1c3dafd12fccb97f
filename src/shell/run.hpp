#pragma once

#include "arcade/shell/selection.hpp"

namespace arcade::shell {

/// One game from its start to its end, and its one entry in the scores.
class Run {
public:
    enum class Player : std::uint8_t { person, computer };

    Run(Selection selection, std::uint64_t seed, bool waits_for_input, Player player, store::Store& store);

    [[nodiscard]] const Selection& selection() const { return selection_; }
    [[nodiscard]] const game::Game& game() const { return *game_; }
    [[nodiscard]] bool is_autoplay() const { return player_ == Player::computer; }
    [[nodiscard]] bool is_over() const { return game_->outcome() != Outcome::undecided; }
    [[nodiscard]] std::int64_t ticks() const { return ticks_; }

    /// The score to beat, or the run's own once a person has beaten it.
    [[nodiscard]] Score best() const { return std::max(best_before_, is_autoplay() ? 0 : game_->score()); }
    [[nodiscard]] std::optional<store::EntryId> entry() const { return entry_; }

    /// The computer player, if it is playing, takes the place of `input`.
    void tick(const Input& input, sound::Cues& cues);
    void play_on() { game_->play_on(); }

    /// Makes or raises the run's entry, if it earns one.
    void save_score(std::string_view name);

private:
    Selection selection_;
    Player player_;
    store::Store& store_;
    std::unique_ptr<game::Game> game_;
    std::int64_t ticks_ = 0;
    Score best_before_;
    std::optional<store::EntryId> entry_;
    Score saved_score_ = 0;
};

}  // namespace arcade::shell
