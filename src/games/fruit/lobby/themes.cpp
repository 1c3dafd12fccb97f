#include "games/fruit/lobby/themes.hpp"

namespace arcade::fruit {

std::vector<std::string> Themes::ids() const {
    std::vector<std::string> ids;
    ids.reserve(picture_sets.size() + store_.records().size() + 1);
    for (const PictureSet& set : picture_sets) ids.emplace_back(set.id);
    for (const ThemeRecord& record : store_.records()) ids.push_back(record.id);
    if (lent_) ids.push_back(lent_->id);
    return ids;
}

bool Themes::has(std::string_view id) const {
    return std::ranges::count(ids(), id) > 0;
}

std::string Themes::name_of(std::string_view id) const {
    if (const ThemeRecord* record = store_.find(id)) return record->name;
    if (const OwnTheme* lent = find_lent(id)) return lent->name;
    return find_set(id) ? language_(std::string("theme.").append(id)) : language_("themes.gone");
}

PictureSet Themes::set_of(std::string_view id) const {
    const ThemeRecord* record = store_.find(id);
    return record != nullptr ? record->set : find_set(id).value_or(picture_sets.front());
}

std::string Themes::lend(OwnTheme theme) {
    theme.id = "launch";
    return lent_.emplace(std::move(theme)).id;
}

void Themes::prepare(std::string_view id) {
    if (const ThemeRecord* record = store_.find(id)) loader_.prepare(*record);
}

OwnTheme Themes::open(std::string_view id) {
    if (const ThemeRecord* record = store_.find(id)) return loader_.open(*record);
    if (const OwnTheme* lent = find_lent(id)) return *lent;
    return {.set = set_of(id)};
}

Theme Themes::look_of(const OwnTheme& theme) const {
    Theme look = fruit::look_of(theme);
    look.is_surprise_revealed =
        !theme.set.surprise_tally.empty() && records_.best(theme.set.surprise_tally) > 0;
    return look;
}

std::shared_ptr<const Theme> Themes::look_for_run(std::string_view id, const PictureSet& set) {
    auto look = std::make_shared<Theme>();
    std::erase_if(runs_, [](const RunOnShow& run) { return run.look.expired(); });
    update(runs_.emplace_back(std::string(id), set, look));
    return look;
}

void Themes::choose(std::string_view id) {
    navigation_.choose({}, {{"theme", std::string(id)}});
    for (RunOnShow& run : runs_) update(run = {std::string(id), set_of(id), run.look});
}

void Themes::catch_up() {
    store_.reread();
    for (const RunOnShow& run : runs_) update(run);
}

const OwnTheme* Themes::find_lent(std::string_view id) const {
    return lent_ && lent_->id == id ? &*lent_ : nullptr;
}

void Themes::update(const RunOnShow& run) {
    const auto look = run.look.lock();
    if (!look) return;
    OwnTheme theme = has(run.theme) ? open(run.theme) : OwnTheme{.set = run.set};
    if (lent_background_) theme.slots[background_slot] = lent_background_;
    *look = look_of(theme);
}

}  // namespace arcade::fruit
