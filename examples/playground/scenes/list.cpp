// Every scene, in the order of the menu. The files of this folder are compiled together, so each has its own namespace.
#include "../scene.hpp"

namespace playground {

// clang-format off
namespace ricochet_scene { SceneInfo info(); }
// clang-format on

const std::vector<Section>& all_scenes() {
    static const std::vector<Section> sections{
        {"Systems", {ricochet_scene::info()}},
    };
    return sections;
}

}  // namespace playground
