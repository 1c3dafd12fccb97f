#pragma once

#include "arcade/shell/selection.hpp"
#include "shell/progress.hpp"

namespace arcade::shell {

struct Context;

/// The shell's side of one game, for the whole launch: what is picked, how far the player has got, and its
/// lobby, if it has one, which this serves.
class GameHost final : public game::Services, private game::Shelf {
public:
    GameHost(Context& context, const game::Descriptor& game);

    [[nodiscard]] const game::Descriptor& game() const { return game_; }
    [[nodiscard]] Progress& progress() { return progress_; }

    /// What the ready screen has picked.
    [[nodiscard]] const Selection& selection() const { return selection_; }
    void select(const Selection& selection);
    /// Makes it, and this game, what the next launch offers first.
    void remember_choices();

    [[nodiscard]] std::unique_ptr<game::Game> start(const RunOptions& options);
    [[nodiscard]] bool ranks(const Selection& selection);
    /// An option's value in words.
    [[nodiscard]] const std::string& describe(const Selection& selection, const game::Option& option);
    /// "Campaign · Easy"
    [[nodiscard]] std::string describe(const Selection& selection);
    /// Makes the lobby be asked again, since one of its screens may have changed the answers.
    void forget_descriptions() { descriptions_.clear(); }

    void open_chooser(const game::Option& option);
    /// `selection` as the command line's flags leave it. It throws as `Lobby::take_flags` does.
    [[nodiscard]] Selection with_flags(const Selection& selection, const game::FlagValues& flags);
    void take_drop(game::Paths paths);
    void watch();

    const lang::Language& language() const override;
    Device device() const override;
    Shelf& shelf() override { return *this; }
    jobs::Jobs& jobs() override;
    const gfx::PictureCodec& pictures() const override;
    bool has_file_picker() const override;
    void open_file_picker(const std::string& media_types) override;
    std::int64_t best(std::string_view tally) const override { return progress_.count(tally).best; }
    void notify(std::string_view key, const std::string& value) override;
    void play(sound::Cue cue) override;
    void open(std::unique_ptr<game::OwnScreen> screen) override;
    void close() override;
    void move_focus(std::string_view id) override;
    void ask_text(std::string_view key, const std::string& initial, std::size_t most_characters,
                  std::function<void(const std::string&)> answered) override;
    void confirm(std::string_view key, const std::string& value, std::function<void()> agreed) override;
    void choose(std::string_view mode, const Choices& choices) override;
    void start_run(std::string_view mode, const Choices& choices) override;

private:
    std::optional<std::string> get(std::string_view key) override;
    std::vector<std::string> keys(std::string_view prefix) override;
    void change(Changes changes) override;

    /// Null if the game has none.
    game::Lobby* lobby();

    Context& context_;
    const game::Descriptor& game_;
    Progress progress_;
    Selection selection_;
    std::map<std::string, std::string> descriptions_;
    std::unique_ptr<game::Lobby> lobby_;
};

}  // namespace arcade::shell
