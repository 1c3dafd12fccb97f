#include "shell/context.hpp"

namespace arcade::shell {

Context::Context(game::Catalog games, store::Store& kept, Launch options)
    : catalog(games),
      store(kept),
      launch(std::move(options)),
      settings(store, launch.system_language),
      language(launch.language.value_or(settings.language.get())),
      seeds(launch.entropy) {
    if (launch.fullscreen) settings.fullscreen.set_for_this_launch(true);
}

void Context::play(std::string_view effect, sound::Priority priority) {
    cues.push_back({effect, priority});
}

game::Frame Context::frame(float blend) const {
    return {.language = language, .blend = blend, .on_screen_buttons = settings.on_screen_buttons.get()};
}

void Context::begin_run(const Selection& selection, bool waits_for_input) {
    save_score();
    run = std::make_unique<Run>(selection, launch.seed.value_or(seeds.next()), waits_for_input,
                                launch.autoplay ? Run::Player::computer : Run::Player::person, store);
}

void Context::save_score() const {
    if (run) run->save_score(settings.player_name.get());
}

void Context::end_run() {
    save_score();
    run.reset();
}

}  // namespace arcade::shell
