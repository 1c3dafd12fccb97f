#include "games/fruit/view/looks.hpp"

#include <map>
#include <vector>

namespace arcade::fruit {
namespace {

constexpr Vec2 markings_size{1.9F, 1.9F};

enum class Skin : std::uint8_t { plain, marked };

Part usual_mood() {
    return {.offset = {0, 0.14F}, .size = {1.2F, 0.72F}};
}

Look with_shared_faces(Look look, const std::string& content) {
    look.face = {"fruit/faces/" + content, look.mood.offset, look.mood.size};
    look.blink = {"fruit/faces/blink", look.mood.offset, look.mood.size};
    return look;
}

Look fruit_look(const std::string& id, std::uint32_t juice, const std::string& face,
                Skin skin = Skin::plain) {
    const std::string folder = "fruit/" + id;
    return with_shared_faces(
        {.name = "fruit." + id,
         .juice = gfx::rgb(juice),
         .body = folder + "/body",
         .markings = {skin == Skin::marked ? folder + "/markings" : "", {}, markings_size},
         .top = {folder + "/stem", {0, -0.8F}, {1, 0.8F}},
         .mood = usual_mood()},
        face);
}

Look face_look(const std::string& id, std::uint32_t juice) {
    constexpr Vec2 offset{0, 0.25F};
    constexpr Vec2 size{1.8F, 1.4F};
    const std::string folder = "fruit/themes/faces/" + id;
    return {.name = "fruit.face." + id,
            .juice = gfx::rgb(juice),
            .body = folder + "/body",
            .top = {folder + "/hat", {0, -0.7F}, {2.4F, 1.4F}},
            .face = {folder + "/face", offset, size},
            .blink = {folder + "/blink", offset, size},
            .mood = usual_mood()};
}

/// The mascot on a crest has its face `face_drop` below the centre.
Look crest_look(const std::string& id, std::uint32_t juice, float face_drop, float face_width) {
    const std::string folder = "fruit/themes/crests/" + id;
    return with_shared_faces({.name = "fruit.crest." + id,
                              .juice = gfx::rgb(juice),
                              .body = folder + "/body",
                              .markings = {folder + "/emblem", {}, markings_size},
                              .mood = {.offset = {0, face_drop}, .size = Vec2{1, 0.6F} * face_width}},
                             "smile");
}

std::vector<Look> fruit_looks() {
    return {fruit_look("grape", 0x9b4fe0, "smile"),
            fruit_look("strawberry", 0xff3d68, "sweet", Skin::marked),
            fruit_look("tangerine", 0xff9420, "cheeky"),
            fruit_look("lemon", 0xffdf2e, "smile"),
            fruit_look("kiwi", 0x8fd032, "sweet", Skin::marked),
            fruit_look("apple", 0xf03a32, "cheeky"),
            fruit_look("peach", 0xff9fae, "sweet"),
            fruit_look("pineapple", 0xffbe28, "smile", Skin::marked),
            fruit_look("coconut", 0xfffaf0, "sleepy"),
            fruit_look("melon", 0xb9e67e, "sweet", Skin::marked),
            fruit_look("watermelon", 0xff4d5e, "cheeky", Skin::marked)};
}

std::vector<Look> face_looks() {
    return {
        face_look("baby", 0xffb394),    face_look("dozer", 0x86a8ff),      face_look("joker", 0x9be03c),
        face_look("giggler", 0xffdc2e), face_look("sweetheart", 0xff9ad0), face_look("imp", 0xf5433a),
        face_look("rocker", 0x2fd6c8),  face_look("professor", 0xffa03a),  face_look("pirate", 0xb478f5),
        face_look("angel", 0xbfe2ff),   face_look("king", 0x3fbf62),       face_look("unicorn", 0xf5b8ff)};
}

std::vector<Look> crest_looks() {
    return {crest_look("nursery", 0xff6fae, 0.22F, 0.95F),   crest_look("infants", 0x5cc8ff, 0.08F, 0.8F),
            crest_look("primary", 0x8fd032, 0.12F, 0.9F),    crest_look("middle", 0xff6a50, 0, 0.72F),
            crest_look("high", 0x5c92ff, 0.08F, 0.85F),      crest_look("art", 0xc08aff, 0.14F, 0.72F),
            crest_look("polytechnic", 0xffa53a, 0, 0.68F),   crest_look("science", 0x2fd6c8, 0.28F, 0.62F),
            crest_look("university", 0xf0486e, 0.08F, 0.6F), crest_look("graduate", 0x3fbf62, 0.06F, 0.68F),
            crest_look("academy", 0xffd84a, 0, 0.68F),       crest_look("wizardry", 0xf58ae0, 0.26F, 0.72F)};
}

}  // namespace

const Look& look_of(const PictureSet& set, int picture) {
    static const std::map<std::string_view, std::vector<Look>> looks{
        {"fruit", fruit_looks()}, {"faces", face_looks()}, {"crests", crest_looks()}};
    return looks.at(set.id).at(static_cast<std::size_t>(picture - 1));
}

const Look& mystery_look() {
    static const Look look{.juice = gfx::rgb(0xffd84a), .body = "fruit/themes/mystery"};
    return look;
}

}  // namespace arcade::fruit
