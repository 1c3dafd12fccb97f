#include <map>

#include <pugixml.hpp>

#include "platform/art/notation.hpp"
#include "platform/art/path_builder.hpp"

namespace arcade::platform::art {
namespace {

float number_of(pugi::xml_node element, const char* name, float otherwise = 0) {
    const pugi::xml_attribute attribute = element.attribute(name);
    return attribute ? read_number(attribute.value()) : otherwise;
}

Vec2 point_of(pugi::xml_node element, const char* x, const char* y) {
    return {number_of(element, x), number_of(element, y)};
}

/// Whether `value` is `chosen` rather than `usual`.
bool read_choice(std::string_view value, std::string_view chosen, std::string_view usual) {
    if (value != chosen && value != usual) refuse(value);
    return value == chosen;
}

void allow_only(std::initializer_list<std::string_view> names, std::string_view name) {
    if (std::ranges::find(names, name) == names.end()) refuse(name);
}

Gradient read_gradient(pugi::xml_node element, bool is_radial) {
    for (const pugi::xml_attribute attribute : element.attributes())
        allow_only({"id", "gradientUnits", "x1", "y1", "x2", "y2", "cx", "cy", "r"}, attribute.name());
    if (element.attribute("gradientUnits").value() != std::string_view("userSpaceOnUse"))
        refuse("gradientUnits");
    const Vec2 origin = is_radial ? point_of(element, "cx", "cy") : point_of(element, "x1", "y1");
    const Vec2 axis = is_radial ? Vec2{number_of(element, "r"), 0} : point_of(element, "x2", "y2") - origin;
    Gradient gradient{is_radial, {axis.x, axis.y, -axis.y, axis.x, origin.x, origin.y}};
    for (const pugi::xml_node stop : element.children("stop")) {
        const gfx::Color color = read_color(stop.attribute("stop-color").value());
        gradient.stops.push_back(
            {number_of(stop, "offset"), color.with_alpha(number_of(stop, "stop-opacity", 1))});
    }
    if (gradient.stops.empty() || axis == Vec2{}) refuse(element.attribute("id").value());
    return gradient;
}

Path read_shape(pugi::xml_node element) {
    const std::string_view name = element.name();
    if (name == "path") return read_path(element.attribute("d").value());
    if (name == "rect") {
        const Box box{number_of(element, "x"), number_of(element, "y"), number_of(element, "width"),
                      number_of(element, "height")};
        const float radius = number_of(element, "rx", number_of(element, "ry"));
        return rounded_box(box, {radius, number_of(element, "ry", radius)});
    }
    const Vec2 radii =
        read_choice(name, "circle", "ellipse") ? point_of(element, "r", "r") : point_of(element, "rx", "ry");
    return ellipse(point_of(element, "cx", "cy"), radii);
}

/// What an element takes from the groups around it.
struct Style {
    Figure figure;
    float opacity = 1;
    float fill_opacity = 1;
    float stroke_opacity = 1;
};

class SvgReader {
public:
    std::vector<Figure> read(pugi::xml_node root) && {
        read_element(root, {});
        return std::move(figures_);
    }

private:
    void read_element(pugi::xml_node element, const Style& inherited) {
        const std::string_view name = element.name();
        if (name == "linearGradient" || name == "radialGradient") {
            gradients_[element.attribute("id").value()] = read_gradient(element, name == "radialGradient");
            return;
        }
        Style style = inherited;
        for (const pugi::xml_attribute attribute : element.attributes())
            apply(attribute.name(), attribute.value(), style);
        if (name == "svg" || name == "g" || name == "defs") {
            for (const pugi::xml_node child : element.children()) read_element(child, style);
            return;
        }
        if (element.parent().name() == std::string_view("defs")) refuse(name);
        Figure& figure = figures_.emplace_back(std::move(style.figure));
        figure.path = read_shape(element);
        if (figure.fill) figure.fill->opacity = style.opacity * style.fill_opacity;
        if (figure.stroke) figure.stroke->opacity = style.opacity * style.stroke_opacity;
    }

    void apply(std::string_view name, std::string_view value, Style& style) const {
        Figure& figure = style.figure;
        if (name == "fill") {
            figure.fill = read_ink(value);
        } else if (name == "stroke") {
            figure.stroke = read_ink(value);
        } else if (name == "opacity") {
            style.opacity *= read_number(value);
        } else if (name == "transform") {
            figure.placing.premultiply(read_transform(value));
        } else if (name == "fill-opacity") {
            style.fill_opacity = read_number(value);
        } else if (name == "fill-rule") {
            figure.is_even_odd = read_choice(value, "evenodd", "nonzero");
        } else if (name == "stroke-opacity") {
            style.stroke_opacity = read_number(value);
        } else if (name == "stroke-width") {
            figure.pen.width = read_number(value);
        } else if (name == "stroke-linecap") {
            figure.pen.has_round_caps = read_choice(value, "round", "butt");
        } else if (name == "stroke-linejoin") {
            figure.pen.has_round_joins = read_choice(value, "round", "miter");
        } else if (name == "stroke-dasharray") {
            figure.pen.dashes = read_numbers(value);
            if (std::ranges::any_of(figure.pen.dashes, [](float dash) { return dash <= 0; })) refuse(value);
        } else {
            allow_only(
                {"d", "cx", "cy", "r", "rx", "ry", "x", "y", "width", "height", "id", "viewBox", "xmlns"},
                name);
        }
    }

    [[nodiscard]] std::optional<Ink> read_ink(std::string_view value) const {
        constexpr std::string_view link = "url(#";
        if (value == "none") return {};
        if (!value.starts_with(link)) return Ink{read_color(value)};
        const auto found = gradients_.find(value.substr(link.size(), value.size() - link.size() - 1));
        if (found == gradients_.end()) refuse(value);
        return Ink{.gradient = found->second};
    }

    std::map<std::string_view, Gradient> gradients_;
    std::vector<Figure> figures_;
};

}  // namespace

Drawing read_svg(std::string_view text) {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size(), pugi::parse_minimal);
    if (!parsed) refuse(text.substr(std::min(static_cast<std::size_t>(parsed.offset), text.size())));
    const pugi::xml_node root = document.child("svg");
    const std::vector<float> view = read_numbers(root.attribute("viewBox").value());
    if (view.size() != 4 || view[2] <= 0 || view[3] <= 0) refuse("viewBox");
    return {{view[0], view[1], view[2], view[3]}, SvgReader().read(root)};
}

}  // namespace arcade::platform::art
