#pragma once

#include <variant>

#include "store/saves.hpp"

namespace arcade::store {

/// Any change but a run's save.
struct Edit {
    enum class Of : std::uint8_t { runs, settings, shelf };

    Edit(Of what, Work change) : of(what), work(std::make_shared<const Work>(std::move(change))) {}

    Of of;
    std::shared_ptr<const Work> work;  ///< Shared by copies of a backlog, since it may own pictures.
};

using Change = std::variant<Saves, Edit>;

/// Changes yet to be made, in order. Saves of a run merge unless another change to runs comes between.
class Backlog {
public:
    void add(Change change);
    void append(Backlog later);
    [[nodiscard]] bool empty() const { return changes_.empty(); }

    /// Takes out the changes to the shelf, which depend on no others.
    [[nodiscard]] Backlog take_shelf();

    void apply(Session& session) const;

private:
    std::vector<Change> changes_;
};

}  // namespace arcade::store
