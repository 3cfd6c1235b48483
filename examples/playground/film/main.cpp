// Films a scene as it plays by itself, with no window, so that a busy machine drops no frame. It writes raw BGRA frames
// to the standard output: film LINK WIDTH HEIGHT FIRST_SECOND SECONDS_APART COUNT
#include "../frame/player.hpp"

#include <cairo.h>

#include <cstdio>
#include <string>

namespace {

using playground::Colour;
using playground::Shape;

void set_colour(cairo_t* cairo, Colour colour) {
    const auto share = [&](unsigned shift) { return (colour >> shift & 255U) / 255.0; };
    cairo_set_source_rgba(cairo, share(0), share(8), share(16), share(24));
}

void paint_backdrop(cairo_t* cairo, const playground::Picture& picture, glm::vec2 stage) {
    std::vector<Colour> pixels = picture.pixels;
    for (Colour& pixel : pixels) {  // Cairo has blue lowest.
        pixel = (pixel & 0xFF00U) | (pixel & 0xFFU) << 16U | (pixel >> 16U & 0xFFU);
    }
    cairo_surface_t* image =
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(pixels.data()), CAIRO_FORMAT_RGB24,
                                            picture.size.x, picture.size.y, 4 * picture.size.x);
    cairo_save(cairo);
    cairo_scale(cairo, double{stage.x} / picture.size.x, double{stage.y} / picture.size.y);
    cairo_set_source_surface(cairo, image, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
    cairo_paint(cairo);
    cairo_restore(cairo);
    cairo_surface_destroy(image);
}

void paint_shape(cairo_t* cairo, const playground::Drawing& drawing, const Shape& shape) {
    const glm::vec2* const points = &drawing.points[shape.first_point];
    set_colour(cairo, shape.colour);
    cairo_new_path(cairo);
    if (shape.kind == Shape::text) {
        const char* const words = &drawing.letters[shape.first_letter];
        cairo_text_extents_t extents;
        cairo_set_font_size(cairo, shape.size);
        cairo_text_extents(cairo, words, &extents);
        cairo_move_to(cairo, points->x - 0.5 * static_cast<int>(shape.align) * extents.x_advance,
                      points->y + 0.35 * shape.size);
        cairo_show_text(cairo, words);
        return;
    }
    if (shape.kind == Shape::disc || shape.kind == Shape::ring) {
        cairo_arc(cairo, points->x, points->y, shape.radius, 0.0, 6.283185307);
    } else {
        for (std::uint32_t index = 0; index < shape.point_count; ++index) {
            cairo_line_to(cairo, points[index].x, points[index].y);
        }
    }
    if (shape.kind == Shape::polyline || shape.kind == Shape::ring) {
        cairo_set_line_width(cairo, shape.size);
        cairo_stroke(cairo);
    } else {
        cairo_set_antialias(cairo, shape.kind == Shape::quad ? CAIRO_ANTIALIAS_NONE : CAIRO_ANTIALIAS_DEFAULT);
        cairo_fill(cairo);
        cairo_set_antialias(cairo, CAIRO_ANTIALIAS_DEFAULT);
    }
}

}  // namespace

int main(int count, char** arguments) {
    playground::Player player;
    const std::string fault =
        count == 7 ? player.open_link(arguments[1]) : "film LINK WIDTH HEIGHT FIRST_SECOND SECONDS_APART COUNT";
    if (!fault.empty()) {
        std::fprintf(stderr, "%s\n", fault.c_str());
        return 1;
    }
    const glm::ivec2 size{std::stoi(arguments[2]), std::stoi(arguments[3])};
    const float scale = player.resize(size);
    cairo_surface_t* surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.x, size.y);
    cairo_t* cairo = cairo_create(surface);
    cairo_scale(cairo, scale, scale);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_select_font_face(cairo, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);

    constexpr double screen_rate = 60.0;
    long played = 0;
    for (int frame = 0; frame < std::stoi(arguments[6]); ++frame) {
        for (; played < std::lround((std::stod(arguments[4]) + frame * std::stod(arguments[5])) * screen_rate);
             ++played) {
            player.advance(1.0 / screen_rate);
        }
        const playground::Drawing& drawing = player.draw();
        set_colour(cairo, playground::colour::night);
        cairo_paint(cairo);
        if (drawing.backdrop != nullptr) {
            paint_backdrop(cairo, *drawing.backdrop, player.stage());
        }
        for (const Shape& shape : drawing.shapes) {
            paint_shape(cairo, drawing, shape);
        }
        cairo_surface_flush(surface);
        std::fwrite(cairo_image_surface_get_data(surface), 4 * static_cast<std::size_t>(size.x),
                    static_cast<std::size_t>(size.y), stdout);
    }
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
}
