#include "drawing.hpp"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <array>

namespace playground {

View View::looking_at(glm::vec2 target, glm::vec2 place, float scale, Up up, float roll) {
    View view{{0.0F, 0.0F}, scale, roll, up};
    view.origin = place - view.to_stage(target);
    return view;
}

View View::fitting(glm::vec2 low, glm::vec2 high, glm::vec2 stage, Up up, float margin) {
    const glm::vec2 scales = (stage - 2.0F * margin) / (high - low);
    return looking_at((low + high) / 2.0F, stage / 2.0F, std::min(scales.x, scales.y), up);
}

View View::fitting_either_way(glm::vec2 low, glm::vec2 high, glm::vec2 stage, Up up, float margin) {
    const View upright = fitting(low, high, stage, up, margin);
    const float turned = fitting(low, high, {stage.y, stage.x}, up, margin).scale;
    return turned > upright.scale ? looking_at((low + high) / 2.0F, stage / 2.0F, turned, up, -glm::half_pi<float>())
                                  : upright;
}

glm::vec2 View::to_stage(glm::vec2 world) const {
    world.y = up == Up::plus_y ? -world.y : world.y;
    return origin + (roll == 0.0F ? world : rotated(world, roll)) * scale;
}

glm::vec2 View::to_world(glm::vec2 stage) const {
    const glm::vec2 world = rotated((stage - origin) / scale, -roll);
    return {world.x, up == Up::plus_y ? -world.y : world.y};
}

namespace {

// Stage units. A point just in front of a 3D camera's eye can land anywhere, and painters lose their precision there.
constexpr float farthest = 1e6F;

bool is_sane(float value) { return std::abs(value) < farthest; }

bool runs_clockwise(const glm::vec2* corners, std::size_t count) {
    float area = 0.0F;
    for (std::size_t index = 2; index < count; ++index) {
        const glm::vec2 first = corners[index - 1] - corners[0];
        const glm::vec2 second = corners[index] - corners[0];
        area += first.x * second.y - first.y * second.x;
    }
    return area >= 0.0F;
}

// False if it is left out.
template <class Points>
bool add_shape(Drawing& drawing, const View& view, Shape::Kind kind, const Points& points, Colour colour,
               float size = 0.0F, float radius = 0.0F) {
    const std::size_t first = drawing.points.size();
    bool shows = colour >> 24U != 0 && !points.empty() && is_sane(size) && is_sane(radius) && radius >= 0.0F;
    for (const glm::vec2& point : points) {
        drawing.points.push_back(view.to_stage(point));
        shows = shows && is_sane(drawing.points.back().x) && is_sane(drawing.points.back().y);
    }
    const bool is_filled = kind == Shape::polygon || kind == Shape::quad;
    if (!shows || (!is_filled && kind != Shape::disc && size <= 0.0F)) {
        drawing.points.resize(first);
        return false;
    }
    if (is_filled && !runs_clockwise(&drawing.points[first], points.size())) {
        std::reverse(drawing.points.begin() + static_cast<std::ptrdiff_t>(first), drawing.points.end());
    }
    drawing.shapes.push_back(
        {kind, colour, static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(points.size()), radius, size});
    return true;
}

}  // namespace

Canvas Canvas::through(const View& other) const {
    Canvas canvas = *this;
    canvas.view = other;
    return canvas;
}

void Canvas::line(glm::vec2 from, glm::vec2 to, Colour colour, float width) const {
    if (from == to) {
        disc(from, width / 2.0F, colour);
    } else {
        add_shape(*drawing_, view, Shape::polyline, std::array{from, to}, colour, width * view.scale);
    }
}

void Canvas::polyline(const std::vector<glm::vec2>& points, Colour colour, float width) const {
    add_shape(*drawing_, view, Shape::polyline, points, colour, width * view.scale);
}

// In a few stretches, each of one strength: a shape for every point would cost the page too much.
void Canvas::trail(const std::vector<glm::vec2>& points, Colour colour, float width) const {
    constexpr std::ptrdiff_t stretches = 6;
    const auto segments = static_cast<std::ptrdiff_t>(points.size()) - 1;
    const float opacity = static_cast<float>(colour >> 24U) / 255.0F;
    for (std::ptrdiff_t stretch = 0; stretch < stretches; ++stretch) {
        const std::ptrdiff_t from = segments * stretch / stretches;
        const std::ptrdiff_t to = segments * (stretch + 1) / stretches;
        const float share = static_cast<float>(stretch + 1) / stretches;
        if (to > from) {
            polyline({points.begin() + from, points.begin() + to + 1}, colour::faded(colour, opacity * share),
                     width * (0.3F + 0.7F * share));
        }
    }
}

void Canvas::disc(glm::vec2 middle, float radius, Colour colour) const {
    add_shape(*drawing_, view, Shape::disc, std::array{middle}, colour, 0.0F, radius * view.scale);
}

void Canvas::ring(glm::vec2 middle, float radius, Colour colour, float width) const {
    add_shape(*drawing_, view, Shape::ring, std::array{middle}, colour, width * view.scale, radius * view.scale);
}

void Canvas::polygon(const std::vector<glm::vec2>& corners, Colour colour) const {
    add_shape(*drawing_, view, Shape::polygon, corners, colour);
}

void Canvas::triangle(glm::vec2 a, glm::vec2 b, glm::vec2 c, Colour colour) const {
    add_shape(*drawing_, view, Shape::polygon, std::array{a, b, c}, colour);
}

void Canvas::box(glm::vec2 low, glm::vec2 high, Colour colour) const {
    add_shape(*drawing_, view, Shape::polygon,
              std::array{low, glm::vec2{high.x, low.y}, high, glm::vec2{low.x, high.y}}, colour);
}

void Canvas::quad(glm::vec2 a, glm::vec2 b, glm::vec2 c, glm::vec2 d, Colour colour) const {
    add_shape(*drawing_, view, Shape::quad, std::array{a, b, c, d}, colour);
}

void Canvas::text(glm::vec2 place, std::string_view words, Colour colour, Align align, float size) const {
    if (add_shape(*drawing_, view, Shape::text, std::array{place}, colour, size)) {
        drawing_->shapes.back().first_letter = static_cast<std::uint32_t>(drawing_->letters.size());
        drawing_->shapes.back().align = align;
        drawing_->letters.append(words).push_back('\0');
    }
}

void Canvas::backdrop(const Picture& picture) const {
    const bool is_whole =
        picture.size.x > 0 && picture.size.y > 0 &&
        picture.pixels.size() == static_cast<std::size_t>(picture.size.x) * static_cast<std::size_t>(picture.size.y);
    drawing_->backdrop = is_whole ? &picture : nullptr;
}

}  // namespace playground
