#include "arcade/shell/shell.hpp"

#include <utility>

#include "arcade/core/overloaded.hpp"
#include "arcade/ui/layout.hpp"
#include "shell/context.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

std::string_view notice_for(store::Trouble::Kind kind) {
    switch (kind) {
        case store::Trouble::Kind::damaged: return "notice.damaged";
        case store::Trouble::Kind::newer: return "notice.newer";
        case store::Trouble::Kind::cannot_save: break;
    }
    return "notice.cannot-save";
}

float volume_share(const Setting<int>& level) {
    return static_cast<float>(level.get()) / Settings::loudest;
}

}  // namespace

Shell::Shell(game::Catalog catalog, store::Store& store, Machine& machine, Launch launch)
    : context_(std::make_unique<Context>(catalog, store, machine, std::move(launch))) {
    show_menu(*context_);
    if (const auto& start = context_->launch.start) {
        const game::FlagValues& flags = context_->launch.flags;
        RunPlan plan = context_->plan_for(context_->host_of(start->game()).with_flags(*start, flags));
        plan.waits_for_input = false;
        if (flags.contains("stage") && !context_->launch.autoplay) plan.player = RunPlan::Player::practising;
        start_playing(*context_, plan);
    }
    settle();
}

Shell::~Shell() = default;

void Shell::resize(Viewport viewport) {
    if (std::exchange(viewport_, viewport) != viewport) targets_are_current_ = false;
}

void Shell::handle(const DeviceEvent& event) {
    Screen& screen = context_->screens.top();
    if (const auto press = context_->controls.read(event)) handle_press(*press);
    std::visit(
        Overloaded{[&](const PointerEvent& pointer) { handle_pointer(pointer); },
                   [&](WheelEvent wheel) { screen.scroll(wheel.steps); },
                   [&](const TextEvent& text) { screen.type(text); }, [&](PadRemoved) { screen.interrupt(); },
                   [&](FocusEvent focus) { handle_focus(focus.focused); },
                   [&](const DropEvent& drop) { handle_drop(drop); }, [](const auto&) {}},
        event);
    // A mouse may report a thousand moves a second, and none of them moves a target.
    const auto* pointer = std::get_if<PointerEvent>(&event);
    if (pointer == nullptr || pointer->phase != Phase::move) settle();
}

void Shell::tick() {
    if (const auto repeat = context_->controls.tick()) handle_press(*repeat);
    ++context_->ticks_since_input;
    ++context_->ticks_since_pointer_down;
    context_->screens.top().advance();
    context_->jobs.deliver();
    if (context_->run) context_->run->host().watch();
    context_->notices.tick();
    if (context_->toasts.tick()) context_->play("ui/notice");
    settle();
}

const gfx::DrawList& Shell::draw(float blend) {
    list_.clear();
    targets_.clear();
    const float scale = ui::pixels_per_unit(viewport_);
    Screen& screen = context_->screens.top();
    const ui::Page page{.canvas = {list_,
                                   context_->machine.text_metrics(),
                                   {viewport_.width, viewport_.height},
                                   scale,
                                   context_->settings.reduce_motion.get()},
                        .bounds = ui::page_bounds(viewport_),
                        .focus = screen.focus(),
                        .targets = targets_,
                        .shows_focus = context_->controls.last_device() != Device::touch};
    screen.compose(page, blend);
    context_->toasts.draw(page, context_->language);
    context_->notices.draw(page, context_->language);
    targets_are_current_ = true;
    return list_;
}

sound::Cues Shell::take_cues() {
    return std::exchange(context_->cues, {});
}

Wishes Shell::wishes() const {
    const Settings& settings = context_->settings;
    Wishes wishes{.title = context_->language("app.name"),
                  .fullscreen = settings.fullscreen.get(),
                  .traditional_glyphs = context_->language.code() == "zh-Hant",
                  .music = context_->run ? context_->run->game().music() : "menu",
                  .music_paused = !context_->has_focus,
                  .music_volume = volume_share(settings.music_volume),
                  .effects_volume = volume_share(settings.effects_volume)};
    context_->screens.top().wish(wishes);
    if (wishes.text_field) wishes.text_field = wishes.text_field->scaled(ui::pixels_per_unit(viewport_));
    return wishes;
}

bool Shell::needs_ticks() const {
    return context_->screens.top().needs_ticks() || !context_->notices.empty() || !context_->toasts.empty() ||
           context_->controls.is_repeating() || context_->jobs.is_busy() || context_->store.is_writing();
}

bool Shell::quit_requested() const {
    return context_->quit_requested;
}

void Shell::finish_jobs() {
    context_->jobs.finish();
    context_->store.finish_writing();
    settle();
}

void Shell::close() {
    context_->jobs.finish();
    context_->leave_run();
    context_->store.finish_writing();
}

void Shell::handle_press(const Press& press) {
    context_->ticks_since_input = 0;
    Screen& screen = context_->screens.top();
    if (press.command == Command::fullscreen) {
        if (!press.repeat) context_->settings.fullscreen.set(!context_->settings.fullscreen.get());
        return;
    }
    if (screen.takes_press(press) || !press.command) return;

    const Command command = *press.command;
    if (const auto heading = heading_of(command)) {
        screen.focus().move(targets(), *heading);
        context_->play("ui/move");
    } else if (command == Command::page_up || command == Command::page_down) {
        screen.scroll(command == Command::page_up ? 1 : -1);
    } else if (command == Command::next) {
        screen.focus().advance(targets());
        context_->play("ui/move");
    } else if (!press.repeat && (command == Command::confirm || command == Command::start)) {
        if (screen.focus().press(targets())) context_->play("ui/press");
    } else if (!press.repeat && command == Command::back) {
        screen.back();
        context_->play("ui/back");
    }
}

void Shell::handle_pointer(PointerEvent event) {
    event.at = event.at / ui::pixels_per_unit(viewport_);
    Screen& screen = context_->screens.top();
    if (!screen.takes_pointer(event)) {
        const std::string before = screen.focus().id();
        const auto pointed = screen.focus().point(targets(), event);
        if (pointed == ui::Focus::Pointed::nothing) screen.point(event);
        if (pointed == ui::Focus::Pointed::pressed) context_->play("ui/press");
        if (event.phase == Phase::move && screen.focus().id() != before) context_->play("ui/move");
    }
    context_->ticks_since_input = 0;
    if (event.phase == Phase::down) context_->ticks_since_pointer_down = 0;
}

void Shell::handle_drop(const DropEvent& drop) {
    std::vector<std::filesystem::path> paths;
    for (const std::string& path : drop.paths) paths.emplace_back(std::u8string(path.begin(), path.end()));
    Screen& screen = context_->screens.top();
    if (paths.empty() || screen.takes_drop(paths)) return;

    const auto recognises = [&](const game::Descriptor& game) {
        return game.recognises != nullptr && std::ranges::any_of(paths, game.recognises);
    };
    const game::Descriptor* taker = screen.game();
    if (taker == nullptr || taker->recognises == nullptr) {
        const auto found = std::ranges::find_if(context_->catalog, recognises);
        taker = found == context_->catalog.end() ? nullptr : &*found;
    }
    if (taker != nullptr) return context_->host_of(*taker).take_drop(paths);
    const std::u8string name = paths.front().filename().u8string();
    context_->notify("notice.unknown-drop", {name.begin(), name.end()});
}

void Shell::handle_focus(bool focused) {
    const bool was_focused = std::exchange(context_->has_focus, focused);
    if (focused) {
        if (context_->run) context_->run->host().watch();
        if (was_focused) return;
        context_->catch_up_with_other_windows();
        return context_->screens.top().reveal();
    }
    context_->screens.top().focus().release_pointers();
    context_->screens.top().interrupt();
    // A page has no moment of quitting: once it is out of sight, it may be closed unasked.
    if (context_->run && !context_->machine.can_quit()) context_->run->leave();
}

/// Tidies up after anything that may have changed the screen.
void Shell::settle() {
    targets_are_current_ = false;
    if (context_->screens.sweep()) {
        context_->controls.end_repeats();
        for (auto& [id, host] : context_->hosts) host.forget_descriptions();
    }
    if (const auto trouble = context_->store.take_trouble())
        context_->notify(notice_for(trouble->kind), trouble->kept_as);
}

ui::Targets Shell::targets() {
    if (!targets_are_current_) std::ignore = draw(1);
    return targets_;
}

}  // namespace arcade::shell
