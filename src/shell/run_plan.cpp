#include "shell/run_plan.hpp"

#include <nlohmann/json.hpp>

namespace arcade::shell {

std::string RunPlan::slot() const {
    return std::string(daily ? daily_slot : selection.mode().id);
}

store::KeptRun to_kept(const RunPlan& plan, Score score, const std::string& resume_point) {
    nlohmann::json data{{"mode", plan.selection.mode().id},
                        {"choices", plan.selection.choices()},
                        {"seed", plan.seed},
                        {"point", resume_point}};
    if (plan.daily) data["day"] = plan.daily->time_since_epoch().count();
    return {plan.id, std::string(plan.selection.game().id), plan.slot(), score,
            data.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)};
}

RunPlan from_kept(const store::KeptRun& kept, const game::Descriptor& game) {
    const auto data = nlohmann::json::parse(kept.data);
    const auto choices = data.at("choices").get<Choices>();
    const auto selection = Selection::named(game, data.at("mode").get<std::string>(), choices);
    if (!selection) throw std::runtime_error("a kept run names a mode or a choice that does not exist");
    RunPlan plan{.selection = *selection,
                 .seed = data.at("seed").get<std::uint64_t>(),
                 .id = kept.id,
                 .resume_point = data.at("point").get<std::string>()};
    if (plan.resume_point.empty()) throw std::runtime_error("a kept run has no point to go on from");
    if (data.contains("day")) plan.daily = store::Day(std::chrono::days(data.at("day").get<std::int32_t>()));
    return plan;
}

}  // namespace arcade::shell
