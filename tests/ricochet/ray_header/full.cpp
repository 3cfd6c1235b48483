// ricochet.hpp, which makes a later ricochet_ray.hpp empty. In another namespace, as in alone.cpp.
#define gamefeel gamefeel_in_full
#include <gamefeel/ricochet.hpp>

#include <gamefeel/ricochet_ray.hpp>

#include "ricochet/ray_header/shots.hpp"

std::vector<double> shoot_rays_in_full() { return shoot_rays(); }
