#include "puppet.hpp"

#include <utility>

#include <nlohmann/json.hpp>

#include "arcade/games/catalog.hpp"

namespace arcade::testing {
namespace {

Puppet* latest_puppet = nullptr;

/// A descriptor's factory captures nothing, so each place in the catalog needs a function of its own.
template <std::size_t... place>
constexpr auto puppet_factories(std::index_sequence<place...> /*places*/) {
    return std::array{+[](const RunOptions& options) -> std::unique_ptr<game::Game> {
        return std::make_unique<Puppet>(games::catalog()[place], options);
    }...};
}

/// The real lobby, whose runs are puppets.
class PuppetLobby final : public game::Lobby {
public:
    PuppetLobby(const game::Descriptor& game, game::Services& services)
        : game_(game), real_(game.make_lobby(services)) {}

    std::unique_ptr<game::Game> start(const RunOptions& options) override {
        return std::make_unique<Puppet>(game_, options);
    }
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
    const game::Descriptor& game_;
    std::unique_ptr<game::Lobby> real_;
};

template <std::size_t... place>
constexpr auto lobby_factories(std::index_sequence<place...> /*places*/) {
    return std::array{+[](game::Services& services) -> std::unique_ptr<game::Lobby> {
        return std::make_unique<PuppetLobby>(games::catalog()[place], services);
    }...};
}

}  // namespace

std::vector<game::Descriptor> Puppet::catalog() {
    constexpr auto factories = puppet_factories(std::make_index_sequence<12>());
    std::vector<game::Descriptor> puppets(games::catalog().begin(), games::catalog().end());
    for (std::size_t place = 0; place < puppets.size(); ++place) {
        puppets[place].start = factories.at(place);
        if (puppets[place].make_lobby != nullptr)
            puppets[place].make_lobby = lobby_factories(std::make_index_sequence<12>()).at(place);
        puppets[place].preview_head_start = 0;
    }
    return puppets;
}

Puppet& Puppet::latest() {
    if (latest_puppet == nullptr) throw std::logic_error("no game is running");
    return *latest_puppet;
}

Puppet::Puppet(const game::Descriptor& real, RunOptions started_with)
    : options(std::move(started_with)),
      real_(real.start({options.mode, options.choices, options.seed, options.waits_for_input})) {
    latest_puppet = this;
}

Puppet::~Puppet() {
    if (latest_puppet == this) latest_puppet = nullptr;
}

void Puppet::rehearse(int ticks) {
    sound::Cues unheard;
    for (; ticks > 0 && real_->outcome() == Outcome::undecided; --ticks)
        real_->tick(real_->autoplay(), unheard);
}

void Puppet::tick(const Seats& seats, sound::Cues& /*cues*/) {
    inputs.push_back(seats.first);
    second_input = seats.second;
    outcome_ = given_outcome;
}

void Puppet::draw(const gfx::Canvas& canvas, const game::Frame& /*frame*/) const {
    canvas.fill(Box::of_size(field()), field_color);
}

game::Hud Puppet::hud(const game::Frame& frame) const {
    game::Hud shown = real_->hud(frame);
    if (given_buttons) shown.buttons = *given_buttons;
    return shown;
}

nlohmann::json Puppet::detail() const {
    return real_->detail();
}

}  // namespace arcade::testing
