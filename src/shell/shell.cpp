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

Shell::Shell(game::Catalog catalog, store::Store& store, gfx::TextMetrics& metrics, Launch launch)
    : context_(std::make_unique<Context>(catalog, store, std::move(launch))), metrics_(metrics) {
    if (const auto& start = context_->launch.start) {
        start_playing(*context_, *start, false);
    } else {
        show_menu(*context_);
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
                   [&](FocusEvent focus) {
                       context_->has_focus = focus.focused;
                       if (focus.focused) return;
                       screen.focus().release_pointers();
                       screen.interrupt();
                   },
                   [](const auto&) {}},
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
    context_->notices.tick();
    settle();
}

const gfx::DrawList& Shell::draw(float blend) {
    list_.clear();
    targets_.clear();
    const float scale = ui::pixels_per_unit(viewport_);
    Screen& screen = context_->screens.top();
    const ui::Page page{.canvas = {list_,
                                   metrics_,
                                   {viewport_.width, viewport_.height},
                                   scale,
                                   context_->settings.reduce_motion.get()},
                        .bounds = ui::page_bounds(viewport_),
                        .focus = screen.focus(),
                        .targets = targets_,
                        .shows_focus = context_->controls.last_device() != Device::touch};
    screen.compose(page, blend);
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
    return context_->screens.top().needs_ticks() || !context_->notices.empty() ||
           context_->controls.is_repeating();
}

bool Shell::quit_requested() const {
    return context_->quit_requested;
}

void Shell::close() {
    context_->end_run();
}

void Shell::handle_press(const Press& press) {
    context_->ticks_since_input = 0;
    Screen& screen = context_->screens.top();
    if (press.meaning.command == Command::fullscreen) {
        if (!press.repeat) context_->settings.fullscreen.set(!context_->settings.fullscreen.get());
        return;
    }
    if (screen.takes_press(press) || !press.meaning.command) return;

    const Command command = *press.meaning.command;
    if (const auto heading = heading_of(command)) {
        screen.focus().move(targets(), *heading);
        context_->play("ui/move");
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

/// Tidies up after anything that may have changed the screen.
void Shell::settle() {
    targets_are_current_ = false;
    if (context_->screens.sweep()) context_->controls.end_repeats();
    if (const auto trouble = context_->store.take_trouble()) {
        context_->notices.add(notice_for(trouble->kind), trouble->kept_as);
        context_->play("ui/notice");
    }
}

ui::Targets Shell::targets() {
    if (!targets_are_current_) std::ignore = draw(1);
    return targets_;
}

bool starts_fullscreen(store::Store& store, const Launch& launch) {
    return launch.fullscreen || Settings(store, launch.system_language).fullscreen.get();
}

}  // namespace arcade::shell
