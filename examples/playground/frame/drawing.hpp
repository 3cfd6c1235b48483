// What a Canvas has listed, in stage units. web/paint.js reads these very bytes.
#pragma once

#include "../canvas.hpp"

#include <string>

namespace playground {

struct Shape {
    enum Kind : std::uint32_t { polyline, disc, ring, polygon, quad, text };

    Kind kind = polyline;
    Colour colour = 0;
    std::uint32_t first_point = 0;
    std::uint32_t point_count = 0;  // A polygon's run clockwise on the screen.
    float radius = 0.0F;
    float size = 0.0F;  // The width of a line, or the height of a text.
    std::uint32_t first_letter = 0;
    Align align = Align::left;
};
static_assert(sizeof(Shape) == 32 && sizeof(glm::vec2) == 8);

struct Drawing {
    std::vector<Shape> shapes;
    std::vector<glm::vec2> points;
    std::string letters;  // Each text ends with a zero.
    const Picture* backdrop = nullptr;
};

}  // namespace playground
