#include "games/brick/lobby/library.hpp"

#include <cctype>

#include <utf8.h>

namespace arcade::brick {
namespace {

// The shelf holds each kept set's text and name under its id, and the path of the file last opened.
constexpr std::string_view text_prefix = "set/";
constexpr std::string_view name_prefix = "set-name/";
constexpr std::string_view opened_key = "opened-file";

std::string key_for(std::string_view prefix, std::string_view id) {
    return std::string(prefix).append(id);
}

std::string name_for(const std::filesystem::path& file) {
    return utf8_of(file.extension() == ".txt" ? file.stem() : file.filename());
}

Library::Added entry_from(const std::string& name, const std::variant<std::string, Refusal>& text,
                          bool is_kept) {
    if (const auto* refusal = std::get_if<Refusal>(&text)) return *refusal;
    Parsed parsed = parse_levels(std::get<std::string>(text));
    if (const auto* refusal = std::get_if<Refusal>(&parsed)) return *refusal;
    LevelSet set{utf8::replace_invalid(name), std::get<std::vector<Level>>(std::move(parsed))};
    std::string id = fingerprint_of(set.levels);
    return Library::Entry{std::move(id), std::make_shared<const LevelSet>(std::move(set)), is_kept};
}

Library::Added entry_from(const std::filesystem::path& file) {
    return entry_from(name_for(file), read_set_file(file), false);
}

}  // namespace

Library::Library(game::Shelf& shelf, std::vector<std::filesystem::path> folders)
    : shelf_(shelf), folders_(std::move(folders)) {}

const std::vector<Library::Entry>& Library::entries() {
    if (entries_.empty()) read_all();
    return entries_;
}

SharedSet Library::find(std::string_view id) {
    if (id == our_id) return our_set();
    if (opened_ && opened_->id == id) return opened_->set;
    const auto found = std::ranges::find(entries(), id, &Entry::id);
    return found == entries_.end() ? nullptr : found->set;
}

Library::Added Library::open(const std::filesystem::path& file) {
    Added added = entry_from(file);
    if (const auto* entry = std::get_if<Entry>(&added)) {
        opened_ = *entry;
        entries_.clear();
        std::error_code ignored;
        shelf_.change({{std::string(opened_key), utf8_of(std::filesystem::absolute(file, ignored))}});
    }
    return added;
}

Library::Added Library::keep(const std::filesystem::path& file) {
    const std::variant<std::string, Refusal> text = read_set_file(file);
    Added added = entry_from(name_for(file), text, true);
    if (const auto* entry = std::get_if<Entry>(&added)) {
        // Listed here and not read back, so that it plays even if it could not be saved.
        if (entries_.empty()) read_all();
        std::erase_if(entries_, [&](const Entry& other) { return other.id == entry->id; });
        entries_.insert(entries_.begin() + 1, *entry);
        shelf_.change({{key_for(text_prefix, entry->id), std::get<std::string>(text)},
                       {key_for(name_prefix, entry->id), entry->set->name}});
    }
    return added;
}

void Library::remove(const std::string& id) {
    shelf_.change({{key_for(text_prefix, id), std::nullopt}, {key_for(name_prefix, id), std::nullopt}});
    std::erase_if(entries_, [&](const Entry& entry) { return entry.id == id; });
}

void Library::read_all() {
    entries_ = {{std::string(our_id), our_set()}};
    for (const std::string& key : shelf_.keys(text_prefix)) {
        const std::string id = key.substr(text_prefix.size());
        list(entry_from(shelf_.get(key_for(name_prefix, id)).value_or(id), shelf_.get(key).value_or(""),
                        true));
    }
    if (opened_) {
        list(*opened_);
    } else if (const std::optional<std::string> file = shelf_.get(opened_key)) {
        list(entry_from(path_of(*file)));
    }
    list_installed();
}

void Library::list_installed() {
    const auto first = std::ssize(entries_);
    for (const std::filesystem::path& folder : folders_) {
        std::error_code error;
        for (std::filesystem::directory_iterator file(folder, error), end; !error && file != end;
             file.increment(error)) {
            list(entry_from(file->path()));
        }
    }
    const auto folded = [](unsigned char letter) { return std::tolower(letter); };
    std::sort(entries_.begin() + first, entries_.end(), [&](const Entry& a, const Entry& b) {
        return std::ranges::lexicographical_compare(a.set->name, b.set->name, {}, folded, folded);
    });
}

/// Passes over what is no set, and a second copy of one.
void Library::list(const Added& added) {
    const auto* entry = std::get_if<Entry>(&added);
    if (entry != nullptr && std::ranges::count(entries_, entry->id, &Entry::id) == 0)
        entries_.push_back(*entry);
}

}  // namespace arcade::brick
