#include "paint.hpp"

#include <SDL_opengl.h>
#include <imgui.h>

#include <cfloat>

namespace playground {
namespace {

ImTextureID upload(const Picture& picture) {
    static GLuint texture = 0;
    if (texture == 0) {
        glGenTextures(1, &texture);
    }
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture.size.x, picture.size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 picture.pixels.data());
    return reinterpret_cast<ImTextureID>(std::uintptr_t{texture});  // NOLINT(performance-no-int-to-ptr): ImGui's way.
}

// ImGui's lines end square, and its joints spike at sharp corners.
void paint_polyline(ImDrawList& list, const std::vector<ImVec2>& points, Colour colour, float width) {
    constexpr float thinnest_round = 4.5F;  // Pixels. On a thinner line, round ends do not show.
    constexpr float half_turn = 3.14159265F;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const ImVec2 from = points[index - 1];
        const ImVec2 to = points[index];
        if (width < thinnest_round) {
            list.PathLineTo(from);
            list.PathLineTo(to);
            list.PathStroke(colour, 0, width);
        } else {
            const float side = std::atan2(to.y - from.y, to.x - from.x) + half_turn / 2.0F;
            list.PathArcTo(from, width / 2.0F, side, side + half_turn, 12);
            list.PathArcTo(to, width / 2.0F, side - half_turn, side, 12);
            list.PathFillConvex(colour);
        }
    }
}

void paint_text(ImDrawList& list, ImVec2 place, const char* words, const Shape& shape, float scale) {
    ImFont* font = ImGui::GetIO().Fonts->Fonts.back();
    const float height = 1.16F * shape.size * scale;  // ImGui measures the line, and a browser the letters' square.
    const float width = font->CalcTextSizeA(height, FLT_MAX, 0.0F, words).x;
    list.AddText(font, height, {place.x - width * static_cast<float>(shape.align) / 2.0F, place.y - height / 2.0F},
                 shape.colour, words);
}

}  // namespace

void paint(const Drawing& drawing, glm::vec2 origin, glm::vec2 stage, float scale) {
    const auto pixel = [&](glm::vec2 point) { return ImVec2{origin.x + point.x * scale, origin.y + point.y * scale}; };
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.PushClipRect(pixel({0.0F, 0.0F}), pixel(stage));
    if (drawing.backdrop != nullptr) {
        list.AddImage(upload(*drawing.backdrop), pixel({0.0F, 0.0F}), pixel(stage));
    } else {
        list.AddRectFilled(pixel({0.0F, 0.0F}), pixel(stage), colour::night);
    }
    const ImVec2 blank = ImGui::GetFontTexUvWhitePixel();
    std::vector<ImVec2> points;
    for (const Shape& shape : drawing.shapes) {
        points.clear();
        for (std::uint32_t index = 0; index < shape.point_count; ++index) {
            points.push_back(pixel(drawing.points[shape.first_point + index]));
        }
        switch (shape.kind) {
            case Shape::polyline:
                paint_polyline(list, points, shape.colour, shape.size * scale);
                break;
            case Shape::disc:
                list.AddCircleFilled(points[0], shape.radius * scale, shape.colour);
                break;
            case Shape::ring:
                list.AddCircle(points[0], shape.radius * scale, shape.colour, 0, shape.size * scale);
                break;
            case Shape::polygon:
                list.AddConvexPolyFilled(points.data(), static_cast<int>(points.size()), shape.colour);
                break;
            case Shape::quad:  // Without smoothing, which would leave seams.
                list.PrimReserve(6, 4);
                list.PrimQuadUV(points[0], points[1], points[2], points[3], blank, blank, blank, blank, shape.colour);
                break;
            case Shape::text:
                paint_text(list, points[0], &drawing.letters[shape.first_letter], shape, scale);
                break;
        }
    }
    list.PopClipRect();
}

}  // namespace playground
