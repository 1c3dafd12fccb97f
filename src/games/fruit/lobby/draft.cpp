#include "games/fruit/lobby/draft.hpp"

#include <utility>

namespace arcade::fruit {
namespace {

/// Each step may keep pictures alive that the theme no longer has.
constexpr std::size_t most_undo_steps = 40;

}  // namespace

Draft::Draft(Wardrobe& wardrobe, OwnTheme theme) : wardrobe_(wardrobe), theme_(std::move(theme)) {
    if (theme_.name.empty())
        theme_.name = wardrobe.library().free_name(wardrobe.services().language()("themes.new-name"));
    if (const auto empty = empty_levels(); !empty.empty()) selected_ = empty.front();
}

void Draft::select(std::size_t slot) {
    settle();
    selected_ = slot;
    has_just_landed_ = false;
}

void Draft::add(PathList paths) {
    waiting_.push_back(std::move(paths));
    if (waiting_.size() == 1) read_next();
}

std::optional<float> Draft::progress() const {
    if (waiting_.empty()) return std::nullopt;
    const auto reading = import_.lock();
    return reading ? reading->progress() : 0;
}

void Draft::reframe(Crop crop) {
    auto& picture = theme_.slots[selected_];
    if (!picture) return;
    Picture changed = *picture;
    changed.crop = {crop.centre, std::clamp(crop.zoom, 1.F, Crop::most_zoom)};
    const Box frame = changed.frame(selected_);
    if (frame == picture->frame(selected_)) return;
    changed.crop.centre = {frame.centre().x / changed.size().x, frame.centre().y / changed.size().y};
    if (!is_reframing_) remember();
    is_reframing_ = true;
    picture = changed;
}

void Draft::settle() {
    if (!std::exchange(is_reframing_, false)) return;
    wardrobe_.library().save_crops(theme_);
    wardrobe_.choose(theme_);
}

void Draft::swap_selected_with(std::size_t slot) {
    if (slot == selected_ || (!theme_.slots[slot] && !selected_picture())) return;
    remember();
    std::swap(theme_.slots[selected_], theme_.slots[slot]);
    select(slot);
    save();
}

void Draft::clear_selected() {
    if (!selected_picture()) return;
    remember();
    theme_.slots[selected_].reset();
    has_just_landed_ = false;
    save();
}

void Draft::rename(const std::string& name) {
    if (name.empty() || name == theme_.name) return;
    remember();
    theme_.name = wardrobe_.library().free_name(name, theme_.id);
    save();
}

void Draft::undo() {
    if (!can_undo()) return;
    select(history_.back().selected);
    history_.back().theme.id = theme_.id;
    theme_ = std::move(history_.back().theme);
    history_.pop_back();
    save();
}

void Draft::discard() {
    if (is_saved()) wardrobe_.library().erase(theme_.id);
    wardrobe_.choose(std::string(theme_.set.id));
    start_afresh();
}

std::size_t Draft::slot_for_one() const {
    if (!has_just_landed_) return selected_;
    for (std::size_t step = 1; step < slot_count; ++step) {
        if (const std::size_t slot = (selected_ + step) % slot_count; !theme_.slots[slot]) return slot;
    }
    return selected_;
}

/// From the selected one up, and then round from the first.
std::vector<std::size_t> Draft::levels() const {
    std::vector<std::size_t> slots;
    for (std::size_t step = 0; step < level_slots; ++step) slots.push_back((selected_ + step) % level_slots);
    return slots;
}

std::vector<std::size_t> Draft::empty_levels() const {
    std::vector<std::size_t> slots = levels();
    std::erase_if(slots, [this](std::size_t slot) { return theme_.slots[slot].has_value(); });
    return slots;
}

std::vector<std::size_t> Draft::slots_for(std::size_t count) const {
    if (count == 1) return {slot_for_one()};
    return count <= empty_levels().size() ? empty_levels() : levels();
}

void Draft::read_next() {
    const PathList& paths = waiting_.front();
    const std::string folder_name =
        paths.size() == 1 && is_folder(paths[0]) ? name_of(paths[0], most_name_characters) : "";
    const gfx::PictureBounds bounds = slot_for_one() == background_slot ? background_bounds : level_bounds;
    import_ = Import::begin(wardrobe_.services(), paths, bounds,
                            [self = shared_from_this(), folder_name](Imported imported) {
                                for (const Remark& remark : imported.remarks)
                                    self->wardrobe_.services().notify(remark.key, remark.value);
                                if (!imported.pictures.empty())
                                    self->place(std::move(imported.pictures), folder_name);
                                self->waiting_.pop_front();
                                if (!self->waiting_.empty()) self->read_next();
                            });
}

void Draft::place(std::vector<Picture> pictures, const std::string& folder_name) {
    settle();
    const bool is_whole_set = !folder_name.empty() || pictures.size() == level_slots;
    if (is_whole_set && pictures.size() > std::max<std::size_t>(empty_levels().size(), 1)) {
        wardrobe_.services().notify("themes.started-another", theme_.name);
        start_afresh();
    }
    remember();
    if (!is_saved() && !folder_name.empty()) theme_.name = wardrobe_.library().free_name(folder_name);
    const std::vector<std::size_t> slots = slots_for(pictures.size());
    for (std::size_t index = 0; index < pictures.size(); ++index)
        theme_.slots[slots[index]] = std::move(pictures[index]);
    selected_ = slots.front();
    has_just_landed_ = true;
    save();
    wardrobe_.services().play({"fruit/merge"});
}

void Draft::start_afresh() {
    theme_ = {.name = wardrobe_.library().free_name(wardrobe_.services().language()("themes.new-name")),
              .set = theme_.set};
    history_.clear();
    is_reframing_ = false;
    select(0);
}

void Draft::remember() {
    settle();
    if (history_.size() == most_undo_steps) history_.pop_front();
    history_.push_back({theme_, selected_});
}

void Draft::save() {
    wardrobe_.library().save(theme_);
    wardrobe_.choose(theme_);
}

}  // namespace arcade::fruit
