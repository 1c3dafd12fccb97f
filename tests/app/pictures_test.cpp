#include <format>

#include "games/fruit/rules/dropper.hpp"
#include "player.hpp"
#include "support/catch.hpp"
#include "support/sample_pictures.hpp"

namespace arcade::testing {
namespace {

/// The window's pixels at one moment.
class WindowPixels {
public:
    static constexpr std::size_t width = 1280;

    WindowPixels(Session& session, const std::filesystem::path& folder) {
        session.say("tick 30\nscreenshot {}", (folder / "window.png").string());
        state = session.state();
        magick(std::format("'{0}/window.png' -depth 8 'rgb:{0}/window.rgb'", folder.string()));
        bytes_ = read_file(folder / "window.rgb");
    }

    [[nodiscard]] gfx::Color at(Vec2 point) const {
        const std::size_t start =
            3 * (static_cast<std::size_t>(point.y) * width + static_cast<std::size_t>(point.x));
        const auto byte = [&](std::size_t offset) {
            return static_cast<std::uint8_t>(bytes_.at(start + offset));
        };
        return {byte(2), byte(1), byte(0), 255};
    }

    /// Looks `reach` from `centre` into each quarter. A clear one must not show the black that its file
    /// holds.
    void check_quarters(Vec2 centre, Vec2 reach, const Quarters& quarters) const {
        for (std::size_t index = 0; index < quarters.size(); ++index) {
            const gfx::Color found =
                at(centre + Vec2{index % 2 == 0 ? -reach.x : reach.x, index < 2 ? -reach.y : reach.y});
            CAPTURE(index, +found.red, +found.green, +found.blue);
            CHECK(
                (quarters[index].alpha == 0 ? !is_like(found, gfx::black) : is_like(found, quarters[index])));
        }
    }

    nlohmann::json state;

private:
    std::string bytes_;
};

Words in_fruit(Words flags = {}) {
    flags.insert(flags.end(), {"--game", "fruit", "--window", "1280x720", "--seed", "1"});
    return flags;
}

/// Five copies, for all the levels that can be dropped.
std::filesystem::path album_of(const SamplePicture& sample, const std::filesystem::path& folder) {
    std::filesystem::create_directory(folder);
    const std::filesystem::path first = sample.make_in(folder);
    for (const char* copy : {"2", "3", "4", "5"}) std::filesystem::copy_file(first, folder / copy);
    return folder;
}

void check_held_fruit(Session& session, const std::filesystem::path& folder) {
    const WindowPixels window(session, folder);
    const nlohmann::json& detail = window.state.at("detail");
    window.check_quarters(in_field(window.state, {detail.at("held_x").get<float>() / fruit::crate.width,
                                                  fruit::hanging_height / fruit::crate.height}),
                          {4, 4}, in_colour);
}

const SamplePicture sideways_photo{"1.jpg", "-rotate 270 jpg", in_colour, 6};

}  // namespace

TEST_CASE_METHOD(Installation,
                 "Every kind of picture that is dropped reaches the screen upright and in its colours",
                 "[pictures]") {
    const std::vector<SamplePicture> samples = sample_pictures();
    Session session(*this, {"--window", "1280x720"});
    for (std::size_t first = 0; first < samples.size(); first += 11) {
        const auto batch =
            std::span(samples).subspan(first, std::min<std::size_t>(11, samples.size() - first));
        for (const SamplePicture& sample : batch)
            session.say("drop {}", sample.make_in(folder.path()).string());
        const WindowPixels window(session, folder.path());
        CHECK(window.state.at("notice") == nullptr);
        for (std::size_t index = 0; index < batch.size(); ++index) {
            CAPTURE(batch[index].name);
            window.check_quarters(button_box(window.state, std::format("slot-{}", index + 1)).centre(),
                                  {10, 10}, batch[index].quarters);
        }
        session.say("key press Escape\ntick 30");
    }
}

TEST_CASE_METHOD(Installation, "A folder named by --theme is on the fruit", "[pictures]") {
    Session session(*this, in_fruit({"--theme", album_of(sideways_photo, folder / "照片").string()}));
    check_held_fruit(session, folder.path());
}

TEST_CASE_METHOD(Installation, "A picture named by --background is behind the fruit", "[pictures]") {
    Session session(*this, in_fruit({"--background", sideways_photo.make_in(folder.path()).string()}));
    const WindowPixels window(session, folder.path());
    // The view may dim it, so that the fruit stand out.
    const gfx::Color red = window.at(in_field(window.state, {0.25F, 0.35F}));
    const gfx::Color blue = window.at(in_field(window.state, {0.25F, 0.75F}));
    CHECK(red.red > red.blue + 60);
    CHECK(blue.blue > blue.red + 60);
}

TEST_CASE_METHOD(Installation, "A theme played from its editor is the one offered in the next launch",
                 "[pictures]") {
    Session first(*this);
    first.say("drop {}\ntick 20", album_of(sideways_photo, folder / "cats").string());
    Player(first, Device::mouse, "fruit").choose("finish");
    const nlohmann::json theme = first.state()["options"]["theme"];
    REQUIRE(theme != "fruit");
    first.finish();
    Session second(*this);
    second.say("key press Return\nkey press Return");
    CHECK(second.state()["options"]["theme"] == theme);
}

TEST_CASE_METHOD(Installation, "A dropped folder is a theme in the next launch, with its originals gone",
                 "[pictures]") {
    const std::filesystem::path album = album_of(sideways_photo, folder / "cats");
    CHECK(run_script("drop " + album.string(), in_fruit()).status == 0);
    std::filesystem::remove_all(album);
    Session session(*this, in_fruit({"--theme", "cats"}));
    check_held_fruit(session, folder.path());
}

TEST_CASE_METHOD(Installation, "A picture that is cut off is named, in a notice or on exit", "[pictures]") {
    const std::filesystem::path file = sideways_photo.make_in(folder.path());
    std::filesystem::resize_file(file, std::filesystem::file_size(file) - 40);
    Session session(*this, in_fruit());
    session.say("drop {}", file.string());
    CHECK(session.state().at("notice") == "1.jpg: the picture is cut off or damaged.");

    const Exit exit = run_script("", in_fruit({"--background", file.string()}));
    CHECK(exit.status == 1);
    CHECK(exit.errors.find("1.jpg: the picture is cut off") != std::string::npos);
    CHECK(run_script("", in_fruit({"--theme", "cars"})).status == 2);
}

}  // namespace arcade::testing
