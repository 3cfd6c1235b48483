// Flat drawing in a scene's own units, on top of Dear ImGui's draw list.
#pragma once

#include <imgui.h>

#include <glm/glm.hpp>

#include <cmath>
#include <cstddef>
#include <vector>

namespace colour {
constexpr ImU32 night = IM_COL32(21, 26, 40, 255);
constexpr ImU32 dusk = IM_COL32(30, 37, 56, 255);
constexpr ImU32 slate = IM_COL32(62, 74, 104, 255);
constexpr ImU32 mist = IM_COL32(139, 149, 173, 255);
constexpr ImU32 white = IM_COL32(235, 240, 250, 255);
constexpr ImU32 mint = IM_COL32(94, 224, 197, 255);
constexpr ImU32 sky = IM_COL32(108, 182, 255, 255);
constexpr ImU32 gold = IM_COL32(255, 209, 102, 255);
constexpr ImU32 coral = IM_COL32(255, 123, 114, 255);

inline ImU32 faded(ImU32 colour, float share) {
    return (colour & ~IM_COL32_A_MASK) | static_cast<ImU32>(255.0F * glm::clamp(share, 0.0F, 1.0F)) << IM_COL32_A_SHIFT;
}
}  // namespace colour

inline glm::vec2 rotated(glm::vec2 point, float angle) {
    return point * std::cos(angle) + glm::vec2{-point.y, point.x} * std::sin(angle);
}

struct Canvas {
    ImDrawList* list = nullptr;
    glm::vec2 origin{0.0F};  // In window pixels.
    float scale = 1.0F;
    float roll = 0.0F;

    [[nodiscard]] ImVec2 pixel(glm::vec2 point) const {
        const glm::vec2 place = origin + (roll == 0.0F ? point : rotated(point, roll)) * scale;
        return {place.x, place.y};
    }

    // The same canvas, with the point `target` shown at `middle`, and turned about it.
    [[nodiscard]] Canvas looking_at(glm::vec2 target, glm::vec2 middle, float angle) const {
        return {list, origin + (middle - rotated(target, angle)) * scale, scale, angle};
    }

    void line(glm::vec2 from, glm::vec2 to, ImU32 colour, float width) const {
        list->AddLine(pixel(from), pixel(to), colour, width * scale);
    }
    void disc(glm::vec2 middle, float radius, ImU32 colour) const {
        list->AddCircleFilled(pixel(middle), radius * scale, colour);
    }
    void ring(glm::vec2 middle, float radius, ImU32 colour, float width = 2.0F) const {
        list->AddCircle(pixel(middle), radius * scale, colour, 0, width * scale);
    }
    void triangle(glm::vec2 a, glm::vec2 b, glm::vec2 c, ImU32 colour) const {
        list->AddTriangleFilled(pixel(a), pixel(b), pixel(c), colour);
    }
    void box(glm::vec2 low, glm::vec2 high, ImU32 colour) const {
        quad(low, {high.x, low.y}, high, {low.x, high.y}, colour);
    }
    void text(glm::vec2 place, const char* words, ImU32 colour) const {
        list->AddText(nullptr, 18.0F * scale, pixel(place), colour, words);
    }

    // Without smoothing, so that it is cheap and leaves no seams.
    void quad(glm::vec2 a, glm::vec2 b, glm::vec2 c, glm::vec2 d, ImU32 colour) const {
        const ImVec2 blank = ImGui::GetFontTexUvWhitePixel();
        list->PrimReserve(6, 4);
        list->PrimQuadUV(pixel(a), pixel(b), pixel(c), pixel(d), blank, blank, blank, blank, colour);
    }

    // Fades in from its first point to its last.
    void trail(const std::vector<glm::vec2>& points, ImU32 colour, float width) const {
        for (std::size_t index = 1; index < points.size(); ++index) {
            const float share = static_cast<float>(index) / static_cast<float>(points.size());
            line(points[index - 1], points[index], colour::faded(colour, share), width * (0.3F + 0.7F * share));
        }
    }
};
