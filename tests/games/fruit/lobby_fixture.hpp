#pragma once

#include <nlohmann/json.hpp>

#include "arcade/game/game.hpp"
#include "arcade/gfx/picture_codec.hpp"
#include "games/fruit/descriptor.hpp"
#include "games/fruit/lobby/lobby.hpp"
#include "support/fake_services.hpp"
#include "support/scratch_folder.hpp"

namespace arcade::fruit {

/// Its pictures are files that hold a number, and come out 60 by 40 with that number as their red.
class NumberCodec final : public gfx::PictureCodec {
public:
    gfx::Bitmap read(const std::filesystem::path& file, gfx::PictureBounds bounds) const override {
        ++reads;
        if (!std::filesystem::exists(file)) throw gfx::PictureError(gfx::PictureFault::unreadable);
        return decode(testing::read_file(file), bounds);
    }
    std::string encode(const gfx::Bitmap& bitmap) const override {
        return std::to_string(bitmap.at(0, 0).red);
    }
    gfx::Bitmap decode(std::string_view bytes, gfx::PictureBounds /*bounds*/) const override {
        if (bytes.empty()) throw gfx::PictureError(gfx::PictureFault::empty);
        if (bytes == "heic") throw gfx::PictureError(gfx::PictureFault::needs_converting);
        if (bytes == "torn") throw gfx::PictureError(gfx::PictureFault::damaged);
        ++decodes;
        gfx::Bitmap bitmap({60, 40});
        std::ranges::fill(bitmap.pixels(),
                          gfx::rgb(static_cast<std::uint32_t>(std::stoi(std::string(bytes))) << 16U));
        return bitmap;
    }
    std::filesystem::path pictures_folder() const override { return folder.path(); }

    testing::ScratchFolder folder;
    mutable int reads = 0;
    mutable int decodes = 0;
};

using Numbers = std::vector<int>;

/// The fruit's lobby over a fake shell.
struct ThemeFixture {
    explicit ThemeFixture(std::string_view language = "en") : shell(language), shelf(shell.stored) {
        relaunch();
    }
    explicit ThemeFixture(Shelf& shared) : shelf(shared) { relaunch(); }

    void relaunch() {
        shell.codec = &codec;
        shell.jobs.finish();
        while (!shell.screen_name().empty()) shell.close();
        shell.compose();
        lobby = make_lobby({shell.language, shelf, shell.jobs, shell, shell, shell, shell});
    }

    std::filesystem::path file(const std::filesystem::path& name, std::string_view bytes) const {
        std::filesystem::path path = codec.folder / name;
        std::filesystem::create_directories(path.parent_path());
        testing::write_file(path, bytes);
        return path;
    }

    std::filesystem::path picture(int number) const {
        return file(std::to_string(number) + ".png", std::to_string(number));
    }

    /// A folder of the pictures `first` to `last`.
    std::filesystem::path album(const std::filesystem::path& name, int first, int last) const {
        for (int number = first; number <= last; ++number)
            file(name / ("cat " + std::to_string(number) + ".jpg"), std::to_string(number));
        return codec.folder / name;
    }

    void begin_drop(const std::vector<std::filesystem::path>& paths) {
        if (shell.screen_name().empty() || !shell.screen().takes_drop(paths)) lobby->take_drop(paths);
    }

    void drop(const std::vector<std::filesystem::path>& paths) {
        begin_drop(paths);
        shell.settle();
    }

    void press(std::initializer_list<std::string_view> ids) {
        for (const std::string_view id : ids) {
            shell.press(id);
            shell.settle();
        }
    }

    void open_chooser() {
        lobby->open_chooser("classic", shell.choices, "theme");
        shell.settle();
    }

    void edit_chosen() {
        open_chooser();
        press({"edit-" + shell.choices.at("theme")});
    }

    [[nodiscard]] nlohmann::json detail() {
        nlohmann::json detail;
        shell.screen().describe(detail);
        return detail;
    }

    /// Opens the chooser to read them.
    [[nodiscard]] std::vector<std::string> listed_names() {
        open_chooser();
        const nlohmann::json themes = detail()["themes"];
        std::vector<std::string> names;
        for (const auto& theme : themes) names.push_back(theme["name"]);
        return names;
    }

    [[nodiscard]] Box box_of(std::string_view id) {
        const auto targets = shell.compose();
        const auto found = std::ranges::find(targets, id, &ui::Target::id);
        if (found == targets.end()) throw std::logic_error("no target " + std::string(id));
        return found->box;
    }

    /// The photo drawn last within `box`.
    [[nodiscard]] const gfx::Photo* photo_in(Box box) const {
        const gfx::Photo* found = nullptr;
        for (const gfx::Quad& quad : shell.sketchpad.list) {
            const auto* source = testing::Sketchpad::source<gfx::PhotoSource>(quad);
            const auto [x, y, width, height] = quad.place;
            const Vec2 centre =
                Vec2{static_cast<float>(2 * x + width), static_cast<float>(2 * y + height)} / 2;
            if (source != nullptr && box.contains(centre)) found = &source->photo;
        }
        return found;
    }

    /// The picture drawn on a target, or 0.
    [[nodiscard]] int number_on(std::string_view id) {
        const gfx::Photo* photo = photo_in(box_of(id));
        return photo == nullptr ? 0 : photo->bitmap().at(0, 0).red;
    }

    /// What the editor shows on the levels, up to the last that has a picture.
    [[nodiscard]] Numbers levels() {
        Numbers numbers;
        for (int level = 1; level <= 11; ++level)
            numbers.push_back(number_on("slot-" + std::to_string(level)));
        while (!numbers.empty() && numbers.back() == 0) numbers.pop_back();
        return numbers;
    }

    void draw(const game::Game& run) {
        run.view().draw(shell.sketchpad.canvas(run.simulation().field()), {shell.language});
    }

    [[nodiscard]] bool shows_held_picture(const game::Game& run) {
        return shows_picture(run, run.simulation().detail()["held"]);
    }

    [[nodiscard]] bool shows_picture(const game::Game& run, int number) {
        draw(run);
        return std::ranges::any_of(shell.sketchpad.list, [number](const gfx::Quad& quad) {
            const auto* source = testing::Sketchpad::source<gfx::PhotoSource>(quad);
            return source != nullptr && std::cmp_equal(source->photo.bitmap().at(0, 0).red, number);
        });
    }

    [[nodiscard]] RunSpec chosen_run() const {
        RunSpec spec = game::spec_for(descriptor(), "classic", shell.choices);
        lobby->complete(spec);
        return spec;
    }

    [[nodiscard]] game::Game start_run(const RunSpec& spec) const {
        auto simulation = descriptor().start(spec);
        auto view = lobby->view_of(*simulation, spec);
        return game::Game(std::move(simulation), std::move(view));
    }
    [[nodiscard]] game::Game start_run() const { return start_run(chosen_run()); }

    void take_flags(const game::FlagValues& flags) {
        RunSpec spec{.mode = "classic", .choices = shell.choices};
        lobby->take_flags(flags, spec);
        shell.choices = spec.choices;
    }

    [[nodiscard]] std::size_t stored_themes() const { return shelf.keys("theme/").size(); }

    NumberCodec codec;
    testing::FakeServices shell;
    Shelf& shelf;
    std::unique_ptr<game::Lobby> lobby;
};

}  // namespace arcade::fruit
