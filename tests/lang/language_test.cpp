#include "arcade/lang/language.hpp"

#include <limits>
#include <set>
#include <stdexcept>

#include <nlohmann/json.hpp>

#include "arcade/assets/assets.hpp"
#include "support/catch.hpp"

namespace arcade::lang {
namespace {

/// Each key, followed by the braces in its phrase.
std::set<std::string> outline_of(const Language& language) {
    std::set<std::string> outline;
    for (const auto& [key, phrase] : language.phrases()) {
        std::string line = key;
        std::ranges::copy_if(phrase, std::back_inserter(line), [](char c) { return c == '{' || c == '}'; });
        outline.insert(line);
    }
    return outline;
}

TEST_CASE("Every language has the same keys, with the same places for a value") {
    const auto english = outline_of(Language("en"));
    REQUIRE_FALSE(english.empty());
    for (const std::string_view code : codes) {
        std::vector<std::string> unmatched;
        std::ranges::set_symmetric_difference(english, outline_of(Language(code)),
                                              std::back_inserter(unmatched));
        CAPTURE(code, unmatched);
        CHECK(unmatched.empty());
    }
}

TEST_CASE("No key is given twice, in one file or in two") {
    using Json = nlohmann::json;
    for (const std::string_view code : codes) {
        std::set<std::string> keys;
        for (const assets::File& file : assets::under("lang/" + std::string(code) + "/")) {
            const auto note_key = [&](int, Json::parse_event_t event, const Json& parsed) {
                if (event == Json::parse_event_t::key && !keys.insert(parsed.get<std::string>()).second) {
                    FAIL_CHECK(file.name << " repeats " << parsed);
                }
                return true;
            };
            CHECK(Json::parse(file.bytes, note_key).is_object());
        }
    }
}

TEST_CASE("No phrase is empty, and one with a place takes any value as it is") {
    for (const std::string_view code : codes) {
        const Language language(code);
        for (const auto& [key, phrase] : language.phrases()) {
            const std::string name = key;
            CAPTURE(code, name);
            CHECK_FALSE(phrase.empty());
            if (phrase.find('{') == std::string::npos) continue;
            CHECK(language(key, "{0}%s").find("{0}%s") == phrase.find("{}"));
        }
    }
}

TEST_CASE("Each language has its own words, and a missing phrase throws") {
    CHECK(Language("en")("app.name") == "Arcade Five");
    CHECK(Language("zh-Hans")("app.name") == "五合一街机");
    CHECK(Language("zh-Hant")("app.name") == "五合一街機");
    CHECK_THROWS_AS(Language("en")("app"), std::logic_error);
}

TEST_CASE("The first locale that we can serve decides the language") {
    const auto chosen = [](const std::vector<std::string>& locales) { return code_for(locales); };
    for (const char* locale : {"zh", "zh_CN", "zh_SG", "zh-Hans-HK"}) CHECK(chosen({locale}) == "zh-Hans");
    for (const char* locale : {"zh_TW", "zh_HK", "zh_MO", "zh-Hant-CN"}) CHECK(chosen({locale}) == "zh-Hant");
    CHECK(chosen({}) == "en");
    CHECK(chosen({"fr_FR", "pt_MO"}) == "en");
    CHECK(chosen({"fr", "zh_TW", "en"}) == "zh-Hant");
    CHECK(chosen({"en_HK", "zh_HK"}) == "en");
}

TEST_CASE("Numbers are grouped in threes and never wrap") {
    CHECK(number(0) == "0");
    CHECK(number(999) == "999");
    CHECK(number(1000) == "1,000");
    CHECK(number(-123'456) == "-123,456");
    CHECK(number(2'147'483'648) == "2,147,483,648");
    CHECK(number(std::numeric_limits<std::int64_t>::max()) == "9,223,372,036,854,775,807");
    CHECK(number(std::numeric_limits<std::int64_t>::min()) == "-9,223,372,036,854,775,808");
}

TEST_CASE("A duration counts whole minutes and seconds") {
    CHECK(duration(59) == "0:00");
    CHECK(duration(7500) == "2:05");
    CHECK(duration(360'000) == "100:00");
}

}  // namespace
}  // namespace arcade::lang
