#include "games/brick/lobby/set_library.hpp"

#include <cctype>

#include <utf8.h>

#include "arcade/core/paths.hpp"

namespace arcade::brick {
namespace {

// The shelf holds each kept set's text and each played set's name under its id, and the path of the file last
// opened.
constexpr std::string_view text_prefix = "set/";
constexpr std::string_view name_prefix = "set-name/";
constexpr std::string_view opened_key = "opened-file";

std::string key_for(std::string_view prefix, std::string_view id) {
    return std::string(prefix).append(id);
}

std::string name_for(const std::filesystem::path& file) {
    return utf8_of(file.extension() == ".txt" ? file.stem() : file.filename());
}

SetLibrary::Added entry_from(const std::string& name, std::variant<std::string, Refusal> text, bool is_kept) {
    if (const auto* refusal = std::get_if<Refusal>(&text)) return *refusal;
    Parsed parsed = parse_levels(std::get<std::string>(text));
    if (const auto* refusal = std::get_if<Refusal>(&parsed)) return *refusal;
    auto set = std::make_shared<const LevelSet>(LevelSet{std::get<std::vector<Level>>(std::move(parsed))});
    return SetLibrary::Entry{fingerprint_of(set->levels), set, utf8::replace_invalid(name),
                             std::get<std::string>(std::move(text)), is_kept};
}

SetLibrary::Added entry_from(const std::filesystem::path& file) {
    return entry_from(name_for(file), read_set_file(file), false);
}

}  // namespace

SetLibrary::SetLibrary(Shelf& shelf, std::vector<std::filesystem::path> folders)
    : shelf_(shelf), folders_(std::move(folders)) {}

const std::vector<SetLibrary::Entry>& SetLibrary::entries() {
    if (entries_.empty()) read_all();
    return entries_;
}

const SetLibrary::Entry* SetLibrary::find(std::string_view id) {
    if (id == ours_.id) return &ours_;
    if (opened_ && opened_->id == id) return &*opened_;
    const auto found = std::ranges::find(entries(), id, &Entry::id);
    return found == entries_.end() ? nullptr : &*found;
}

SetLibrary::Added SetLibrary::open(const std::filesystem::path& file) {
    Added added = entry_from(file);
    if (const auto* entry = std::get_if<Entry>(&added)) {
        opened_ = *entry;
        catch_up();
        std::error_code ignored;
        shelf_.change({{std::string(opened_key), utf8_of(std::filesystem::absolute(file, ignored))}});
    }
    return added;
}

SetLibrary::Added SetLibrary::keep(const std::filesystem::path& file) {
    Added added = entry_from(name_for(file), read_set_file(file), true);
    if (const auto* entry = std::get_if<Entry>(&added)) {
        shelf_.change(
            {{key_for(text_prefix, entry->id), entry->text}, {key_for(name_prefix, entry->id), entry->name}});
        catch_up();
    }
    return added;
}

void SetLibrary::remove(const std::string& id) {
    shelf_.change({{key_for(text_prefix, id), std::nullopt}, {key_for(name_prefix, id), std::nullopt}});
    catch_up();
}

void SetLibrary::remember_name(const Entry& entry) {
    const std::string key = key_for(name_prefix, entry.id);
    if (!shelf_.get(key)) shelf_.change({{key, entry.name}});
}

std::string SetLibrary::name_of(std::string_view id, const lang::Language& language) {
    if (id == ours_.id) return language("brick.set.ours");
    if (const Entry* entry = find(id)) return entry->name;
    return utf8::replace_invalid(shelf_.get(key_for(name_prefix, id)).value_or(language("brick.set.gone")));
}

void SetLibrary::read_all() {
    entries_ = {ours_};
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

void SetLibrary::list_installed() {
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
        return std::ranges::lexicographical_compare(a.name, b.name, {}, folded, folded);
    });
}

/// Passes over what is no set, and a second copy of one.
void SetLibrary::list(Added added) {
    auto* entry = std::get_if<Entry>(&added);
    if (entry != nullptr && std::ranges::count(entries_, entry->id, &Entry::id) == 0)
        entries_.push_back(std::move(*entry));
}

}  // namespace arcade::brick
