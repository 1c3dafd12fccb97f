#include "store/logs.hpp"

#include <zlib.h>

#include "arcade/core/bytes.hpp"
#include "arcade/store/runs.hpp"

namespace arcade::store {
namespace {

/// A day of four restless seats takes less.
constexpr std::int64_t most_unpacked_bytes = std::int64_t{128} << 20U;

std::string deflated(std::string_view bytes) {
    uLongf size = compressBound(static_cast<uLong>(bytes.size()));
    std::string packed(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                 static_cast<uLong>(bytes.size())) != Z_OK)
        throw std::bad_alloc();
    packed.resize(size);
    return packed;
}

/// Adds the pieces in a packed row to `log`. Returns false if it is damaged.
bool unpack(std::string_view packed, std::int64_t unpacked_size, std::vector<std::string>& log) {
    std::string bytes(static_cast<std::size_t>(unpacked_size), '\0');
    auto size = static_cast<uLongf>(unpacked_size);
    if (uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                   reinterpret_cast<const Bytef*>(packed.data()),
                   static_cast<uLong>(packed.size())) != Z_OK ||
        size != bytes.size())
        return false;
    try {
        // No real log has as many pieces, each of which takes more memory than its bytes.
        constexpr std::size_t most_pieces = 1'000'000;
        for (ByteReader reader(bytes); reader.left() > 0; log.emplace_back(reader.get_bytes())) {
            if (log.size() == most_pieces) return false;
        }
        return true;
    } catch (const std::runtime_error&) {
        return false;
    }
}

}  // namespace

std::vector<std::string> select_log(Database& database, Id row) {
    std::vector<std::string> log;
    std::int64_t tick = 0;
    std::int64_t room = most_unpacked_bytes;
    Statement pieces = database.query(
        "SELECT from_tick, to_tick, unpacked_size, bytes FROM log_pieces WHERE run = ? ORDER BY from_tick",
        row);
    while (pieces.step() && pieces.integer(0) == tick) {
        tick = pieces.integer(1);
        const std::int64_t size = pieces.integer(2);
        if (size < 0 || size > room) return {};
        room -= size;
        if (size == 0) log.push_back(pieces.text(3));
        if (size > 0 && !unpack(pieces.text(3), size, log)) return {};
    }
    if (tick != database.integer("SELECT ticks FROM runs WHERE id = ?", row)) log.clear();
    return log;
}

void pack_log(Database& database, Id row, std::span<const std::string> log) {
    database.change("DELETE FROM log_pieces WHERE run = ?", row);
    if (log.empty()) return database.change("DELETE FROM recordings WHERE run = ?", row);
    ByteWriter writer;
    for (const std::string& piece : log) writer.put_bytes(piece);
    const std::string bytes = writer.take();
    database.change("INSERT INTO log_pieces SELECT id, 0, ticks, ?2, ?3 FROM runs WHERE id = ?1", row,
                    static_cast<std::int64_t>(bytes.size()), Blob{deflated(bytes)});
    database.change(
        "INSERT INTO recordings (run, is_pinned) VALUES (?, 0) "
        "ON CONFLICT DO UPDATE SET sequence = (SELECT max(sequence) + 1 FROM recordings)",
        row);
}

void prune_logs(Database& database) {
    std::vector<Id> unwanted;
    for (Statement rows = database.query(
             "SELECT id FROM (SELECT * FROM recordings ORDER BY sequence DESC LIMIT -1 OFFSET ?1) "
             "JOIN runs AS old ON id = run WHERE NOT is_pinned AND kept_order IS NULL "
             "AND id NOT IN (SELECT rival FROM runs WHERE kept_order IS NOT NULL) "
             "AND id NOT IN (SELECT rival FROM runs WHERE id IN "
             "(SELECT run FROM recordings ORDER BY sequence DESC LIMIT ?1)) "
             "AND id NOT IN (SELECT id FROM runs WHERE entry_score IS NOT NULL AND game = old.game "
             "AND mode = old.mode AND options = old.options ORDER BY entry_score DESC, entry_order LIMIT 10)",
             latest_recordings);
         rows.step();) {
        unwanted.push_back(rows.integer(0));
    }
    for (const Id row : unwanted) pack_log(database, row, {});
}

}  // namespace arcade::store
