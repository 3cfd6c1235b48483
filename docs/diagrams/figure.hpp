// The one style of the manual's diagrams: an SVG 640 wide, on a dark card that reads on any page.
#pragma once

#include <glm/glm.hpp>

#include <cmath>
#include <fstream>
#include <string>
#include <vector>

using glm::vec2, glm::vec3;
using Points = std::vector<vec2>;

constexpr float pi = 3.14159265F;
constexpr const char* card = "#151a28";
constexpr const char* slate = "#3d4766";  // Walls and axes.
constexpr const char* grey = "#a3adc4";   // What is given.
constexpr const char* white = "#e6eaf3";  // Titles.
constexpr const char* teal = "#5ee0c5";   // What the library answers.
constexpr const char* amber = "#ffb454";  // What it is compared with, and measures.
constexpr const char* pink = "#ff7d9c";   // A third thing.

enum Stroke { solid, thin, dashed };
enum Anchor { starts, centred, ends };

inline vec2 polar(float angle, float length = 1.0F) { return vec2{std::cos(angle), std::sin(angle)} * length; }
inline float angle_of(vec2 direction) { return std::atan2(direction.y, direction.x); }
inline vec2 left_of(vec2 direction) { return {-direction.y, direction.x}; }

// `point_at` for `pieces` + 1 even values, in order.
template <class PointAt>
Points curve(float from, float to, int pieces, PointAt point_at) {
    Points points;
    for (int piece = 0; piece <= pieces; ++piece) {
        points.push_back(point_at(glm::mix(from, to, static_cast<float>(piece) / static_cast<float>(pieces))));
    }
    return points;
}

// Draws in the coordinates of the latest `view`, with y up.
class Figure {
public:
    Figure(const std::string& name, int height) : file_{name + ".svg"} {
        file_ << "<svg xmlns='http://www.w3.org/2000/svg' width='640' viewBox='0 0 640 " << height
              << "' font-family='sans-serif' font-size='13' fill='none' stroke-linecap='round' "
                 "stroke-linejoin='round'>\n<rect width='640' height='"
              << height << "' rx='8' fill='" << card << "'/>\n";
    }
    ~Figure() { file_ << "</svg>\n"; }

    // Puts (0, 0) at a pixel, with so many pixels to a unit.
    void view(vec2 origin, vec2 scale) {
        origin_ = origin;
        scale_ = scale;
    }
    void view(vec2 origin, float scale) { view(origin, vec2{scale}); }

    void line(const Points& points, const char* colour, Stroke stroke = solid) {
        file_ << "<path d='" << path(points) << "'" << pen(colour, stroke) << "/>\n";
    }
    void fill(const Points& points, const char* colour, float opacity = 0.15F) {
        file_ << "<path d='" << path(points) << "z' fill='" << colour << "' opacity='" << opacity << "'/>\n";
    }
    void box(vec2 low, vec2 high, const char* colour, Stroke stroke = solid) {
        line({low, {high.x, low.y}, high, {low.x, high.y}, low}, colour, stroke);
    }
    void fill_box(vec2 low, vec2 high, const char* colour, float opacity = 0.15F) {
        fill({low, {high.x, low.y}, high, {low.x, high.y}}, colour, opacity);
    }
    void circle(vec2 centre, float radius, const char* colour, Stroke stroke = solid) {
        file_ << "<circle" << place(centre, "c") << " r='" << number(radius * scale_.x) << "'" << pen(colour, stroke)
              << "/>\n";
    }
    void dot(vec2 centre, const char* colour, float pixels = 4.0F) {
        file_ << "<circle" << place(centre, "c") << " r='" << pixels << "' fill='" << colour << "'/>\n";
    }
    // A segment with a radius, and at least 4 pixels wide.
    void wall(const Points& points, float radius = 0.0F, const char* colour = slate) {
        file_ << "<path d='" << path(points) << "' stroke='" << colour << "' stroke-width='"
              << number(std::fmax(2.0F * radius * scale_.x, 4.0F)) << "'/>\n";
    }
    void arrow(const Points& points, const char* colour, Stroke stroke = solid) {
        line(points, colour, stroke);
        head(points[points.size() - 2], points.back(), colour);
    }
    void measure(vec2 from, vec2 to, const char* colour = amber) {
        arrow({from, to}, colour, thin);
        head(to, from, colour);
    }
    void angle(vec2 centre, float radius, float from, float to, const char* colour = amber) {
        arrow(curve(from, to, 12, [&](float turn) { return centre + polar(turn, radius); }), colour, thin);
    }
    // `shift` is in pixels, with y up.
    void label(vec2 point, vec2 shift, const std::string& words, const char* colour, Anchor anchor = centred) {
        const char* anchors[] = {"", " text-anchor='middle'", " text-anchor='end'"};
        file_ << "<text" << place(point + (shift - vec2{0.0F, 4.5F}) / scale_, "") << " fill='" << colour << "'"
              << anchors[anchor] << ">" << words << "</text>\n";
    }
    // Above a panel, centred on a column of pixels.
    void title(float x, const std::string& words) {
        file_ << "<text x='" << x << "' y='24' fill='" << white << "' text-anchor='middle'>" << words << "</text>\n";
    }
    void axes(vec2 high, const std::string& x_words) {
        line({{0.0F, high.y}, {0.0F, 0.0F}, {high.x, 0.0F}}, slate);
        label({high.x, 0.0F}, {0.0F, -14.0F}, x_words, grey, ends);
    }

private:
    void head(vec2 from, vec2 tip, const char* colour) {
        const vec2 along = glm::normalize((tip - from) * scale_);
        const auto corner = [&](float side) { return tip + (left_of(along) * side - along * 8.0F) / scale_; };
        fill({tip + along / scale_, corner(3.5F), corner(-3.5F)}, colour, 1.0F);
    }
    static std::string number(float value) {
        const long tenths = std::lround(std::fabs(value) * 10.0F);
        return (value < 0.0F ? "-" : "") + std::to_string(tenths / 10) +
               (tenths % 10 == 0 ? "" : "." + std::to_string(tenths % 10));
    }
    static std::string pen(const char* colour, Stroke stroke) {
        const char* strokes[] = {" stroke-width='2'", "", " stroke-width='1.3' stroke-dasharray='4 5'"};
        return std::string{" stroke='"} + colour + "'" + strokes[stroke];
    }
    [[nodiscard]] vec2 pixel(vec2 point) const { return origin_ + point * vec2{scale_.x, -scale_.y}; }
    [[nodiscard]] std::string place(vec2 point, const std::string& prefix) const {
        return " " + prefix + "x='" + number(pixel(point).x) + "' " + prefix + "y='" + number(pixel(point).y) + "'";
    }
    [[nodiscard]] std::string path(const Points& points) const {
        std::string text;
        for (const vec2& point : points) {
            text += (text.empty() ? "M" : " ") + number(pixel(point).x) + "," + number(pixel(point).y);
        }
        return text;
    }

    std::ofstream file_;
    vec2 origin_{0.0F};
    vec2 scale_{1.0F};
};
