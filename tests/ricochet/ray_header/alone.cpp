// ricochet_ray.hpp with no other header of the library. In another namespace, the linker cannot swap in the code of
// ricochet.hpp.
#define gamefeel gamefeel_ray_alone
#include <gamefeel/ricochet_ray.hpp>

#include "ricochet/ray_header/shots.hpp"

std::vector<double> shoot_rays_alone() { return shoot_rays(); }
