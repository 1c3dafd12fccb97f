#include "games/thunder/screens/place_chooser.hpp"

#include "arcade/ui/header.hpp"
#include "arcade/ui/layout.hpp"
#include "arcade/ui/surfaces.hpp"
#include "arcade/ui/widgets.hpp"
#include "games/thunder/view/portrait.hpp"
#include "games/thunder/view/scene.hpp"
#include "games/thunder/view/scenery.hpp"

namespace arcade::thunder {
namespace {

std::string target_id(Place place) {
    return "start-" + std::string(id_of(place));
}

/// The ground at that place, under its boss or the ship. One not yet reached is a silhouette in the dark.
void draw_postcard(const gfx::Canvas& canvas, Box box, Place place, bool is_reached) {
    const Stage& stage = campaign_stages()[place.stage];
    const Scenery& scenery = scenery_of(stage.id);
    const std::size_t row = place.encounter * (scenery.route.size() - 1) / stage.encounters.size();
    canvas.picture(scenery.route[row], box, gfx::Fit::cover);
    const std::string_view ship = art_of(ship_models.front(), place.stage + 1);
    const EnemyLook look = place.encounter == 0 ? EnemyLook{ship, fighter_size} : look_of_boss(id_of(place));
    if (is_reached) {
        draw_portrait(canvas, box, look);
        return;
    }
    canvas.fill(box, ui::palette::dusk.with_alpha(0.75F));
    canvas.picture(look.art, box.grown(-6), gfx::Fit::contain, {.tint = gfx::rgb(0x0c0a1c)});
}

}  // namespace

PlaceChooser::PlaceChooser(const lang::Language& language, game::Navigation& navigation, Place picked,
                           int reached)
    : language_(language),
      navigation_(navigation),
      picked_(picked),
      reached_(reached),
      grid_({.id_of = [](std::size_t index, std::size_t /*place*/) {
          return target_id(campaign_places()[index]);
      }}) {}

std::string PlaceChooser::first_focus() const {
    return target_id(picked_);
}

void PlaceChooser::compose(const ui::Page& page) {
    Box room = ui::dialog(page, {680, 660});
    ui::header(page, ui::cut_top(room, ui::header_height), language_("thunder.choose-start"),
               [this] { navigation_.close(); });
    const std::size_t count = campaign_places().size();
    const std::size_t rows = campaign_stages().size();
    for (const ui::PagedGrid::Cell& cell : grid_.lay_out(page, {room, count / rows, rows}, count))
        draw_place(page, cell);
}

void PlaceChooser::draw_place(const ui::Page& page, const ui::PagedGrid::Cell& cell) {
    const Place place = campaign_places()[cell.index];
    const bool is_reached = number_of(place) <= reached_;
    const bool is_picked = place == picked_;
    const auto pick = [this, place] {
        navigation_.choose({}, {{"start", std::string(id_of(place))}});
        navigation_.close();
    };
    const gfx::Color color = is_picked ? page.accent : gfx::blended(page.panel, gfx::white, 0.14F);
    if (!is_reached) ui::well(page, cell.box);
    Box face = (is_reached ? ui::card(page, cell, color, pick) : cell.box).grown(-6);
    const Box label = ui::cut_bottom(face, 20, 3);
    draw_postcard(page.canvas, face, place, is_reached);
    const std::string key = is_reached ? "start." + std::string(id_of(place)) : "thunder.not-reached";
    ui::caption(page.canvas, label, is_picked ? "check" : "", language_(key), 17,
                is_picked ? ui::palette::ink : ui::palette::text);
}

}  // namespace arcade::thunder
