#pragma once

#include "games/fruit/lobby/theme_store.hpp"

namespace arcade::fruit {

/// Decodes stored themes, and holds the pictures of the last one wanted. A damaged picture is passed over,
/// and the player is told once.
class ThemeLoader {
public:
    ThemeLoader(ThemeStore& store, jobs::Jobs& jobs, const game::Files& files, game::Dialogs& dialogs)
        : store_(store), jobs_(jobs), files_(files), dialogs_(dialogs) {}

    /// Decodes it through a job, so that `open` need not.
    void prepare(const ThemeRecord& record);
    /// Decodes at once whatever is neither held nor among `decoded`, which takes a few frames at most.
    [[nodiscard]] OwnTheme open(const ThemeRecord& record, Pictures decoded = {});

    using Loaded = std::function<void(const OwnTheme&)>;
    void load_thumbnails(const ThemeRecord& record, Loaded loaded);

private:
    /// Reads the shelf now, and leaves the decoding to the caller, on any thread.
    [[nodiscard]] std::function<OwnTheme()> decoder(const ThemeRecord& record, Pictures decoded,
                                                    gfx::PictureBounds bounds);
    void load(const ThemeRecord& record, gfx::PictureBounds bounds, Loaded loaded);
    void tell_of_damage(const ThemeRecord& record, const OwnTheme& theme);

    ThemeStore& store_;
    jobs::Jobs& jobs_;
    const game::Files& files_;
    game::Dialogs& dialogs_;
    ThemeRecord wanted_;
    Pictures held_;  ///< Of `wanted_`; none while they are being decoded.
    std::set<std::pair<std::string, std::string>> known_damaged_;  ///< By theme and digest.
};

}  // namespace arcade::fruit
