#include "puppet.hpp"

#include <nlohmann/json.hpp>

#include "arcade/games/catalog.hpp"

namespace arcade::testing {
namespace {

std::vector<Puppet*> on_show;  ///< In the order that their views were made.

class PuppetView final : public game::View {
public:
    explicit PuppetView(const Puppet& puppet) : puppet_(puppet) {}

    void tick(sound::Cues& /*cues*/) override {}
    void draw(const gfx::Canvas& canvas, const game::Frame& /*frame*/) const override {
        canvas.fill(Box::of_size(puppet_.field()), Puppet::field_color);
    }
    game::Hud hud(const game::Frame& frame) const override {
        game::Hud shown = puppet_.real_view().hud(frame);
        if (puppet_.given_buttons) shown.buttons = *puppet_.given_buttons;
        return shown;
    }
    std::vector<game::Figure> summary() const override { return puppet_.real_view().summary(); }
    std::string_view music() const override { return puppet_.real_view().music(); }
    Vec2 focus() const override { return puppet_.real_view().focus(); }

private:
    const Puppet& puppet_;
};

/// The real lobby's choosers, for runs that are puppets.
class PuppetLobby final : public game::Lobby {
public:
    explicit PuppetLobby(std::unique_ptr<game::Lobby> real) : real_(std::move(real)) {}

    bool ranks(std::string_view mode, const Choices& choices) const override {
        return real_->ranks(mode, choices);
    }
    std::string describe(std::string_view mode, const Choices& choices, std::string_view option) override {
        return real_->describe(mode, choices, option);
    }
    void open_chooser(std::string_view mode, const Choices& choices, std::string_view option) override {
        real_->open_chooser(mode, choices, option);
    }

private:
    std::unique_ptr<game::Lobby> real_;
};

/// A descriptor's factory captures nothing, so each place in the catalog needs a function of its own.
template <std::size_t... place>
constexpr auto lobby_factories(std::index_sequence<place...> /*places*/) {
    return std::array{+[](const game::Services& services) -> std::unique_ptr<game::Lobby> {
        return std::make_unique<PuppetLobby>(games::catalog()[place].make_lobby(services));
    }...};
}

}  // namespace

std::vector<game::Descriptor> Puppet::catalog() {
    std::vector<game::Descriptor> puppets(games::catalog().begin(), games::catalog().end());
    for (std::size_t place = 0; place < puppets.size(); ++place) {
        puppets[place].start = [](const RunSpec& asked) -> std::unique_ptr<Simulation> {
            return std::make_unique<Puppet>(asked);
        };
        if (puppets[place].make_lobby != nullptr)
            puppets[place].make_lobby = lobby_factories(std::make_index_sequence<12>()).at(place);
        puppets[place].preview_head_start = 0;
    }
    return puppets;
}

Puppet& Puppet::latest() {
    if (on_show.empty()) throw std::logic_error("no game is running");
    return *on_show.back();
}

Puppet::Puppet(RunSpec started_with)
    : spec(std::move(started_with)), real_(game::find_by_id(games::catalog(), spec.game)->start(spec)) {}

Puppet::~Puppet() {
    std::erase(on_show, this);
}

void Puppet::rehearse(int ticks) {
    sound::Cues unheard;
    while (ticks-- > 0) real_.tick(real_.autoplay(), unheard);
}

std::unique_ptr<game::Simulation> Puppet::copy() const {
    auto twin = std::make_unique<Puppet>(spec);
    twin->load(save());
    return twin;
}

bool Puppet::tick(const Command& command) {
    inputs.push_back(command.seats[0]);
    second_input = command.seats[1];
    if (command.plays_on) given_outcome = outcome_ = Outcome::undecided;
    if (outcome_ != Outcome::undecided) return false;
    outcome_ = given_outcome;
    ++ticks_;
    return true;
}

nlohmann::json Puppet::detail() const {
    return real_.simulation().detail();
}

std::string Puppet::save() const {
    return nlohmann::json{ticks_, given_score, given_things, outcome_}.dump();
}

void Puppet::load(std::string_view saved) {
    const auto fields = nlohmann::json::parse(saved);
    ticks_ = fields.at(0);
    given_score = fields.at(1);
    given_things = fields.at(2);
    given_outcome = outcome_ = fields.at(3);
}

std::unique_ptr<game::View> Puppet::view() const {
    on_show.push_back(const_cast<Puppet*>(this));
    return std::make_unique<PuppetView>(*this);
}

}  // namespace arcade::testing
