#include "store/salvage.hpp"

#include <algorithm>
#include <format>

#include "arcade/core/identity.hpp"
#include "store/pages.hpp"
#include "store/schema.hpp"

// A row does not say which table it is from, and the pages that do may be lost. But no two of a format's
// tables and indexes have the same types of column in the same order.
namespace arcade::store {
namespace {

using Type = StoredValue::Type;

struct Column {
    Type type;
    bool is_rowid;
    bool may_be_null;
    bool is_needed;  ///< It has no default to stand in for a lost value.
};

struct Shape {
    bool has_rowids = false;
    std::vector<Column> columns;
    std::string insertion;

    [[nodiscard]] bool fits(const StoredRow& row) const {
        if (row.rowid.has_value() != has_rowids || row.values.size() > columns.size()) return false;
        const auto [value, column] =
            std::ranges::mismatch(row.values, columns, [](const StoredValue& stored, const Column& declared) {
                return stored.type == Type::null ? declared.may_be_null
                                                 : stored.type == declared.type && !declared.is_rowid;
            });
        return value == row.values.end() &&
               std::none_of(column, columns.end(), std::mem_fn(&Column::is_needed));
    }
};

Shape shape_of(Database& database, const std::string& table, bool has_rowids) {
    Shape shape{.has_rowids = has_rowids};
    std::string values;
    Statement columns = database.query(
        R"(SELECT type, pk, "notnull", dflt_value FROM pragma_table_info(?) ORDER BY cid)", table);
    while (columns.step()) {
        const std::string type = columns.text(0);
        const bool may_be_null = columns.integer(2) == 0;
        shape.columns.push_back({.type = type == "INTEGER" ? Type::integer
                                         : type == "TEXT"  ? Type::text
                                                           : Type::blob,
                                 .is_rowid = has_rowids && columns.integer(1) > 0,
                                 .may_be_null = may_be_null,
                                 .is_needed = !may_be_null && columns.is_null(3)});
        values.append(values.empty() ? "" : ", ")
            .append(columns.is_null(3) ? "?" : std::format("coalesce(?, {})", columns.text(3)));
    }
    shape.insertion = std::format("INSERT OR IGNORE INTO {} VALUES ({})", table, values);
    return shape;
}

/// Calls `take` with each row in `damaged` that fits one of the tables of `database`.
void match_rows(std::string_view damaged, Database& database,
                const std::function<void(const StoredRow&, const Shape&)>& take) {
    std::vector<Shape> shapes;
    for (Statement tables =
             database.query("SELECT name, NOT wr FROM pragma_table_list WHERE name NOT LIKE 'sqlite%'");
         tables.step();) {
        shapes.push_back(shape_of(database, tables.text(0), tables.integer(1) != 0));
    }
    scan_rows(damaged, [&](const StoredRow& row) {
        const auto shape = std::ranges::find_if(shapes, [&](const Shape& each) { return each.fits(row); });
        if (shape != shapes.end()) take(row, *shape);
    });
}

void insert_row(Database& database, const StoredRow& row, const Shape& shape) {
    Statement insertion = database.query(shape.insertion);
    for (std::size_t column = 0; column < row.values.size(); ++column) {
        const StoredValue& value = row.values[column];
        const int index = static_cast<int>(column) + 1;
        if (shape.columns[column].is_rowid) insertion.bind(index, row.rowid);
        if (value.type == Type::integer) insertion.bind(index, value.integer);
        if (value.type == Type::text) insertion.bind(index, value.bytes);
        if (value.type == Type::blob) insertion.bind(index, Blob{value.bytes});
    }
    insertion.step();
}

/// The format whose tables the most rows fit.
std::int64_t likeliest_format(std::string_view damaged) {
    Database database;
    std::pair<std::int64_t, std::int64_t> best;
    for (std::int64_t format = 1; format <= present_format; ++format) {
        raise_format(database, format);
        std::int64_t rows = 0;
        match_rows(damaged, database, [&](const StoredRow&, const Shape&) { ++rows; });
        best = std::max(best, {rows, format});
    }
    return best.second;
}

/// Nothing for another program's file.
std::optional<std::int64_t> format_in(std::string_view damaged) {
    const auto header = header_of(damaged);
    if (!header) return likeliest_format(damaged);
    if (header->application_id != application_id) return std::nullopt;
    if (header->user_version > present_format) throw NewerFormat();
    return header->user_version > 0 ? header->user_version : likeliest_format(damaged);
}

}  // namespace

void salvage(std::string_view damaged, Database& blank) {
    const auto format = format_in(damaged);
    blank.transact(Database::Access::write, [&] {
        if (format) {
            raise_format(blank, *format);
            // The file's own player takes the place of the one who comes with a new database.
            blank.execute(*format >= 2 ? "DELETE FROM players" : "");
            match_rows(damaged, blank,
                       [&](const StoredRow& row, const Shape& shape) { insert_row(blank, row, shape); });
        }
        raise_format(blank, present_format);
        blank.change(
            "INSERT INTO players (id) SELECT coalesce((SELECT player FROM tallies), (SELECT player FROM "
            "runs), ?) "
            "WHERE NOT EXISTS (SELECT * FROM players)",
            new_id());
    });
}

}  // namespace arcade::store
