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

}  // namespace

std::vector<game::Descriptor> Puppet::catalog() {
    constexpr auto factories = puppet_factories(std::make_index_sequence<12>());
    std::vector<game::Descriptor> puppets(games::catalog().begin(), games::catalog().end());
    for (std::size_t place = 0; place < puppets.size(); ++place) {
        puppets[place].start = factories.at(place);
        puppets[place].preview_head_start = 0;
    }
    return puppets;
}

Puppet& Puppet::latest() {
    if (latest_puppet == nullptr) throw std::logic_error("no game is running");
    return *latest_puppet;
}

Puppet::Puppet(const game::Descriptor& real, const RunOptions& started_with)
    : options(started_with), real_(real.start(started_with)) {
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
    const Input& input = seats.first;
    inputs.push_back(input);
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
