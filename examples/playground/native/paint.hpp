// Paints a Drawing with Dear ImGui.
#pragma once

#include "../frame/drawing.hpp"

namespace playground {

// Under every ImGui window. `origin` is the stage's top left, in pixels, and `scale` the pixels per stage unit.
void paint(const Drawing& drawing, glm::vec2 origin, glm::vec2 stage, float scale);

}  // namespace playground
