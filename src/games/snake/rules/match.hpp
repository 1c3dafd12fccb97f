#pragma once

#include "games/snake/rules/round.hpp"

namespace arcade::snake {

/// The versus mode: the best of five rounds.
class Match {
public:
    static constexpr std::size_t most_snakes = 6;
    static constexpr std::size_t most_rivals = most_snakes - 1;
    static constexpr int most_rounds = 5;
    static constexpr int wins_needed = 3;
    static constexpr Score round_score = 200;
    static constexpr int spurt_tick = 40 * ticks_per_second;

    struct Standing {
        int wins = 0;
        Score points = 0;

        [[nodiscard]] std::pair<int, Score> rank() const { return {wins, points}; }
        void serialize(auto& archive) { archive(wins, points); }
    };

    /// `rivals` is kept to what makes two to six snakes.
    Match(std::size_t people, std::size_t rivals);

    [[nodiscard]] Setup setup() const;
    /// Takes in a round that has ended, and says whether that ends the run.
    Outcome settle(const Round& round);
    /// The points of whichever person has most.
    [[nodiscard]] Score score(const Round& round) const;
    void serialize(auto& archive) { archive(standings_, rounds_); }

    [[nodiscard]] std::size_t people() const { return people_; }
    [[nodiscard]] std::span<const Standing> standings() const { return standings_; }
    /// By rounds won and then by points; nobody if two are level in both.
    [[nodiscard]] std::optional<std::size_t> leader() const;

private:
    std::size_t people_;
    std::vector<Standing> standings_;
    int rounds_ = 0;
};

}  // namespace arcade::snake
