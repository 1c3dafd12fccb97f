#include "shell/parts/decor.hpp"
#include "shell/screens/screens.hpp"

namespace arcade::shell {
namespace {

/// Puts a game's own screen on the shell's stack.
class HostedScreen final : public Screen {
public:
    HostedScreen(ScreenBasics basics, request::OwnScreen own)
        : Screen(basics, own.screen->first_focus()), game_(*own.game), own_(std::move(own.screen)) {}

    std::string_view name() const override { return own_->name(); }
    void describe(nlohmann::json& detail) const override { own_->describe(detail); }
    const game::Descriptor* game() const override { return &game_; }

    void compose(ui::Page page, float /*blend*/) override {
        draw_game_backdrop(page, game_);
        ease_in(page);
        own_->compose(page);
    }

    bool takes_press(const Press& press) override {
        const auto heading = press.command ? heading_of(*press.command) : std::nullopt;
        return heading && own_->takes_direction(*heading, std::string(focus_.id()));
    }
    bool takes_drop(game::Paths paths) override { return own_->takes_drop(paths); }
    void point(const PointerEvent& event) override { own_->point(event); }
    void scroll(int steps) override { own_->scroll(steps); }

    void back() override {
        if (!own_->takes_back()) Screen::back();
    }

private:
    void tick() override { own_->tick(); }
    bool is_moving() const override { return own_->is_moving(); }

    const game::Descriptor& game_;
    std::unique_ptr<game::OwnScreen> own_;
};

}  // namespace

ScreenPointer make_hosted(ScreenBasics basics, request::OwnScreen own) {
    return std::make_unique<HostedScreen>(basics, std::move(own));
}

}  // namespace arcade::shell
