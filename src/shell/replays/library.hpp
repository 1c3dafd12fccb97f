#pragma once

#include "shell/parts/file_saver.hpp"
#include "shell/parts/prompts.hpp"
#include "shell/runs/run.hpp"

namespace arcade::shell {

/// A recorded run whose game, mode and choices are known here.
struct Watchable {
    /// "Campaign · Easy · Ann"
    [[nodiscard]] std::string title(const lang::Language& language) const;

    store::Recording recording;
    GameHost* host;
    Selection selection;
};

/// Finds recorded runs in the store and in files, and sends them. What fails, it tells the player.
class ReplayLibrary {
public:
    struct Needs {
        store::Store& store;
        Games& games;
        Prompts prompts;
        FileSaver files;
    };

    explicit ReplayLibrary(Needs needs) : needs_(needs) {}

    [[nodiscard]] std::optional<Watchable> find(Id run);
    [[nodiscard]] std::optional<Watchable> find(const Run& run);
    [[nodiscard]] std::optional<Watchable> open(const std::filesystem::path& file);
    /// The same, but it throws `std::runtime_error` with the cause.
    [[nodiscard]] Watchable read(const std::filesystem::path& file);
    /// Nothing if it is of a game, a mode or a choice that is not known here.
    [[nodiscard]] std::optional<Watchable> watchable(store::Recording recording);

    /// Its id in the store, where it is put if it is from elsewhere.
    Id hold(const store::Recording& recording);
    void pin(store::Recording& recording, bool is_pinned);
    void send(const Watchable& run);
    /// Stores the figures and last picture of a run as it stands.
    void keep_keepsake(const Run& run);

private:
    [[nodiscard]] store::Keepsake keepsake_of(const game::View& at_the_end, const game::Game& picture) const;

    Needs needs_;
};

}  // namespace arcade::shell
