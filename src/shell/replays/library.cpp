#include "shell/replays/library.hpp"

#include <format>

#include <nlohmann/json.hpp>
#include <utf8.h>

#include "arcade/core/paths.hpp"
#include "arcade/store/sent_file.hpp"
#include "arcade/ui/layout.hpp"
#include "shell/parts/text_field.hpp"

namespace arcade::shell {
namespace {

using Cause = store::SentFileError::Cause;

constexpr float keepsake_side = 320;
constexpr std::size_t longest_received_name = 16;

/// By `Cause`.
constexpr auto refusals =
    std::to_array<std::string_view>({"sent.unreadable", "sent.too-large", "sent.foreign", "sent.cut-off",
                                     "sent.altered", "sent.newer", "sent.too-long"});

}  // namespace

std::string Watchable::title(const lang::Language& language) const {
    const std::string words = with_kind(host->describe(selection), selection, recording.run.plan, language);
    return recording.name.empty() ? words : words + " · " + recording.name;
}

std::optional<Watchable> ReplayLibrary::find(Id run) {
    auto recording = needs_.store.recording(run);
    auto found = recording ? watchable(std::move(*recording)) : std::nullopt;
    if (!found) needs_.files.feedback.notify("notice.not-recorded");
    return found;
}

std::optional<Watchable> ReplayLibrary::find(const Run& run) {
    keep_keepsake(run);
    if (!run.is_autoplay()) return find(run.id());
    store::Recording recording = run.unstored_recording();
    recording.name = needs_.prompts.language("hud.computer");
    recording.local_day = lang::date(needs_.prompts.machine.today());
    recording.date = recording.local_day + "T12:00:00Z";
    return watchable(std::move(recording));
}

std::optional<Watchable> ReplayLibrary::open(const std::filesystem::path& file) {
    try {
        return read(file);
    } catch (const store::SentFileError& error) {
        needs_.files.feedback.notify(refusals.at(std::to_underlying(error.cause())),
                                     utf8_of(file.filename()));
        return std::nullopt;
    }
}

Watchable ReplayLibrary::read(const std::filesystem::path& file) {
    store::Recording recording = store::read_sent_file(file);
    recording.name = TextField(recording.name, longest_received_name).trimmed();
    const auto is_text = [](const auto& choice) { return utf8::is_valid(choice.second); };
    if (!std::ranges::all_of(recording.run.plan.spec.choices, is_text))
        throw store::SentFileError(Cause::altered);
    if (const auto held = needs_.store.recording(recording.run.id)) recording.is_pinned = held->is_pinned;
    auto run = watchable(std::move(recording));
    if (!run) throw store::SentFileError(Cause::newer);
    const RunSpec& spec = run->recording.run.plan.spec;
    if (spec.revision != run->host->game().revision) return std::move(*run);
    try {
        if (spec.seats != spec_for(run->selection, 0).seats) throw std::runtime_error("it has other seats");
        std::ignore = run->host->game().start(spec);
    } catch (const std::exception&) {
        throw store::SentFileError(Cause::altered);
    }
    return std::move(*run);
}

std::optional<Watchable> ReplayLibrary::watchable(store::Recording recording) {
    const RunSpec& spec = recording.run.plan.spec;
    const game::Descriptor* game = game::find_by_id(needs_.games.catalog(), spec.game);
    const auto selection = game != nullptr ? Selection::named(*game, spec.mode, spec.choices) : std::nullopt;
    if (!selection) return std::nullopt;
    return Watchable{std::move(recording), &needs_.games.host_of(*game), *selection};
}

Id ReplayLibrary::hold(const store::Recording& recording) {
    return needs_.store.recording(recording.run.id) ? recording.run.id : needs_.store.receive(recording);
}

void ReplayLibrary::pin(store::Recording& recording, bool is_pinned) {
    recording.run.id = hold(recording);
    recording.is_pinned = is_pinned;
    needs_.store.pin(recording.run.id, is_pinned);
}

void ReplayLibrary::send(const Watchable& run) {
    store::Recording recording = run.recording;
    const store::StoredRun& row = recording.run;
    if (recording.keepsake.picture.empty() && row.plan.spec.revision == run.host->game().revision) {
        Playback playback(*run.host, recording);
        playback.seek(row.state.ticks);
        recording.keepsake = keepsake_of(playback.game().view(), playback.game());
    }
    const std::string stem = std::format("arcade5-{}-{}", row.plan.spec.game, row.state.score);
    needs_.files.save("notice.run-saved", "notice.run-not-saved",
                      [recording = std::move(recording), stem](const Machine& machine) {
                          return machine.save_run(store::sent_bytes(recording), stem);
                      });
}

void ReplayLibrary::keep_keepsake(const Run& run) {
    if (!run.is_autoplay() && (run.is_over() || run.simulation().score() > 0))
        needs_.store.keep_keepsake(run.id(), keepsake_of(run.view(), run.last_look()));
}

store::Keepsake ReplayLibrary::keepsake_of(const game::View& at_the_end, const game::Game& picture) const {
    auto figures = nlohmann::json::array();
    for (const game::Figure& figure : at_the_end.summary()) figures.push_back({figure.label, figure.value});

    Machine& machine = needs_.files.machine;
    const Vec2 field = picture.simulation().field();
    const Vec2 size = ui::fitted(field, {0, 0, keepsake_side, keepsake_side}).size();
    const gfx::PixelSize pixels{static_cast<int>(size.x), static_cast<int>(size.y)};
    gfx::DrawList list;
    picture.view().draw(
        gfx::Canvas(list, machine.text_metrics(), pixels, 1, true).inside(Box::of_size(size), field),
        needs_.prompts.frame(1));
    return {figures.dump(), machine.pictures().encode(machine.paint(list, pixels))};
}

}  // namespace arcade::shell
