#include <csignal>
#include <cstring>

#include "arcade/assets/assets.hpp"
#include "arcade/games/catalog.hpp"
#include "arcade/store/store.hpp"
#include "installation.hpp"
#include "support/catch.hpp"

namespace arcade::testing {
namespace {

constexpr std::size_t frame_bytes = 4;
constexpr std::size_t second_bytes = 44100 * frame_bytes;

Environment recording_to(const std::filesystem::path& file, int ms_between_buffers) {
    return {{"SDL_VIDEODRIVER", "dummy"},
            {"SDL_RENDER_DRIVER", "software"},
            {"SDL_AUDIODRIVER", "disk"},
            {"SDL_DISKAUDIOFILE", file.string()},
            {"SDL_DISKAUDIODELAY", std::to_string(ms_between_buffers)}};
}

int peak_of(std::string_view recording) {
    std::vector<std::int16_t> samples(recording.size() / 2);
    std::memcpy(samples.data(), recording.data(), samples.size() * 2);
    const auto [least, most] = std::ranges::minmax(samples);
    return std::max<int>(-least, most);
}

/// The last page of an Ogg file says how many frames there are.
std::size_t decoded_bytes(const assets::File& track) {
    constexpr std::size_t granule_offset = 6;
    std::uint64_t frames = 0;
    std::memcpy(&frames, track.bytes.substr(track.bytes.rfind("OggS") + granule_offset).data(),
                sizeof frames);
    return frames * frame_bytes;
}

}  // namespace

TEST_CASE_METHOD(Installation, "The music comes round again on the very sample, with no gap") {
    Process program(command({"--window", "480x480"}), recording_to("/dev/stdout", 0));
    // Past the silence before the music starts, and its fading in.
    REQUIRE(eventually([&] { return peak_of(program.read(second_bytes)) > 0; }));
    std::ignore = program.read(second_bytes);

    const std::string loop = program.read(decoded_bytes(assets::get("audio/music/", "menu")));
    CHECK(loop.starts_with(program.read(second_bytes)));
    CHECK(loop.find(std::string(second_bytes / 200, '\0')) == std::string::npos);
    CHECK(program.stop(SIGTERM).status == 0);
}

TEST_CASE_METHOD(Installation, "The mixed sound of real play at full volume is heard and does not clip") {
    constexpr int real_time_ms = 11;
    for (const char* volume : {"music_volume", "effects_volume"}) store::Store(data).set(volume, "10");
    std::map<std::filesystem::path, Process> programs;
    for (const game::Descriptor& game : games::catalog()) {
        programs.try_emplace(
            folder / game.id,
            command({"--game", std::string(game.id), "--autoplay", "--seed", "1", "--window", "480x480"}),
            recording_to(folder / game.id, real_time_ms));
    }
    for (auto& [file, program] : programs) {
        INFO(file);
        REQUIRE(eventually([&recording = file] {
            return std::filesystem::exists(recording) &&
                   std::filesystem::file_size(recording) > 6 * second_bytes;
        }));
        CHECK(program.stop(SIGTERM).status == 0);
        const int peak = peak_of(read_file(file));
        CHECK(peak > 3000);
        CHECK(peak < INT16_MAX);
    }
}

}  // namespace arcade::testing
