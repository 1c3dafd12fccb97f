#include "games/thunder/progress.hpp"

namespace arcade::thunder {

void tally_of(const Campaign& rules, game::Tallies& tallies) {
    const CampaignSetup& setup = rules.setup();
    const Record& record = rules.record();
    const bool is_campaign = setup.course == Course::campaign && !setup.skips_ahead;
    const bool is_finished = is_campaign && rules.act() == Act::ending;
    const bool is_rushed =
        setup.course == Course::boss_rush && !setup.skips_ahead && rules.outcome() == Outcome::won;
    const bool is_mastered =
        is_finished && setup.difficulty >= Difficulty::hard && rules.checkpoint().continues == 0;
    tallies.insert(tallies.end(), {{"kills", record.kills},
                                   {"grazes", record.grazes},
                                   {"bosses", record.bosses},
                                   {"untouched", record.untouched_stages},
                                   {reached_tally, is_campaign ? number_of(rules.checkpoint().place) : 0},
                                   {"campaigns", is_finished ? 1 : 0},
                                   {"rushes", is_rushed ? 1 : 0},
                                   {"hard-campaigns", is_mastered ? 1 : 0}});
}

std::vector<game::Achievement> achievements() {
    return {{"first-kill", "kills"},   {"hundred", "kills", 100, game::Achievement::Over::all_runs},
            {"graze", "grazes", 300},  {"untouched", "untouched"},
            {"ending", "campaigns"},   {"rush", "rushes"},
            {"hard", "hard-campaigns"}};
}

}  // namespace arcade::thunder
