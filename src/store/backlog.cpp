#include "store/backlog.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace arcade::store {

void Backlog::add(Change change) {
    if (auto* next = std::get_if<Saves>(&change)) {
        auto latest_first = changes_ | std::views::reverse;
        const auto last = std::ranges::find_if(latest_first, [](const Change& earlier) {
            const auto* edit = std::get_if<Edit>(&earlier);
            return edit == nullptr || edit->of == Edit::Of::runs;
        });
        auto* saves = last == latest_first.end() ? nullptr : std::get_if<Saves>(&*last);
        if (saves != nullptr && saves->is_followed_by(*next)) return saves->append(std::move(*next));
    }
    changes_.push_back(std::move(change));
}

void Backlog::append(Backlog later) {
    for (Change& change : later.changes_) add(std::move(change));
}

Backlog Backlog::take_shelf() {
    Backlog shelf;
    for (Change& change : std::exchange(changes_, {})) {
        const auto* edit = std::get_if<Edit>(&change);
        (edit != nullptr && edit->of == Edit::Of::shelf ? shelf.changes_ : changes_)
            .push_back(std::move(change));
    }
    return shelf;
}

void Backlog::apply(Session& session) const {
    for (const Change& change : changes_) {
        if (const auto* saves = std::get_if<Saves>(&change)) saves->write(session);
        if (const auto* edit = std::get_if<Edit>(&change)) (*edit->work)(session);
    }
}

}  // namespace arcade::store
