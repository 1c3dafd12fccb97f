#pragma once

#include "arcade/games/catalog.hpp"
#include "shell/assembly.hpp"
#include "support/run_properties.hpp"

namespace arcade::testing {

/// A launch of the real games on a data folder, whose runs are given commands directly and not through
/// devices. It is destroyed as if killed: with no last save.
class Rig {
public:
    explicit Rig(const std::filesystem::path& folder, std::uint64_t seed = 1)
        : store(folder), parts(games::catalog(), store, machine_, {.seed = seed}) {
        ask(shell::request::Menu{});
    }

    void ask(shell::request::Any request) {
        parts.requests.push_back(std::move(request));
        parts.router.carry_out_requests();
    }

    /// Beside any long run that is kept.
    shell::Run& start(std::string_view game, std::string_view mode, const Choices& choices = {}) {
        parts.launch.start =
            shell::Selection::named(*game::find_by_id(games::catalog(), game), mode, choices).value();
        parts.launcher.follow_command_line();
        parts.router.carry_out_requests();
        return run();
    }

    shell::Run& continue_latest() {
        parts.kept.refresh();
        if (parts.kept.latest() == nullptr) throw std::runtime_error("no run is kept");
        ask(shell::request::Continue{parts.kept.latest()->row.id});
        return run();
    }

    [[nodiscard]] shell::Run& run() const { return *parts.launcher.run(); }

    void tick(const Command& command) const {
        sound::Cues unheard;
        run().tick(command, unheard);
    }

    /// Lets the pilot play until `is_enough`, which must come before the end of the run; then saves.
    void play_until(const std::function<bool(const game::Simulation&)>& is_enough) {
        const game::Pilot pilot = run().simulation().pilot();
        while (!is_enough(run().simulation())) {
            if (run().is_over()) throw std::runtime_error("the run ended too soon");
            tick(pilot());
        }
        save();
    }

    void play_up_to(Score score) {
        play_until([&](const game::Simulation& now) { return now.score() >= score; });
    }

    /// Serves and drops, and does nothing else, until the run is over.
    void lose() {
        while (!run().is_over()) {
            const std::int64_t ticks = run().simulation().ticks();
            if (ticks > std::int64_t{3600} * ticks_per_second)
                throw std::runtime_error("the run does not end");
            tick(Input{.pressed = ticks % 40 == 0 ? Actions{Action::fire, Action::up} : Actions{}});
        }
        save();
    }

    void save() {
        parts.launcher.save();
        store.finish_writing();
    }

private:
    class BareMachine final : public shell::Machine, private gfx::PictureCodec {
    public:
        std::chrono::sys_seconds now() const override { return {}; }
        const gfx::PictureCodec& pictures() const override { return *this; }
        gfx::TextMetrics& text_metrics() override { return sketchpad_; }
        bool has_glyph(char32_t /*character*/) const override { return true; }
        std::string key_name(Key /*key*/) const override { return {}; }
        gfx::Bitmap paint(const gfx::DrawList& /*list*/, gfx::PixelSize size) override {
            return gfx::Bitmap(size);
        }
        std::filesystem::path save_picture(gfx::Bitmap /*picture*/, const std::string& stem) const override {
            return stem;
        }
        std::filesystem::path save_run(std::string_view /*bytes*/, const std::string& stem) const override {
            return stem;
        }
        std::vector<std::filesystem::path> run_files() const override { return {}; }
        void copy_challenge(const std::string& /*code*/) override {}

    private:
        gfx::Bitmap read(const std::filesystem::path& /*file*/, gfx::PictureBounds bounds) const override {
            return decode({}, bounds);
        }
        std::string encode(const gfx::Bitmap& /*bitmap*/) const override { return {}; }
        gfx::Bitmap decode(std::string_view /*bytes*/, gfx::PictureBounds /*bounds*/) const override {
            throw gfx::PictureError(gfx::PictureFault::unknown_kind);
        }
        std::filesystem::path pictures_folder() const override { return {}; }

        Sketchpad sketchpad_;
    };

    BareMachine machine_;

public:
    store::Store store;
    shell::Assembly parts;
};

struct GameMode {
    const game::Descriptor* game;
    const game::Mode* mode;

    [[nodiscard]] std::string name() const { return std::string(game->id) + " " + std::string(mode->id); }
};

[[nodiscard]] inline std::vector<GameMode> all_modes() {
    std::vector<GameMode> modes;
    for (const game::Descriptor& game : games::catalog()) {
        for (const game::Mode& mode : game.modes) modes.push_back({&game, &mode});
    }
    return modes;
}

}  // namespace arcade::testing
