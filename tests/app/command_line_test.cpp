#include <format>

#include "arcade/games/catalog.hpp"
#include "installation.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

std::string first_game() {
    return std::string(games::catalog().front().id);
}

void check_refusal(const Exit& exit, int status, const Words& mentions) {
    INFO(exit.errors);
    CHECK(exit.status == status);
    CHECK(exit.output.empty());
    CHECK(std::ranges::count(exit.errors, '\n') == 1);
    for (const std::string& mention : mentions) CHECK(exit.errors.find(mention) != std::string::npos);
}

/// The notice on the first screen of a launch that must be able to play.
std::string notice_at_launch(const Installation& installation) {
    Session session(installation, {"--game", first_game()});
    session.say("tick 5");
    const nlohmann::json state = session.state();
    CHECK(state["tick"] == 5);
    CHECK(session.finish().status == 0);
    return state["notice"].is_null() ? "" : state["notice"];
}

}  // namespace

TEST_CASE_METHOD(Installation, "--help, --version and --scores need no display and make no files") {
    for (const auto& [flag, mention] :
         {std::pair{"--help", "--game"}, {"--version", "Arcade Five"}, {"--scores", "[]"}}) {
        const Exit exit = run({flag});
        CHECK(exit.status == 0);
        CHECK(exit.output.find(mention) != std::string::npos);
    }
    CHECK_FALSE(std::filesystem::exists(data));
}

TEST_CASE_METHOD(Installation,
                 "A wrong flag or value exits 2 with one line that names it and the valid values") {
    const auto [flags, mentions] = GENERATE(table<Words, Words>({
        {{"--gmae"}, {"--gmae", "--game"}},
        {{"stray"}, {"stray", "--game"}},
        {{"two\nlines"}, {"two", "--game"}},
        {{"--game"}, {"--game", first_game()}},
        {{"--game", "pong"}, {"--game", "pong", first_game()}},
        {{"--game", first_game(), "--mode", "x\ny"}, {"--mode", "classic"}},
        {{"--game", first_game(), "--difficulty", "silly"}, {"--difficulty"}},
        {{"--mode", "classic"}, {"--mode", "--game"}},
        {{"--seed", "-1"}, {"--seed", "-1", "from 0"}},
        {{"--seed", "18446744073709551616"}, {"--seed", "from 0"}},
        {{"--lang", "fr"}, {"--lang", "fr", "zh-Hant"}},
        {{"--window", "800"}, {"--window", "WIDTHxHEIGHT"}},
        {{"--window", "479x800"}, {"--window", "480"}},
        {{"--window", "800x99999999999"}, {"--window", "8192"}},
        {{"--script"}, {"--script", "standard input"}},
        {{"--data-dir", ""}, {"--data-dir"}},
    }));
    check_refusal(run(flags), 2, mentions);
}

TEST_CASE_METHOD(Installation, "No display, or a script that cannot be read, exits 1 with the cause") {
    check_refusal(run({}), 1, {"display"});
    check_refusal(run({"--script", "missing.txt"}), 1, {"missing.txt", "No such file"});
    check_refusal(run({"--script", folder.path().string()}), 1, {"directory"});
    check_refusal(run_script("screenshot missing/a.png"), 1, {"missing/a.png"});
}

TEST_CASE_METHOD(Installation, "Flags start every mode and difficulty of every game at once") {
    const game::Descriptor& game = games::catalog()[GENERATE(range(std::size_t{0}, games::catalog().size()))];
    const std::string id(game.id);
    CHECK(Session(*this, {"--game", id}).state()["mode"] == game.flag_mode);
    for (const game::Mode& mode : game.modes) {
        const nlohmann::json state = Session(*this, {"--game", id, "--mode", std::string(mode.id)}).state();
        CHECK((state["screen"] == "playing" && state["game"] == id && state["mode"] == mode.id));
        const auto difficulty = std::ranges::find(mode.options, "difficulty", &game::Option::id);
        if (difficulty == mode.options.end()) continue;
        CHECK(state["options"]["difficulty"] == "normal");
        for (const std::string_view value : difficulty->values) {
            Session session(
                *this, {"--game", id, "--mode", std::string(mode.id), "--difficulty", std::string(value)});
            CHECK(session.state()["options"]["difficulty"] == value);
        }
    }
}

TEST_CASE_METHOD(Installation, "--window and --lang hold for one launch") {
    const auto quit_button = [](const nlohmann::json& state) { return button_box(state, "quit"); };
    const nlohmann::json usual = Session(*this).state();
    const nlohmann::json asked = Session(*this, {"--window", "600X960", "--lang", "ZH-hant"}).state();
    CHECK(asked["language"] == "zh-Hant");
    CHECK((quit_button(asked).right() <= 600 && quit_button(asked).bottom() > 720));
    CHECK(Session(*this).state() == usual);
}

TEST_CASE_METHOD(Installation, "A locale with a decimal comma makes no difference") {
    const std::string locales = folder.path().string();
    REQUIRE(Process({"localedef", "-i", "de_DE", "-f", "ISO-8859-1", locales + "/de_DE"}).finish().status ==
            0);
    const auto play_in = [&](const std::string& locale) {
        data = folder / ("data " + locale);
        Process program(command({"--game", "fruit", "--tilt", "--seed", "1", "--script", "-"}),
                        {{"LOCPATH", locales}, {"LC_ALL", locale}});
        program.write(
            std::format("tilt 2.5\nkey press Space\ntick 90\nstate\nscreenshot {}/shot.png\n", locales));
        const Exit exit = program.finish();
        REQUIRE(exit.status == 0);
        return exit.output + read_file(folder / "shot.png");
    };
    CHECK((play_in("de_DE") == play_in("C")));
}

TEST_CASE_METHOD(Installation, "The language follows the system's locale") {
    const auto [locale, language] = GENERATE(table<std::string, std::string>(
        {{"zh_CN.UTF-8", "zh-Hans"}, {"zh_TW.UTF-8", "zh-Hant"}, {"de_DE.UTF-8", "en"}}));
    Process program(command({"--script", "-"}), {{"LANG", locale}});
    program.write("pad axis leftx 0.5\nstate\n");
    CHECK(nlohmann::json::parse(program.read_line())["language"] == language);
}

TEST_CASE_METHOD(Installation, "Without --data-dir, the data file is in the player's own folder") {
    CHECK(Process({executable.string(), "--script", "-"}, {{"XDG_DATA_HOME", folder.path().string()}})
              .finish()
              .status == 0);
    CHECK(std::filesystem::exists(folder / "arcade5/arcade5.db"));
}

TEST_CASE_METHOD(Installation, "A data folder that cannot be written plays on and says so") {
    write_file(folder / "file", "");
    data = folder / "file/data";
    CHECK(notice_at_launch(*this).starts_with("Could not save"));
}

TEST_CASE_METHOD(Installation, "A damaged data file is kept under another name, and the player is told") {
    CHECK(notice_at_launch(*this).empty());
    const std::string sound = read_file(data / "arcade5.db");
    const std::string damaged =
        GENERATE(false, true) ? sound.substr(0, sound.size() / 3) : "not a database at all";
    write_file(data / "arcade5.db", damaged);
    check_refusal(run({"--scores"}), 1, {"arcade5.db"});

    CHECK(notice_at_launch(*this).find("arcade5.damaged-1.db") != std::string::npos);
    CHECK((read_file(data / "arcade5.damaged-1.db") == damaged));
    CHECK(notice_at_launch(*this).empty());
}

TEST_CASE_METHOD(Installation, "A data file from a newer version is left untouched, and the player is told") {
    constexpr std::size_t user_version_low_byte = 63;
    CHECK(notice_at_launch(*this).empty());
    std::string newer = read_file(data / "arcade5.db");
    newer.at(user_version_low_byte) = 99;
    write_file(data / "arcade5.db", newer);
    CHECK(notice_at_launch(*this).find("newer version") != std::string::npos);
    CHECK((read_file(data / "arcade5.db") == newer));
}

TEST_CASE_METHOD(Installation, "A script means the same however an editor saved it") {
    const Words flags{"--seed", "1"};
    const Exit plain = run_script("key press Return\npad down a\ntick 9\nstate\n", flags);
    REQUIRE(nlohmann::json::parse(plain.output)["tick"] == 9);
    for (const char* script : {"key press Return\r\npad down a\r\ntick 9\r\nstate\r\n",
                               "key press Return\rpad down a\rtick 9\rstate",
                               "\xEF\xBB\xBFkey press Return\npad down a\ntick 9\nstate\n",
                               "\n# A comment.\n  key\tpress  Return \n \t\npad down a\n\ntick 9\nstate\n\n",
                               "KEY PRESS RETURN\nPAD DOWN A\nTICK 9\nSTATE\n"}) {
        INFO(script);
        CHECK(run_script(script, flags).output == plain.output);
    }
}

TEST_CASE_METHOD(Installation,
                 "A bad script line does nothing, and exits 2 with its number and what is wrong") {
    const auto [line, mention] = GENERATE(table<std::string, std::string>({
        {"jump", "tick, "},
        {"tick", "count"},
        {"tick -1", "-1"},
        {"tick 1.5", "1.5"},
        {"state now", "now"},
        {"key press Lfet", "Lfet"},
        {"mouse move 1,5 2", "1,5"},
        {"mouse move nan 2", "nan"},
        {"pad down z", "pad button"},
        {"pad axis leftx 2", "-1 to 1"},
        {"text \xff", "UTF-8"},
        {std::string("t\0i\0", 4), "UTF-8"},
    }));
    check_refusal(run_script("tick 1\r\n\r\n" + line + "\nstate\n"), 2, {"line 3", mention});
}

TEST_CASE_METHOD(Installation, "Quit ends a script") {
    const Vec2 quit = button_box(Session(*this).state(), "quit").centre();
    const Exit exit =
        run_script(std::format("mouse down {0} {1}\nmouse up {0} {1}\nstate\n", quit.x, quit.y));
    CHECK(exit.status == 0);
    CHECK(exit.output.empty());
}

}  // namespace arcade::testing
