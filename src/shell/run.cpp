#include "shell/run.hpp"

namespace arcade::shell {

Run::Run(Selection selection, std::uint64_t seed, bool waits_for_input, Player player, store::Store& store)
    : selection_(std::move(selection)),
      player_(player),
      store_(store),
      game_(selection_.game().start({.mode = std::string(selection_.mode().id),
                                     .choices = selection_.choices(),
                                     .seed = seed,
                                     .waits_for_input = waits_for_input && !is_autoplay()})),
      best_before_(store.best(selection_.table())) {}

void Run::tick(const Input& input, sound::Cues& cues) {
    if (is_over()) return game_->tick({}, cues);
    game_->tick(is_autoplay() ? game_->autoplay() : input, cues);
    ++ticks_;
}

void Run::save_score(std::string_view name) {
    const Score score = game_->score();
    if (is_autoplay() || score <= saved_score_) return;
    if (!entry_) {
        entry_ = store_.add(selection_.table(), score, name);
        if (entry_) saved_score_ = score;
    } else if (store_.raise(*entry_, score)) {
        saved_score_ = score;
    }
}

}  // namespace arcade::shell
