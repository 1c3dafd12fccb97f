#include "arcade/shell/shell.hpp"

#include <utility>

#include "arcade/core/overloaded.hpp"
#include "arcade/core/paths.hpp"
#include "arcade/store/sent_file.hpp"
#include "arcade/ui/layout.hpp"
#include "shell/assembly.hpp"

namespace arcade::shell {
namespace {

float volume_share(const Setting<int>& level) {
    return static_cast<float>(level.get()) / Settings::loudest;
}

}  // namespace

Shell::Shell(game::Catalog catalog, store::Store& store, Machine& machine, Launch launch)
    : parts_(std::make_unique<Assembly>(catalog, store, machine, std::move(launch))) {
    parts_->launcher.follow_command_line();
    if (parts_->launcher.run() == nullptr) parts_->requests.emplace_front(request::Menu{});
    if (const auto& file = parts_->launch.replay) {
        try {
            auto run = std::make_shared<Watchable>(parts_->replays.read(*file));
            parts_->requests.emplace_back(request::Viewer{std::move(run), request::Viewer::Opening::paused});
        } catch (const store::SentFileError& error) {
            throw std::runtime_error("cannot open " + utf8_of(*file) + ": " + error.what());
        }
    }
    settle();
}

Shell::~Shell() = default;

void Shell::resize(Viewport viewport) {
    const Viewport before = std::exchange(parts_->window.viewport, viewport);
    if (before == viewport) return;
    const bool has_turned = (before.width > before.height) != (viewport.width > viewport.height);
    if (has_turned && parts_->controls.last_device() == Device::touch) parts_->router.top().interrupt();
    settle();
}

void Shell::handle(const DeviceEvent& event) {
    Screen& screen = parts_->router.top();
    if (const auto press = parts_->controls.read(event)) handle_press(*press);
    if (parts_->controls.take_news_of_unknown_pad()) parts_->feedback.notify("notice.unknown-pad");
    std::visit(
        Overloaded{[&](const PointerEvent& pointer) { handle_pointer(pointer); },
                   [&](WheelEvent wheel) { screen.scroll(wheel.steps); },
                   [&](const TextEvent& text) { screen.type(text); }, [&](PadRemoved) { screen.interrupt(); },
                   [&](FocusEvent focus) { handle_focus(focus.focused); },
                   [&](const DropEvent& drop) { handle_drop(drop); }, [](const auto&) {}},
        event);
    // A mouse may report a thousand moves a second, and none of them moves a target.
    const auto* pointer = std::get_if<PointerEvent>(&event);
    if (pointer == nullptr || pointer->phase != Phase::move || !parts_->requests.empty()) settle();
}

void Shell::tick() {
    if (const auto repeat = parts_->controls.tick()) handle_press(*repeat);
    ++parts_->window.ticks_since_input;
    ++parts_->window.ticks_since_pointer_down;
    parts_->router.top().advance();
    parts_->jobs.deliver();
    if (Run* run = parts_->launcher.run()) {
        run->host().lobby().watch(run->plan().spec);
        for (const game::Achievement* earned : run->host().progress().take_earned())
            parts_->toasts.add(run->host().game(), *earned);
    }
    parts_->feedback.notices.tick();
    if (parts_->toasts.tick()) parts_->feedback.play("ui/notice");
    settle();
}

void Shell::leave_fullscreen() {
    parts_->settings.fullscreen.set(false);
    settle();
}

const gfx::DrawList& Shell::draw(float blend) {
    list_.clear();
    targets_.clear();
    const float scale = ui::pixels_per_unit(parts_->window.viewport);
    Screen& screen = parts_->router.top();
    const ui::Page page{.canvas = {list_,
                                   parts_->machine.text_metrics(),
                                   {parts_->window.viewport.width, parts_->window.viewport.height},
                                   scale,
                                   parts_->settings.reduce_motion.get()},
                        .bounds = ui::page_bounds(parts_->window.viewport),
                        .focus = screen.focus(),
                        .targets = targets_,
                        .shows_focus = parts_->controls.last_device() != Device::touch};
    screen.compose(page, blend);
    parts_->toasts.draw(page, parts_->language);
    parts_->feedback.notices.draw(page, parts_->language);
    targets_are_current_ = true;
    return list_;
}

sound::Cues Shell::take_cues() {
    return std::exchange(parts_->feedback.cues, {});
}

Wishes Shell::wishes() const {
    const Settings& settings = parts_->settings;
    const Run* run = parts_->launcher.run();
    Wishes wishes{.title = parts_->language("app.name"),
                  .fullscreen = settings.fullscreen.get(),
                  .traditional_glyphs = parts_->language.code() == "zh-Hant",
                  .music = run != nullptr ? run->view().music() : "menu",
                  .music_paused = !parts_->window.has_focus,
                  .music_volume = volume_share(settings.music_volume),
                  .effects_volume = volume_share(settings.effects_volume)};
    parts_->router.top().wish(wishes);
    if (wishes.text_field)
        wishes.text_field = wishes.text_field->scaled(ui::pixels_per_unit(parts_->window.viewport));
    return wishes;
}

bool Shell::needs_ticks() const {
    return parts_->router.top().needs_ticks() || !parts_->feedback.notices.empty() ||
           !parts_->toasts.empty() || parts_->controls.needs_ticks() || parts_->jobs.is_busy() ||
           parts_->store.is_writing();
}

bool Shell::quit_requested() const {
    return parts_->router.quit_requested();
}

void Shell::finish_jobs() {
    parts_->jobs.finish();
    parts_->store.finish_writing();
    settle();
}

void Shell::close() {
    parts_->jobs.finish();
    parts_->launcher.save();
    if (const Run* run = parts_->launcher.run()) parts_->replays.keep_keepsake(*run);
}

bool Shell::seek(std::int64_t tick) {
    const bool has_replay = parts_->router.top().seek(tick);
    settle();
    return has_replay;
}

void Shell::handle_press(const Press& press) {
    parts_->window.ticks_since_input = 0;
    Screen& screen = parts_->router.top();
    if (press.command == ScreenCommand::fullscreen) {
        if (!press.repeat) parts_->settings.fullscreen.set(!parts_->settings.fullscreen.get());
        return;
    }
    if (screen.takes_press(press) || !press.command) return;

    const ScreenCommand command = *press.command;
    if (const auto heading = heading_of(command)) {
        screen.focus().move(targets(), *heading);
        parts_->feedback.play("ui/move");
    } else if (command == ScreenCommand::page_up || command == ScreenCommand::page_down) {
        screen.scroll(command == ScreenCommand::page_up ? 1 : -1);
    } else if (command == ScreenCommand::next) {
        screen.focus().advance(targets());
        parts_->feedback.play("ui/move");
    } else if (!press.repeat && (command == ScreenCommand::confirm || command == ScreenCommand::start)) {
        if (screen.focus().press(targets())) parts_->feedback.play("ui/press");
    } else if (!press.repeat && command == ScreenCommand::back) {
        screen.back();
        parts_->feedback.play("ui/back");
    }
}

void Shell::handle_pointer(PointerEvent event) {
    event.at = event.at / ui::pixels_per_unit(parts_->window.viewport);
    Screen& screen = parts_->router.top();
    // A stray tap lifts off the page, so that it lets go of its button and does not press it.
    if (parts_->controls.stray_taps().catches(event, targets())) event.at = {-1, -1};
    if (!screen.takes_pointer(event)) {
        const std::string before = screen.focus().id();
        const auto pointed = screen.focus().point(targets(), event);
        if (pointed == ui::Focus::Pointed::nothing) screen.point(event);
        if (pointed == ui::Focus::Pointed::pressed) parts_->feedback.play("ui/press");
        if (event.phase == Phase::move && screen.focus().id() != before) parts_->feedback.play("ui/move");
    }
    parts_->window.ticks_since_input = 0;
    if (event.phase == Phase::down) parts_->window.ticks_since_pointer_down = 0;
}

void Shell::handle_drop(const DropEvent& drop) {
    std::vector<std::filesystem::path> paths;
    paths.reserve(drop.paths.size());
    for (const std::string& path : drop.paths) paths.push_back(path_of(path));
    if (const auto run = std::ranges::find_if(paths, store::looks_sent); run != paths.end()) {
        parts_->requests.emplace_back(request::OpenRunFile{*run});
        return;
    }
    Screen& screen = parts_->router.top();
    if (paths.empty() || screen.takes_drop(paths)) return;

    const auto recognises = [&](const game::Descriptor& game) {
        return game.recognises != nullptr && std::ranges::any_of(paths, game.recognises);
    };
    // The screen's own game comes first; and if no game knows the files, it can best say what is wrong with
    // them.
    const game::Descriptor* taker =
        screen.game() != nullptr && screen.game()->recognises != nullptr ? screen.game() : nullptr;
    if (taker == nullptr || !recognises(*taker)) {
        const game::Catalog catalog = parts_->games.catalog();
        if (const auto found = std::ranges::find_if(catalog, recognises); found != catalog.end())
            taker = &*found;
    }
    if (taker != nullptr) return parts_->games.host_of(*taker).lobby().take_drop(paths);
    parts_->feedback.notify("notice.unknown-drop", utf8_of(paths.front().filename()));
}

void Shell::handle_focus(bool focused) {
    const bool was_focused = std::exchange(parts_->window.has_focus, focused);
    if (!focused) {
        parts_->router.top().focus().release_pointers();
        return parts_->router.top().interrupt();
    }
    if (!was_focused) catch_up();
    if (Run* run = parts_->launcher.run()) run->host().lobby().watch(run->plan().spec);
}

/// Takes in what other windows have stored.
void Shell::catch_up() {
    parts_->games.catch_up();
    parts_->settings.bindings.reload();
    parts_->controls.rebind(Bindings(parts_->settings.bindings.get()));
    if (!parts_->launcher.follow_other_window()) parts_->router.top().refresh();
}

void Shell::report_trouble() {
    const auto trouble = parts_->store.take_trouble();
    if (!trouble) return;
    parts_->feedback.report(*trouble);
    if (trouble->kind != store::Trouble::Kind::over) return;
    const std::string language = parts_->settings.language.get();
    parts_->settings.reload();
    if (!parts_->launch.language && parts_->settings.language.get() != language)
        parts_->language = lang::Language(parts_->settings.language.get());
    catch_up();
}

/// Carries out what has been asked for, after anything that may have changed the screen.
void Shell::settle() {
    targets_are_current_ = false;
    parts_->router.carry_out_requests();
    report_trouble();
    parts_->router.carry_out_requests();
}

ui::Targets Shell::targets() {
    if (!targets_are_current_) std::ignore = draw(1);
    return targets_;
}

}  // namespace arcade::shell
