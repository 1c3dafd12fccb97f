#include "app/application.hpp"

#include <format>
#include <random>
#include <sstream>

#include <nlohmann/json.hpp>

#include "app/parse.hpp"

namespace arcade::app {
namespace {

constexpr std::string_view placement_key = "window";
constexpr std::string_view maximised_key = "maximised";

std::optional<platform::Placement> stored_placement(store::Store& store) {
    constexpr int farthest = 1 << 20;
    platform::Placement place;
    std::istringstream words(store.setting(placement_key).value_or(""));
    words >> place.x >> place.y >> place.width >> place.height;
    const bool is_sane = std::min(place.x, place.y) > -farthest && std::max(place.x, place.y) < farthest;
    return words && is_sane && is_window_size({place.width, place.height}) ? std::optional(place)
                                                                           : std::nullopt;
}

platform::WindowOptions window_options(const CommandLine& line, store::Store& store, bool fullscreen) {
    if (line.script) return {.headless = true, .size = line.window};
    return {.fullscreen = fullscreen,
            .maximised = !line.window && store.setting(maximised_key) == "true",
            .size = line.window,
            .last_placement = stored_placement(store)};
}

shell::Launch completed(shell::Launch launch) {
    std::random_device entropy;
    launch.entropy = launch.seed.value_or(std::uniform_int_distribution<std::uint64_t>()(entropy));
    launch.system_language = lang::code_for(platform::preferred_locales());
    return launch;
}

}  // namespace

Application::Application(const CommandLine& line, game::Catalog catalog)
    : keeps_placement_(!line.script && !line.window),
      store_(data_folder(line)),
      machine_(line),
      shell_(catalog, store_, machine_, completed(line.launch)),
      platform_(window_options(line, store_, shell_.wishes().fullscreen)) {
    machine_.attach(platform_);
    platform_.apply(shell_.wishes());
}

void Application::frame(std::chrono::nanoseconds elapsed) {
    handle_events();
    for (int due = clock_.advance(elapsed); due > 0; --due) tick();
    const Wishes wishes = shell_.wishes();
    platform_.apply(wishes);
    // While a game is live every frame is shown, changed or not, so that its pace never depends on the
    // picture.
    platform_.present(shell_.draw(clock_.blend()), wishes.keeps_awake);
}

void Application::take_events() {
    handle_events();
    platform_.apply(shell_.wishes());
}

void Application::handle_events() {
    const auto events = platform_.poll();
    shell_.resize(platform_.viewport());
    for (const DeviceEvent& event : events) shell_.handle(event);
    platform_.play(shell_.take_cues());
}

void Application::tick() {
    shell_.tick();
    platform_.play(shell_.take_cues());
}

void Application::close() {
    shell_.close();
    if (!keeps_placement_) return;
    const platform::Placement place = platform_.placement();
    store_.set(placement_key, std::format("{} {} {} {}", place.x, place.y, place.width, place.height));
    store_.set(maximised_key, platform_.is_maximised() ? "true" : "false");
}

std::string Application::state() {
    return shell_.state().dump();
}

std::optional<std::filesystem::path> data_folder(const CommandLine& line) {
    return line.data_folder ? line.data_folder : platform::preference_folder();
}

}  // namespace arcade::app
