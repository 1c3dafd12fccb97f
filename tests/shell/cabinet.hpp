#pragma once

#include "arcade/shell/shell.hpp"
#include "bench.hpp"
#include "puppet.hpp"
#include "support/scratch_folder.hpp"
#include "support/state.hpp"

namespace arcade::testing {

inline constexpr std::array all_devices{Device::keyboard, Device::mouse, Device::touch, Device::pad};
inline constexpr Score huge_score = 8'888'888'888;

/// Stores a run of `selection` that is over; or, if it `is_kept`, a puppet's that is not.
void enter_score(store::Store& store, const shell::Selection& selection, Score score,
                 const std::string& name = {}, const store::Counts& gains = {}, bool is_kept = false);

/// The shell with its real fonts and store, puppets for games, and no window. Places are in pixels.
class Cabinet {
public:
    explicit Cabinet(const shell::Launch& launch = {}) { relaunch(launch); }

    /// Quits, and starts again on the same data folder.
    void relaunch(const shell::Launch& launch = {});
    /// The same, as if it had been killed.
    void relaunch_without_closing(const shell::Launch& launch = {});
    void resize(Viewport viewport);

    [[nodiscard]] shell::Shell& shell() { return *shell_; }
    [[nodiscard]] store::Store& store() { return *store_; }
    [[nodiscard]] const ScratchFolder& folder() const { return folder_; }
    [[nodiscard]] Viewport viewport() const { return viewport_; }
    [[nodiscard]] nlohmann::json state() { return shell_->state(); }
    [[nodiscard]] std::string screen() { return state().at("screen"); }
    [[nodiscard]] bool shows_text(std::string_view words);
    /// The top ten that the first game plays for at first.
    [[nodiscard]] std::vector<store::Entry> top_ten();

    void send(const DeviceEvent& event) {
        shell_->handle(event);
        shell_->finish_jobs();
    }
    void tick(int count = 1);
    /// Ticks once, and returns what the game was given.
    Input next_input();

    void press(Key key);
    void press(PadButton button);
    void mouse(Phase phase, Vec2 at) { send(PointerEvent{Device::mouse, phase, at}); }
    void finger(Phase phase, Vec2 at, std::int64_t id = 1) {
        send(PointerEvent{Device::touch, phase, at, id});
    }
    void click(std::string_view button, Device device = Device::mouse);
    /// Makes `device` the one used last, without doing anything with it.
    void pick_up(Device device);

    /// From the menu into a new run of the first game, by keyboard.
    Puppet& play();
    /// Ends the run, and waits until the results have just appeared.
    void end_run(Score score, Outcome outcome = Outcome::lost);
    /// Ticks until the shell needs no more, and returns whether that came within `most` of them.
    bool comes_to_rest(int most);

    std::vector<game::Descriptor> catalog = Puppet::catalog();
    Bench bench;

private:
    ScratchFolder folder_;
    Viewport viewport_{1280, 720};
    std::optional<store::Store> store_;
    std::optional<shell::Shell> shell_;
};

}  // namespace arcade::testing
