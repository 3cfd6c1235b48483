// Every scene, in the order of the menu. The files of this folder are compiled together, so each has its own namespace.
#include "../scene.hpp"

namespace playground {

// clang-format off
// NOLINTBEGIN(readability-redundant-declaration): some are defined earlier in the same unity file.
namespace homing_scene { SceneInfo info(); }
namespace shake_scene { SceneInfo info(); }
namespace wave_scene { SceneInfo info(); }
namespace orbit_scene { SceneInfo info(); }
namespace ricochet_scene { SceneInfo info(); }
namespace breakout_scene { SceneInfo info(); }
namespace pinball_scene { SceneInfo info(); }
namespace pool_scene { SceneInfo info(); }
namespace mini_golf_scene { SceneInfo info(); }
namespace merge_scene { SceneInfo info(); }
namespace dogfight_scene { SceneInfo info(); }
namespace third_person_scene { SceneInfo info(); }
namespace map_scene { SceneInfo info(); }
namespace platformer_scene { SceneInfo info(); }
namespace mixer_scene { SceneInfo info(); }
// NOLINTEND(readability-redundant-declaration)
// clang-format on

const std::vector<Section>& all_scenes() {
    static const std::vector<Section> sections{
        {"Systems",
         {homing_scene::info(), shake_scene::info(), wave_scene::info(), orbit_scene::info(), ricochet_scene::info()}},
        {"Games",
         {breakout_scene::info(), pinball_scene::info(), pool_scene::info(), mini_golf_scene::info(),
          merge_scene::info(), dogfight_scene::info()}},
        {"Cameras", {third_person_scene::info(), map_scene::info(), platformer_scene::info(), mixer_scene::info()}},
    };
    return sections;
}

}  // namespace playground
