#include "app/reports.hpp"

#include <format>

#include <nlohmann/json.hpp>

#include "arcade/core/paths.hpp"
#include "arcade/game/replay.hpp"
#include "arcade/store/sent_file.hpp"
#include "arcade/store/store.hpp"

namespace arcade::app {
namespace {

nlohmann::json verified(const store::Recording& recording, game::Catalog catalog) {
    const RunSpec& spec = recording.run.plan.spec;
    const store::RunState& claim = recording.run.state;
    const game::Descriptor* game = game::find_by_id(catalog, spec.game);
    if (game == nullptr || !game::offers(*game, spec.mode, spec.choices))
        throw store::SentFileError(store::SentFileError::Cause::newer);
    if (spec.seats != game::spec_for(*game, spec.mode, spec.choices).seats)
        throw std::runtime_error("it has other seats");
    const auto end = game::replayed(*game, spec, recording.log, claim.ticks);
    if (end->score() != claim.score || end->ticks() != claim.ticks || end->hash() != claim.hash) {
        throw std::runtime_error(
            std::format("it claims {} points at tick {} with hash {}, but gives {} at {} with {}",
                        claim.score, claim.ticks, claim.hash, end->score(), end->ticks(), end->hash()));
    }
    nlohmann::json line{{"game", spec.game},
                        {"mode", spec.mode},
                        {"score", claim.score},
                        {"ticks", claim.ticks},
                        {"hash", claim.hash}};
    const store::RunPlan& plan = recording.run.plan;
    if (plan.kind == store::RunPlan::Kind::taken_over) line["taken_over"] = true;
    if (!plan.earns() && !game::find_by_id(game->modes, spec.mode)->is_practice) line["practice"] = true;
    return line;
}

std::vector<store::Recording> recordings_in(const std::filesystem::path& file) {
    try {
        return store::looks_sent(file) ? std::vector{store::read_sent_file(file)}
                                       : store::read_recordings(file);
    } catch (const store::SentFileError& error) {
        throw std::runtime_error(std::format("cannot read {}: {}", utf8_of(file), error.what()));
    }
}

}  // namespace

void print_scores(const std::optional<std::filesystem::path>& folder, std::ostream& output) {
    auto rows = nlohmann::json::array();
    for (const auto& [table, entries] :
         folder ? store::read_rankings(*folder) : std::vector<store::Ranking>{}) {
        for (const store::Entry& entry : entries) {
            rows.push_back({{"game", table.game},
                            {"mode", table.mode},
                            {"options", table.options},
                            {"score", entry.score},
                            {"name", entry.name},
                            {"date", entry.date}});
        }
    }
    output << rows.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) << '\n';
}

void verify_runs(const std::filesystem::path& file, game::Catalog catalog, std::ostream& output) {
    const std::vector<store::Recording> recordings = recordings_in(file);
    if (recordings.empty()) throw std::runtime_error(std::format("{} holds no recorded run", utf8_of(file)));
    for (const store::Recording& recording : recordings) {
        try {
            output << verified(recording, catalog) << '\n' << std::flush;
        } catch (const std::exception& error) {
            const RunSpec& spec = recording.run.plan.spec;
            throw std::runtime_error(
                std::format("a run of {} {} does not hold: {}", spec.game, spec.mode, error.what()));
        }
    }
}

}  // namespace arcade::app
