#include "arcade/store/sent_file.hpp"

#include <array>
#include <fstream>
#include <utility>

#include "arcade/core/paths.hpp"
#include "store/pages.hpp"
#include "store/recordings.hpp"
#include "store/schema.hpp"
#include "store/seal.hpp"

namespace arcade::store {
namespace {

using Cause = SentFileError::Cause;

constexpr std::string_view sqlite_magic = "SQLite format 3";
constexpr std::size_t header_bytes = 100;
constexpr std::int64_t first_sent_format = 2;

constexpr auto cause_words = std::to_array({
    "it cannot be read",
    "it is larger than 64 MB",
    "it is not a sent run of Arcade Five",
    "it is cut off",
    "it has been altered or damaged",
    "it is from a newer version of Arcade Five",
    "it is longer than 24 hours",
});

bool has_seal(std::string_view bytes) {
    return bytes.starts_with(sqlite_magic) &&
           seal_of(bytes).find_first_not_of('\0') != std::string_view::npos;
}

std::string first_bytes(const std::filesystem::path& file, std::size_t count) {
    std::string bytes(count, '\0');
    std::ifstream stream(file, std::ios::binary);
    bytes.resize(static_cast<std::size_t>(stream.read(bytes.data(), std::ssize(bytes)).gcount()));
    return bytes;
}

/// All that can be told before SQLite sees any of it.
void check_bytes(std::string_view bytes) {
    if (bytes.size() > most_sent_bytes) throw SentFileError(Cause::too_large);
    if (!sqlite_magic.starts_with(bytes.substr(0, sqlite_magic.size()))) throw SentFileError(Cause::foreign);
    if (bytes.size() < header_bytes) throw SentFileError(Cause::cut_off);
    const auto header = header_of(bytes);
    if (!has_seal(bytes)) throw SentFileError(Cause::foreign);
    if (!header) throw SentFileError(Cause::altered);
    if (header->application_id != application_id) throw SentFileError(Cause::foreign);
    if (header->user_version > present_format) throw SentFileError(Cause::newer);
    if (sealed(std::string(bytes)) != bytes)
        throw SentFileError(bytes.size() / header->page_size < header->page_count ? Cause::cut_off
                                                                                  : Cause::altered);
    if (header->user_version < first_sent_format) throw SentFileError(Cause::altered);
}

std::string schema_of(Database& database) {
    return database.text("SELECT group_concat(sql) FROM (SELECT sql FROM sqlite_schema ORDER BY name)")
        .value_or("");
}

/// Anyone can make a seal. With our tables and no others, no query of ours can be made to run on and on.
void check_tables(Database& database) {
    Database model;
    raise_format(model, format_of(database));
    if (schema_of(database) != schema_of(model) || database.text("PRAGMA integrity_check(1)") != "ok")
        throw SentFileError(Cause::altered);
}

}  // namespace

SentFileError::SentFileError(Cause cause)
    : std::runtime_error(cause_words.at(std::to_underlying(cause))), cause_(cause) {}

std::string_view seal_of(std::string_view bytes) {
    return bytes.substr(std::min(seal_offset, bytes.size()), seal_size);
}

std::string sealed(std::string bytes) {
    bytes.replace(seal_offset, seal_size, seal_size, '\0');
    return bytes.replace(seal_offset, seal_size, hash_of(bytes));
}

std::string sent_bytes(const Recording& recording) {
    if (recording.run.state.ticks > most_sent_ticks) throw SentFileError(Cause::too_long);
    Database database;
    database.execute("PRAGMA page_size = 512");  // Each empty table and index takes a page.
    migrate(database);
    Session session{database, {}};
    insert_received(session, recording);
    database.execute("VACUUM");
    std::string bytes = sealed(database.serialized());
    if (bytes.size() > most_sent_bytes) throw SentFileError(Cause::too_large);
    return bytes;
}

Recording read_sent(std::string_view bytes) try {
    check_bytes(bytes);
    Database database;
    database.load(bytes);
    check_tables(database);
    migrate(database);
    if (database.integer("SELECT count(*) FROM runs") != 1) throw SentFileError(Cause::altered);
    if (database.integer("SELECT ticks FROM runs") > most_sent_ticks) throw SentFileError(Cause::too_long);
    auto recording = select_recording(database, database.integer("SELECT id FROM runs"));
    if (!recording) throw SentFileError(Cause::altered);
    return as_received(std::move(*recording));
} catch (const DatabaseError&) {
    throw SentFileError(Cause::altered);
}

Recording read_sent_file(const std::filesystem::path& file) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) throw SentFileError(Cause::unreadable);
    if (size > most_sent_bytes) throw SentFileError(Cause::too_large);
    const std::string bytes = first_bytes(file, static_cast<std::size_t>(size));
    if (bytes.size() != size) throw SentFileError(Cause::unreadable);
    return read_sent(bytes);
}

bool has_sent_name(const std::filesystem::path& file) {
    return std::ranges::equal(utf8_of(file.extension()), sent_extension, {},
                              [](unsigned char letter) { return std::tolower(letter); });
}

bool looks_sent(const std::filesystem::path& file) {
    std::error_code error;
    return has_sent_name(file) ||
           (std::filesystem::is_regular_file(file, error) && has_seal(first_bytes(file, header_bytes)));
}

}  // namespace arcade::store
