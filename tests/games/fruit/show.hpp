#pragma once

#include "games/fruit/view/view.hpp"
#include "scenes.hpp"
#include "support/sketchpad.hpp"

namespace arcade::fruit {

/// A prepared scene with its view.
struct Show {
    explicit Show(std::vector<Placement> fruits) : Show(Setup{.fruits = std::move(fruits)}, {}) {}
    Show(const Setup& setup, const Theme& look) : theme(std::make_shared<Theme>(look)), rules(setup) {}

    void play(int ticks, bool calm = false) {
        for (int tick = 0; tick < ticks; ++tick) {
            rules.tick(input);
            view.tick(cues);
            view.draw(pad.canvas(crate.size(), calm), {language});
        }
    }

    [[nodiscard]] bool shows(std::string_view art) const { return !pad.places_of(art).empty(); }

    [[nodiscard]] std::vector<std::uint64_t> shapes() const {
        std::vector<std::uint64_t> prints;
        for (const gfx::Quad& quad : pad.list) {
            if (testing::Sketchpad::source<gfx::ShapeSource>(quad)) prints.push_back(quad.fingerprint());
        }
        return prints;
    }

    std::shared_ptr<Theme> theme;
    Rules rules;
    View view{rules, theme};
    Input input;
    sound::Cues cues;
    testing::Sketchpad pad;
    lang::Language language{"en"};
};

}  // namespace arcade::fruit
