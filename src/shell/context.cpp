#include "shell/context.hpp"

namespace arcade::shell {
namespace {

/// Enough to halve the wait for a folder of photos, and few enough to bound their memory.
constexpr unsigned worker_threads = 2;

}  // namespace

Context::Context(game::Catalog games, store::Store& kept, Machine& its_machine, Launch options)
    : catalog(games),
      store(kept),
      machine(its_machine),
      launch(std::move(options)),
      settings(store, launch.system_language),
      language(launch.language.value_or(settings.language.get())),
      seeds(launch.entropy),
      controls(Bindings(settings.bindings.get())),
      jobs(worker_threads) {
    if (launch.fullscreen) settings.fullscreen.set_for_this_launch(true);
}

void Context::play(std::string_view effect, sound::Priority priority) {
    cues.push_back({effect, priority});
}

void Context::notify(std::string_view key, const std::string& value, std::string_view icon) {
    if (notices.add(key, value, icon)) play("ui/notice");
}

game::Frame Context::frame(float blend) const {
    return {.language = language, .blend = blend, .on_screen_buttons = settings.on_screen_buttons.get()};
}

store::Day Context::today() const {
    return std::chrono::floor<std::chrono::days>(machine.now());
}

GameHost& Context::host_of(const game::Descriptor& game) {
    return hosts.try_emplace(game.id, *this, game).first->second;
}

RunPlan Context::plan_for(const Selection& selection) {
    return {.selection = selection,
            .seed = launch.seed.value_or(seeds.next()),
            .player = launch.autoplay ? RunPlan::Player::computer : RunPlan::Player::person};
}

void Context::catch_up_with_other_windows() {
    for (auto& [id, host] : hosts) host.progress().reload();
    settings.bindings.reload();
    controls.rebind(Bindings(settings.bindings.get()));
}

void Context::leave_run() {
    if (run) run->leave();
    run.reset();
}

}  // namespace arcade::shell
