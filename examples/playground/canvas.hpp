// Flat drawing in a scene's own units. It only lists shapes, which the window or the page then paints.
#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cmath>
#include <cstdint>
#include <string_view>
#include <vector>

namespace playground {

using Colour = std::uint32_t;  // Red is the lowest byte, and opacity the highest.

namespace colour {
constexpr Colour rgba(std::uint32_t red, std::uint32_t green, std::uint32_t blue, std::uint32_t opacity = 255) {
    return red | green << 8U | blue << 16U | opacity << 24U;
}
constexpr Colour ink = rgba(13, 16, 25);
constexpr Colour night = rgba(21, 26, 40);  // The empty stage.
constexpr Colour dusk = rgba(30, 37, 56);
constexpr Colour slate = rgba(62, 74, 104);
constexpr Colour mist = rgba(154, 164, 188);
constexpr Colour white = rgba(235, 240, 250);
constexpr Colour mint = rgba(94, 224, 197);
constexpr Colour sky = rgba(108, 182, 255);
constexpr Colour gold = rgba(255, 209, 102);
constexpr Colour coral = rgba(255, 123, 114);
constexpr Colour ghost = rgba(214, 150, 255);  // The tutorial's recipe, and nothing else.

inline std::uint32_t byte_of(float share) { return static_cast<std::uint32_t>(255.0F * glm::clamp(share, 0.0F, 1.0F)); }
inline Colour faded(Colour colour, float opacity) { return (colour & 0xFFFFFFU) | byte_of(opacity) << 24U; }
inline Colour of(glm::vec3 shares) { return rgba(byte_of(shares.x), byte_of(shares.y), byte_of(shares.z)); }
}  // namespace colour

inline glm::vec2 rotated(glm::vec2 point, float angle) {
    return point * std::cos(angle) + glm::vec2{-point.y, point.x} * std::sin(angle);
}

enum class Up { minus_y, plus_y };

// Where a scene's world lies on the stage. The stage's units run from its top left, y down.
struct View {
    glm::vec2 origin{0.0F};
    float scale = 1.0F;  // Stage units per world unit.
    float roll = 0.0F;
    Up up = Up::minus_y;

    // Shows the world's `target` at the stage's `place`.
    static View looking_at(glm::vec2 target, glm::vec2 place, float scale = 1.0F, Up up = Up::minus_y,
                           float roll = 0.0F);
    // Shows all of a box, as large as fits.
    static View fitting(glm::vec2 low, glm::vec2 high, glm::vec2 stage, Up up = Up::minus_y, float margin = 20.0F);
    // The same, but a quarter turned if that shows it larger: a wide table on a tall phone.
    static View fitting_either_way(glm::vec2 low, glm::vec2 high, glm::vec2 stage, Up up = Up::minus_y,
                                   float margin = 20.0F);

    [[nodiscard]] glm::vec2 to_stage(glm::vec2 world) const;
    [[nodiscard]] glm::vec2 to_world(glm::vec2 stage) const;
};

// Row by row from the top, and opaque.
struct Picture {
    glm::ivec2 size{0};
    std::vector<Colour> pixels;
};

enum class Align { left, centre, right };

struct Drawing;

// Places, radii and widths are in the view's world units. What is not finite is left out. Shapes of one kind and colour
// are cheapest in a row.
class Canvas {
public:
    Canvas(Drawing& drawing, glm::vec2 stage_size) : stage(stage_size), drawing_(&drawing) {}

    [[nodiscard]] Canvas through(const View& other) const;
    // So many stage units, in world units: for a line that is as thick at any zoom.
    [[nodiscard]] float fixed(float stage_units) const { return stage_units / view.scale; }

    void line(glm::vec2 from, glm::vec2 to, Colour colour, float width) const;  // With round ends: a capsule.
    void polyline(const std::vector<glm::vec2>& points, Colour colour, float width) const;
    void trail(const std::vector<glm::vec2>& points, Colour colour, float width) const;  // Fades in towards its end.
    void disc(glm::vec2 middle, float radius, Colour colour) const;
    void ring(glm::vec2 middle, float radius, Colour colour, float width) const;
    void polygon(const std::vector<glm::vec2>& corners, Colour colour) const;  // Convex, of either winding.
    void triangle(glm::vec2 a, glm::vec2 b, glm::vec2 c, Colour colour) const;
    void box(glm::vec2 low, glm::vec2 high, Colour colour) const;
    // A face of a mesh or a tile: opaque, and with no seam to its neighbours.
    void quad(glm::vec2 a, glm::vec2 b, glm::vec2 c, glm::vec2 d, Colour colour) const;
    // ASCII, upright, with `place` at half its height. `size` is in stage units; under 20 is too small for a phone.
    void text(glm::vec2 place, std::string_view words, Colour colour, Align align = Align::left,
              float size = 20.0F) const;
    // Stretched smoothly over the whole stage, under all shapes. It must outlive the frame.
    void backdrop(const Picture& picture) const;

    glm::vec2 stage;  // Its size.
    View view;

private:
    Drawing* drawing_;
};

}  // namespace playground
