#include "real_cabinet.hpp"

namespace arcade::testing {
namespace {

const std::filesystem::path released_files = ARCADE_RELEASED_FILES;

struct Upgraded : RealCabinet {
    Upgraded() {
        std::filesystem::copy_file(released_files / "format-1.db", folder() / "released.db");
        std::filesystem::rename(folder() / "released.db", folder() / "arcade5.db");
        relaunch_without_closing();
    }

    nlohmann::json expected = nlohmann::json::parse(read_file(released_files / "format-1.json"));
};

/// The released program moved a pile by a hair on taking it up, so places are alike to within a unit.
void require_alike(const nlohmann::json& got, const nlohmann::json& expected) {
    CAPTURE(got, expected);
    if (expected.is_number_float()) {
        REQUIRE(got.get<double>() == Approx(expected.get<double>()).margin(1));
    } else if (expected.is_object()) {
        for (const auto& [key, value] : expected.items()) require_alike(got.at(key), value);
    } else if (expected.is_array()) {
        REQUIRE(got.size() == expected.size());
        for (std::size_t index = 0; index < got.size(); ++index) require_alike(got[index], expected[index]);
    } else {
        REQUIRE(got == expected);
    }
}

}  // namespace

TEST_CASE_METHOD(
    Upgraded,
    "Each kept run of format 1 comes back as it did, stays one entry, and from then on continues exactly") {
    const std::string game = GENERATE("fruit", "snake", "brick", "thunder");
    const nlohmann::json& kept = expected["kept"][game];
    CHECK(state()["notice"].is_null());
    click(has_button(state(), "continue-" + game) ? "continue-" + game : "continue");
    require_alike(state(), kept);
    tick(50);
    const nlohmann::json left = state();
    relaunch();
    click("continue");
    CHECK(state()["hash"] == left["hash"]);
    CHECK(store().kept_runs().size() == 4);
    for (const store::Table& table : store().tables_of(game)) {
        if (kept["mode"] == table.mode)
            CHECK(store().recent_scores(table, 10) == std::vector<Score>{left["score"]});
    }
}

TEST_CASE_METHOD(Upgraded, "The results of a run from format 1 count the kills that it had stored") {
    click("continue-thunder");
    dawdle();
    CHECK(std::stoi(detail()["figures"]["Shot down"].get<std::string>()) >= 58);
}

TEST_CASE_METHOD(Upgraded, "The theme, the set and the awards of format 1 are there") {
    click("achievements");
    CHECK(detail()["fruit"]["first-merge"][0] == 1);
    CHECK(detail()["brick"]["breakthrough"][0] == 1);
    click_through({"back", "fruit", "theme"});
    tick(ticks_per_second);
    CHECK(shows_text("tmpeyu6w9w8"));
    relaunch();
    click_through({"brick", "play"});
    CHECK(state()["options"]["set"] == "71a117294e3d1bce");
    CHECK(state()["notice"].is_null());
}

}  // namespace arcade::testing
