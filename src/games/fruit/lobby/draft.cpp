#include "games/fruit/lobby/draft.hpp"

#include <utility>

namespace arcade::fruit {
namespace {

/// Each step may keep pictures alive that the theme no longer has.
constexpr std::size_t most_undo_steps = 40;

}  // namespace

Draft::Draft(Themes& themes, const lang::Language& language, game::Dialogs& dialogs, jobs::Jobs& jobs,
             const gfx::PictureCodec& codec, std::string_view base)
    : themes_(themes), language_(language), dialogs_(dialogs), jobs_(jobs), codec_(codec) {
    start_afresh(themes.set_of(base));
    if (const ThemeRecord* stored = themes.store().find(base)) {
        record_ = *stored;
        theme_ = themes.loader().open(record_);
    }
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
    is_reframing_ = true;
    picture = changed;
}

void Draft::settle() {
    const auto& picture = selected_picture();
    if (std::exchange(is_reframing_, false) && picture) apply(edits::crop(record_, selected_, picture->crop));
}

void Draft::swap_selected_with(std::size_t slot) {
    settle();
    if (slot == selected_ || (!theme_.slots[slot] && !selected_picture())) return;
    apply(edits::swap_levels(selected_, slot));
    select(slot);
}

void Draft::clear_selected() {
    settle();
    if (!selected_picture()) return;
    apply(edits::remove(record_, selected_));
    has_just_landed_ = false;
}

void Draft::rename(const std::string& name) {
    settle();
    if (!name.empty() && name != theme_.name)
        apply(edits::rename(themes_.store().free_name(name, theme_.id)));
}

void Draft::undo() {
    catch_up();
    if (history_.empty()) return;
    const Step step = std::move(history_.back());
    history_.pop_back();
    if (!edits::can_undo(record_, step.before, step.after))
        return dialogs_.notify("themes.changed-elsewhere");
    store(edits::undo(step.before, step.after), step.pictures);
    select(step.selected);
}

void Draft::discard() {
    if (is_saved()) themes_.store().erase(theme_.id);
    themes_.choose(theme_.set.id);
    start_afresh(theme_.set);
}

void Draft::catch_up() {
    settle();
    const bool was_empty = !selected_picture();
    reread();
    if (was_empty && selected_picture() && selected_ != background_slot) has_just_landed_ = true;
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
    std::vector<std::size_t> slots(level_slots);
    for (std::size_t step = 0; step < level_slots; ++step) slots[step] = (selected_ + step) % level_slots;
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
    import_ = Import::begin(jobs_, codec_, paths, bounds,
                            [self = shared_from_this(), folder_name](const Imported& imported) {
                                for (const Remark& remark : imported.remarks)
                                    self->dialogs_.notify(remark.key, remark.value);
                                if (!imported.pictures.empty()) self->place(imported.pictures, folder_name);
                                self->waiting_.pop_front();
                                if (!self->waiting_.empty()) self->read_next();
                            });
}

void Draft::place(const Pictures& pictures, const std::string& folder_name) {
    catch_up();
    const bool is_whole_set = !folder_name.empty() || pictures.size() == level_slots;
    if (is_whole_set && pictures.size() > std::max<std::size_t>(empty_levels().size(), 1)) {
        dialogs_.notify("themes.started-another", theme_.name);
        start_afresh(theme_.set);
    }
    if (!is_saved() && !folder_name.empty()) theme_.name = folder_name;
    const std::vector<std::size_t> slots = slots_for(pictures.size());
    apply(edits::place(record_, pictures, slots), pictures);
    selected_ = slots.front();
    has_just_landed_ = true;
    dialogs_.play({"fruit/merge"});
}

void Draft::start_afresh(PictureSet set) {
    record_ = {};
    theme_ = {.name = themes_.store().free_name(language_("themes.new-name")), .set = set};
    history_.clear();
    is_reframing_ = false;
    has_just_landed_ = false;
    selected_ = 0;
}

bool Draft::reread(const Pictures& decoded) {
    themes_.store().reread();
    if (!is_saved()) return true;
    if (const ThemeRecord* stored = themes_.store().find(theme_.id)) {
        Pictures known = pictures_of(theme_);
        known.insert(known.end(), decoded.begin(), decoded.end());
        record_ = *stored;
        theme_ = themes_.loader().open(record_, std::move(known));
        return true;
    }
    dialogs_.notify("themes.deleted-elsewhere", theme_.name);
    themes_.choose(theme_.set.id);
    start_afresh(theme_.set);
    return false;
}

void Draft::apply(const Edit& edit, const Pictures& added) {
    if (!is_saved()) theme_.id = themes_.store().create(theme_.name, theme_.set);
    if (!reread()) return;
    Step step{record_, record_, pictures_of(theme_), selected_};
    edit(step.after);
    if (step.after != step.before) history_.push_back(std::move(step));
    if (history_.size() > most_undo_steps) history_.pop_front();
    store(edit, added);
}

void Draft::store(const Edit& edit, const Pictures& added) {
    themes_.store().amend(theme_.id, edit, added);
    if (reread(added)) themes_.choose(theme_.id);
}

}  // namespace arcade::fruit
