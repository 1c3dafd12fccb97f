#include "games/fruit/lobby/lobby.hpp"

#include "games/fruit/lobby/flags.hpp"
#include "games/fruit/screens/screens.hpp"

namespace arcade::fruit {
namespace {

class ThemeLobby final : public game::Lobby {
public:
    explicit ThemeLobby(game::Services& services) : studio_{Wardrobe(services)} {}

    std::unique_ptr<game::Game> start(const RunOptions& options) override {
        follow(options.mode, options.choices);
        return fruit::start(options, studio_.wardrobe.dress_run(chosen_theme(options.choices)));
    }

    void repair(std::string_view /*mode*/, Choices& choices) override {
        if (!studio_.wardrobe.has(chosen_theme(choices))) choices["theme"] = picture_sets.front().id;
    }

    std::string describe(std::string_view mode, const Choices& choices,
                         std::string_view /*option*/) override {
        follow(mode, choices);
        // The player is on the ready screen, so the pictures will soon be wanted.
        studio_.wardrobe.prepare(chosen_theme(choices));
        return studio_.wardrobe.name_of(chosen_theme(choices));
    }

    void open_chooser(std::string_view /*mode*/, const Choices& choices,
                      std::string_view /*option*/) override {
        open_theme_chooser(studio_, chosen_theme(choices));
    }

    void take_flags(const game::FlagValues& flags, std::string_view /*mode*/, Choices& choices) override {
        apply_flags(flags, studio_.wardrobe, choices);
    }

    /// Outside the editor a drop starts a new theme, so that it never changes one unseen.
    void take_drop(game::Paths paths) override {
        PathList dropped(paths.begin(), paths.end());
        sort_naturally(dropped);  // Desktops hand them over in no order that the player could foresee.
        if (studio_.draft_on_show.expired()) open_editor(studio_, {.set = last_set_}, Opening::by_drop);
        if (const auto draft = studio_.draft_on_show.lock()) draft->add(std::move(dropped));
    }

private:
    /// A drop comes with no choices, so the editor goes by those last seen.
    void follow(std::string_view mode, const Choices& choices) {
        studio_.ladder = ladder_of(mode);
        last_set_ = studio_.wardrobe.set_of(chosen_theme(choices));
    }

    Studio studio_;
    PictureSet last_set_ = picture_sets.front();
};

}  // namespace

std::unique_ptr<game::Lobby> make_lobby(game::Services& services) {
    return std::make_unique<ThemeLobby>(services);
}

bool recognises(const std::filesystem::path& path) {
    return is_folder(path) ? !list_folder(path).pictures.empty() : looks_like_picture(path);
}

}  // namespace arcade::fruit
