#include "shell/replays/challenge.hpp"

#include "support/rig.hpp"
#include "support/scratch_folder.hpp"

namespace arcade::testing {
namespace {

struct Codes {
    [[nodiscard]] auto read(std::string_view code) { return shell::read_challenge(code, rig.parts.games); }

    void require_round_trip(const shell::Challenge& challenge) {
        const std::string code = shell::code_of(challenge, games::catalog());
        CAPTURE(code);
        const auto back = read(code);
        REQUIRE(back);
        REQUIRE(&back->selection.mode() == &challenge.selection.mode());
        REQUIRE(back->selection.choices() == challenge.selection.choices());
        REQUIRE((back->seed == challenge.seed && back->score == challenge.score));
    }

    ScratchFolder folder;
    Rig rig{folder.path()};
};

const shell::Challenge& sample() {
    static const shell::Challenge challenge{
        *shell::Selection::named(games::catalog().back(), "campaign", {{"difficulty", "hard"}}), 0x2108'8421,
        100'001};
    return challenge;
}

}  // namespace

TEST_CASE_METHOD(Codes, "A code holds the game, mode, seed, score and every value of every option") {
    Random random(2);
    for (const auto [game, mode] : all_modes()) {
        for (const std::uint64_t seed : {std::uint64_t{0}, std::uint64_t{31}, std::uint64_t{UINT64_MAX}})
            require_round_trip({{*game, *mode}, seed, static_cast<Score>(seed >> 1U)});
        for (const game::Option& option : mode->options) {
            std::vector<std::string> values = rig.parts.games.host_of(*game).lobby().values_of(option.id);
            values.insert(values.end(), option.values.begin(), option.values.end());
            if (option.values.front() == "1" && !option.open_with_icon.empty()) values.emplace_back("27");
            for (const std::string& value : values)
                require_round_trip({shell::Selection(*game, *mode).with({{std::string(option.id), value}}),
                                    random.next() >> 34U, random.below(1'000'000)});
        }
    }
}

TEST_CASE_METHOD(Codes, "Letter case, spaces, dashes, look-alikes and a link around it make no difference") {
    const std::string code = shell::code_of(sample(), games::catalog());
    REQUIRE((code.contains('0') && code.contains('1')));
    CHECK(code.size() <= 24);
    const auto retyped = [&](const std::map<char, std::string>& changes) {
        std::string text;
        for (const char letter : code)
            text += changes.contains(letter) ? changes.at(letter)
                                             : std::string(1, static_cast<char>(std::tolower(letter)));
        return text;
    };
    for (const std::string& text :
         {retyped({{'-', ""}}), retyped({{'-', " \t"}, {'0', "O"}, {'1', "l"}}),
          retyped({{'-', "—"}, {'0', "ｏ"}, {'1', "I"}}), " " + code + "\r\n", "“" + code + "\u200b”.",
          "https://example.org/a5/?lang=en&challenge=" + code + "#top"}) {
        CAPTURE(text);
        CHECK(read(text).transform([](const shell::Challenge& back) { return back.seed; }) == sample().seed);
    }
}

TEST_CASE_METHOD(Codes, "A code with a letter wrong, missing, doubled or swapped is refused") {
    for (const auto [game, mode] : all_modes()) {
        std::string code = shell::code_of({{*game, *mode}, 987'654'321, 4200}, games::catalog());
        std::erase(code, '-');
        std::vector<std::string> slips;
        for (std::size_t at = 0; at < code.size(); ++at) {
            slips.push_back(std::string(code).erase(at, 1));
            slips.push_back(std::string(code).insert(at, 1, code[at]));
            for (const char letter : std::string_view("0123456789ABCDEFGHJKMNPQRSTVWXYZ?"))
                slips.push_back(std::string(code).replace(at, 1, 1, letter));
            if (at > 0) slips.push_back(std::string(code).replace(at - 1, 2, {code[at], code[at - 1]}));
        }
        std::erase(slips, code);
        std::erase_if(slips, [&](const std::string& slip) { return !read(slip); });
        CAPTURE(slips);
        CHECK(slips.empty());
    }
}

TEST_CASE_METHOD(Codes, "A code for a set that is not here says so") {
    const auto selection = shell::Selection::named(*game::find_by_id(games::catalog(), "brick"), "levels",
                                                   {{"set", "00ff00ff00ff00ff"}});
    CHECK(read(shell::code_of({*selection, 1, 1}, games::catalog())).error_or({}) ==
          shell::ChallengeFault::levels_missing);
}

}  // namespace arcade::testing
