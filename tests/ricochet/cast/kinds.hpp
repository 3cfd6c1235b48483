// The types of the casts by number of dimensions. Every test goes through one type of cast and one of `on_hit`, since
// each further type compiles the whole of the workings again.
#pragma once

#include <gamefeel/ricochet/cast_ball.hpp>

#include <functional>

namespace support {

template <glm::length_t Size>
struct Kinds {
    template <class Flat, class Deep>
    using Either = std::conditional_t<Size == 2, Flat, Deep>;

    using Point = glm::vec<Size, float>;
    using Ray = Either<gamefeel::ricochet::Ray, gamefeel::ricochet::Ray3D>;
    using Ball = Either<gamefeel::ricochet::CastBall, gamefeel::ricochet::CastBall3D>;
    using BallParams = Either<gamefeel::ricochet::Params, gamefeel::ricochet::Params3D>;
    using Hit = Either<gamefeel::ricochet::Hit, gamefeel::ricochet::Hit3D>;
    using Response = Either<gamefeel::ricochet::Response, gamefeel::ricochet::Response3D>;
    using CastHit = Either<gamefeel::ricochet::CastHit, gamefeel::ricochet::CastHit3D>;
    using Cast = std::function<std::optional<CastHit>(Point, Point, float)>;
    using OnHit = std::function<Response(const Hit&)>;
};

}  // namespace support
