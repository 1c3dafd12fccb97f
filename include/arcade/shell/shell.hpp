#pragma once

#include "arcade/core/host.hpp"
#include "arcade/shell/launch.hpp"
#include "arcade/shell/machine.hpp"
#include "arcade/ui/focus.hpp"

namespace arcade::shell {

struct Assembly;
struct Press;

/// Everything between the devices and the games: screens, input mapping, settings and scores.
/// Events and ticks go in; a draw list, sound cues and wishes come out.
class Shell {
public:
    /// A flag that a lobby refuses throws, as `Lobby::take_flags` does.
    Shell(game::Catalog catalog, store::Store& store, Machine& machine, Launch launch);
    ~Shell();
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    void resize(Viewport viewport);
    void handle(const DeviceEvent& event);
    void tick();
    void leave_fullscreen();

    /// The present frame, valid until the next call of any kind. `blend` is how far it is toward the next
    /// tick.
    [[nodiscard]] const gfx::DrawList& draw(float blend);
    [[nodiscard]] sound::Cues take_cues();
    [[nodiscard]] Wishes wishes() const;

    /// Whether ticks could change anything before the next event.
    [[nodiscard]] bool needs_ticks() const;
    [[nodiscard]] bool quit_requested() const;

    /// Waits for all loading and saving, so that a script sees the same however fast the machine is.
    void finish_jobs();

    /// Leaves the run, if there is one; the store finishes saving. Nothing may be called afterwards.
    void close();

    /// For scripts: takes the viewer to a tick. Returns false if it is not on show.
    bool seek(std::int64_t tick);
    /// The script interface's `state`.
    [[nodiscard]] nlohmann::json state();

private:
    void handle_press(const Press& press);
    void handle_pointer(PointerEvent event);
    void handle_drop(const DropEvent& drop);
    void handle_focus(bool focused);
    void catch_up();
    void report_trouble();
    void settle();
    ui::Targets targets();

    std::unique_ptr<Assembly> parts_;
    gfx::DrawList list_;
    std::vector<ui::Target> targets_;
    bool targets_are_current_ = false;
};

}  // namespace arcade::shell
