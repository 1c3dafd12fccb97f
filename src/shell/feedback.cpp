#include "shell/feedback.hpp"

namespace arcade::shell {
namespace {

std::string_view notice_for(store::Trouble::Kind kind) {
    using enum store::Trouble::Kind;
    switch (kind) {
        case disk_full: return "notice.disk-full";
        case read_only: return "notice.read-only";
        case locked: return "notice.locked";
        case over: return "notice.saved-again";
        case damaged: return "notice.damaged";
        case newer: return "notice.newer";
        case cannot_save: break;
    }
    return "notice.cannot-save";
}

}  // namespace

void Feedback::report(const store::Trouble& trouble) {
    const bool is_over = trouble.kind == store::Trouble::Kind::over;
    notify(notice_for(trouble.kind), trouble.detail, is_over ? "check" : "warning");
    if (trouble.kind != store::Trouble::Kind::damaged)
        lasting_trouble = is_over ? std::nullopt : std::optional(trouble);
}

void Feedback::repeat_trouble() {
    if (lasting_trouble) notify(notice_for(lasting_trouble->kind), lasting_trouble->detail);
}

}  // namespace arcade::shell
