#include "games/fruit/lobby/wardrobe.hpp"

namespace arcade::fruit {
namespace {

constexpr std::string_view lent_id = "launch";

}  // namespace

bool Wardrobe::has(std::string_view id) const {
    return find_set(id) || library_.find(id) != nullptr || (lent_ && id == lent_id);
}

std::string Wardrobe::name_of(std::string_view id) const {
    if (const ThemeRecord* record = library_.find(id)) return record->name;
    if (lent_ && id == lent_id) return lent_->name;
    return services_.language()(std::string("theme.").append(set_of(id).id));
}

PictureSet Wardrobe::set_of(std::string_view id) const {
    const ThemeRecord* record = library_.find(id);
    return record != nullptr ? record->set : find_set(id).value_or(picture_sets.front());
}

std::string Wardrobe::lend(OwnTheme theme) {
    theme.id = lent_id;
    return lent_.emplace(std::move(theme)).id;
}

void Wardrobe::fetch(const std::string& id, std::function<void(const OwnTheme&)> fetched) {
    if (lent_ && id == lent_id) return fetched(*lent_);
    const ThemeRecord* record = library_.find(id);
    if (record == nullptr) return fetched({.set = set_of(id)});
    if (held_.id == id) return fetched(held_);
    preparing_ = id;
    library_.load(*record, Library::Detail::full, [this, fetched = std::move(fetched)](OwnTheme theme) {
        // What is held by now under the same id may have been edited since.
        if (held_.id != theme.id) held_ = std::move(theme);
        fetched(held_);
    });
}

OwnTheme Wardrobe::wait_for(const std::string& id) {
    std::optional<OwnTheme> result;
    fetch(id, [&result](const OwnTheme& theme) { result = theme; });
    while (!result) services_.jobs().finish();
    return *result;
}

void Wardrobe::prepare(const std::string& id) {
    if (preparing_ != id) fetch(id, [](const OwnTheme& /*theme*/) {});
}

std::shared_ptr<const Theme> Wardrobe::dress_run(const std::string& id) {
    auto look = std::make_shared<Theme>(run_look_of(wait_for(id)));
    run_look_ = look;
    return look;
}

void Wardrobe::choose(const std::string& id) {
    services_.choose({}, {{"theme", id}});
    fetch(id, [this](const OwnTheme& theme) { redress_run(theme); });
}

void Wardrobe::choose(const OwnTheme& theme) {
    held_ = theme;
    services_.choose({}, {{"theme", theme.id}});
    redress_run(theme);
}

Theme Wardrobe::look_of(const OwnTheme& theme) const {
    Theme look = fruit::look_of(theme);
    look.is_surprise_revealed =
        !theme.set.surprise_tally.empty() && services_.best(theme.set.surprise_tally) > 0;
    return look;
}

void Wardrobe::redress_run(const OwnTheme& theme) {
    if (const auto look = run_look_.lock()) *look = run_look_of(theme);
}

Theme Wardrobe::run_look_of(OwnTheme theme) const {
    if (lent_background_) theme.slots[background_slot] = lent_background_;
    return look_of(theme);
}

}  // namespace arcade::fruit
