#pragma once

#include "arcade/core/host.hpp"
#include "arcade/shell/launch.hpp"
#include "arcade/ui/focus.hpp"

namespace arcade::shell {

struct Context;
struct Press;

/// Everything between the devices and the games: screens, input mapping, settings and scores.
/// Events and ticks go in; a draw list, sound cues and wishes come out.
class Shell {
public:
    Shell(game::Catalog catalog, store::Store& store, gfx::TextMetrics& metrics, Launch launch);
    ~Shell();
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    void resize(Viewport viewport);
    void handle(const DeviceEvent& event);
    void tick();

    /// The present frame, valid until the next call of any kind. `blend` is how far it is toward the next
    /// tick.
    [[nodiscard]] const gfx::DrawList& draw(float blend);
    [[nodiscard]] sound::Cues take_cues();
    [[nodiscard]] Wishes wishes() const;

    /// Whether ticks could change anything before the next event.
    [[nodiscard]] bool needs_ticks() const;
    [[nodiscard]] bool quit_requested() const;

    /// Ends the run, if there is one, and keeps its score. Nothing may be called afterwards.
    void close();

    /// The script interface's `state`.
    [[nodiscard]] nlohmann::json state();

private:
    void handle_press(const Press& press);
    void handle_pointer(PointerEvent event);
    void settle();
    ui::Targets targets();

    std::unique_ptr<Context> context_;
    gfx::TextMetrics& metrics_;
    Viewport viewport_{1280, 720};
    gfx::DrawList list_;
    std::vector<ui::Target> targets_;
    bool targets_are_current_ = false;
};

/// Whether `--fullscreen` or the stored setting asks for it, which the window must know before it opens.
[[nodiscard]] bool starts_fullscreen(store::Store& store, const Launch& launch);

}  // namespace arcade::shell
