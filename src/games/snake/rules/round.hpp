#pragma once

#include "games/snake/rules/events.hpp"
#include "games/snake/rules/steering.hpp"

namespace arcade::snake {

/// What the person or computer behind one snake has asked for and earned.
struct Player {
    TurnQueue turns;
    Steering steering;
    Score points = 0;
    int meals = 0;
    int cut_offs = 0;
    std::optional<std::int64_t> crash_step;

    void serialize(auto& archive) { archive(turns, steering, points, meals, cut_offs, crash_step); }
};

struct RoundStart {
    std::uint64_t seed = 0;
    bool waits_for_input = false;
};

/// The rules of every mode: snakes on one board, until they crash or reach its goal. They all step at once.
/// Each seat steers the snake of its number. The short accessors are for a round of one snake.
class Round {
public:
    static constexpr Score food_score = 10;
    static constexpr Score bonus_score = 25;
    static constexpr Score poison_cost = 30;
    static constexpr Score cut_off_score = 50;
    static constexpr int no_death_ticks = 180 * ticks_per_second;

    /// How long eating it has an effect.
    [[nodiscard]] static constexpr int effect_ticks(ItemKind kind) {
        if (kind == ItemKind::poison) return 300;
        return kind == ItemKind::doubling || kind == ItemKind::slow ? 720 : 0;
    }

    explicit Round(RoundStart start, Setup setup = {});

    void tick(const Command& command);

    [[nodiscard]] Score score() const { return players_.front().points; }
    /// With several snakes, it is won if `survivor` is a person's.
    [[nodiscard]] Outcome outcome() const { return outcome_; }
    [[nodiscard]] bool is_over() const { return outcome_ != Outcome::undecided; }
    /// The longest living snake, unless two are level.
    [[nodiscard]] std::optional<std::size_t> survivor() const;

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const Garden& garden() const { return garden_; }
    [[nodiscard]] std::span<const Player> players() const { return players_; }
    [[nodiscard]] Vec2 field() const { return board().size(); }
    [[nodiscard]] Board board() const { return setup_.board; }
    [[nodiscard]] const Snake& snake() const { return garden_.snakes.front(); }
    [[nodiscard]] const TurnQueue& turns() const { return players_.front().turns; }
    [[nodiscard]] int meals() const { return players_.front().meals; }
    /// The oldest fruit; none once the board is full.
    [[nodiscard]] std::optional<Cell> food() const;
    [[nodiscard]] int ticks_left(ItemKind effect) const {
        return effects_.at(static_cast<std::size_t>(effect));
    }

    [[nodiscard]] bool is_waiting() const { return is_waiting_; }
    /// Only a round with no death has a time limit.
    [[nodiscard]] bool is_out_of_time() const {
        return setup_.twists.has(Twist::no_death) && ticks_played_ == no_death_ticks;
    }
    [[nodiscard]] std::int64_t ticks_played() const { return ticks_played_; }
    [[nodiscard]] std::int64_t steps() const { return steps_; }
    [[nodiscard]] int step_ms() const;
    /// How much of the time to the next step has passed, 0 to 1.
    [[nodiscard]] float step_progress() const;
    /// What happened in the last tick.
    [[nodiscard]] std::span<const Event> events() const { return events_; }

    void serialize(auto& archive) {
        archive(setup_, garden_, players_, effects_, is_waiting_, countdown_, outcome_, next_rival_,
                time_since_step_, ticks_played_, steps_);
    }

private:
    struct Move {
        Direction way = Direction::right;
        Cell to;
        bool is_blocked = false;
    };

    [[nodiscard]] int step_time() const { return step_ms() * ticks_per_second; }
    void steer(std::size_t seat, const Input& input);
    void steer_a_rival();
    void pass_time();
    void step();
    [[nodiscard]] bool is_blocked(std::size_t index, std::span<const Move> moves) const;
    void advance(std::size_t index, const Move& move);
    void eat(std::size_t index, Item item);
    void crash(std::size_t index, std::span<const Move> moves);
    void bump(std::size_t index);
    void judge();

    Setup setup_;
    Garden garden_;
    std::vector<Player> players_;
    std::array<int, item_ids.size()> effects_{};
    bool is_waiting_;
    int countdown_;
    Outcome outcome_ = Outcome::undecided;
    std::size_t next_rival_;   // One thinks in each tick, so that no tick is slow.
    int time_since_step_ = 0;  // In sixtieths of a millisecond, of which a tick is a whole number.
    std::int64_t ticks_played_ = 0;
    std::int64_t steps_ = 0;
    Events events_;
};

}  // namespace arcade::snake
