#include "games/fruit/lobby/lobby.hpp"

#include "arcade/game/simulate.hpp"
#include "games/fruit/lobby/flags.hpp"
#include "games/fruit/parts.hpp"
#include "games/fruit/screens/chooser.hpp"
#include "games/fruit/screens/editor.hpp"
#include "games/fruit/start_point.hpp"

namespace arcade::fruit {
namespace {

class ThemeLobby final : public game::Lobby {
public:
    explicit ThemeLobby(const game::Services& services) : services_(services) {}

    void repair(std::string_view /*mode*/, Choices& choices) override {
        if (!themes_.has(chosen_theme(choices))) choices["theme"] = picture_sets.front().id;
    }

    void prepare(std::string_view mode, const Choices& choices) override {
        follow(mode, themes_.set_of(chosen_theme(choices)));
        themes_.prepare(chosen_theme(choices));
    }

    void complete(RunSpec& spec) override { note_set(spec, themes_.set_of(chosen_theme(spec.choices))); }

    std::unique_ptr<game::View> view_of(const game::Simulation& simulation, const RunSpec& spec) override {
        const RulesWithSet& rules = game::rules_of<Parts>(simulation);
        follow(spec.mode, rules.set);
        store_.reread();
        return std::make_unique<game::ViewOf<View>>(
            rules, themes_.look_for_run(chosen_theme(spec.choices), rules.set));
    }

    std::string describe(std::string_view /*mode*/, const Choices& choices,
                         std::string_view /*option*/) override {
        return themes_.name_of(chosen_theme(choices));
    }

    void open_chooser(std::string_view mode, const Choices& choices, std::string_view /*option*/) override {
        store_.reread();
        follow(mode, themes_.set_of(chosen_theme(choices)));
        open_theme_chooser(services_.language, services_.navigation, themes_, chosen_theme(choices),
                           [this](std::string_view base) { edit(base, Opening::by_player); });
    }

    void take_flags(const game::FlagValues& flags, RunSpec& spec) override {
        apply_flags(flags, services_, themes_, spec.choices);
    }

    /// Outside the editor a drop starts a new theme, so that it never changes one unseen.
    void take_drop(game::Paths paths) override {
        PathList dropped(paths.begin(), paths.end());
        sort_naturally(dropped);  // Desktops hand them over in no order that the player could foresee.
        if (editor_.draft_on_show.expired()) edit(last_set_.id, Opening::by_drop);
        if (const auto draft = editor_.draft_on_show.lock()) draft->add(std::move(dropped));
    }

    void catch_up() override {
        themes_.catch_up();
        if (const auto draft = editor_.draft_on_show.lock()) draft->catch_up();
    }

private:
    /// A drop comes with no choices, so the editor goes by those last seen.
    void follow(std::string_view mode, const PictureSet& set) {
        editor_.ladder = ladder_of(mode);
        last_set_ = set;
    }

    void edit(std::string_view base, Opening opening) {
        open_editor(services_, themes_, editor_, base, opening);
    }

    game::Services services_;
    ThemeStore store_{services_.shelf, services_.dialogs};
    ThemeLoader loader_{store_, services_.jobs, services_.files, services_.dialogs};
    Themes themes_{store_, loader_, services_.language, services_.records, services_.navigation};
    EditorMemory editor_;
    PictureSet last_set_ = picture_sets.front();
};

}  // namespace

std::unique_ptr<game::Lobby> make_lobby(const game::Services& services) {
    return std::make_unique<ThemeLobby>(services);
}

bool recognises(const std::filesystem::path& path) {
    return is_folder(path) ? !list_folder(path).pictures.empty() : looks_like_picture(path);
}

}  // namespace arcade::fruit
