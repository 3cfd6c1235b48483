// The cast for gamefeel/ricochet/cast.hpp and cast_ball.hpp, on Embree 3 or 4. Copy it, and make it yours.
// Embree casts only rays, and has no sensors: leave those out of the scene.
#pragma once

#include <gamefeel/ricochet/cast_hit.hpp>

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

struct EmbreeCast {
    RTCScene scene = nullptr;
    unsigned ignored = RTC_INVALID_GEOMETRY_ID;  // The shooter's own.

    // Call it before rtcCommitScene. By default a ray can pass between two triangles, and nothing can be ignored.
    static void prepare(RTCScene scene) {
        rtcSetSceneFlags(scene, rtcGetSceneFlags(scene) | RTC_SCENE_FLAG_ROBUST | allow_filter);
    }

    std::optional<gamefeel::ricochet::CastHit3D> operator()(glm::vec3 origin, glm::vec3 direction, float length) const {
        RTCRayHit query{};
        query.ray = {origin.x,    origin.y, origin.z, 0.0F, direction.x, direction.y,
                     direction.z, 0.0F,     length,   ~0U,  0,           0};
        query.ray.id = ignored;  // Embree leaves this member to its user, and shows it to the filter.
        query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
        intersect(query, ignored != RTC_INVALID_GEOMETRY_ID ? pass_ignored : nullptr);
        if (query.hit.geomID == RTC_INVALID_GEOMETRY_ID) {
            return std::nullopt;
        }
        gamefeel::ricochet::CastHit3D hit;
        hit.distance = query.ray.tfar;
        hit.normal = {query.hit.Ng_x, query.hit.Ng_y, query.hit.Ng_z};  // For an instance, in the instance's own axes.
        hit.wall = query.hit.geomID;
        return hit;
    }

    static void pass_ignored(const RTCFilterFunctionNArguments* found) {
        if (RTCHitN_geomID(found->hit, found->N, 0) == RTCRayN_id(found->ray, found->N, 0)) {
            found->valid[0] = 0;
        }
    }

#if RTC_VERSION_MAJOR >= 4
    static constexpr RTCSceneFlags allow_filter = RTC_SCENE_FLAG_FILTER_FUNCTION_IN_ARGUMENTS;
    void intersect(RTCRayHit& query, RTCFilterFunctionN filter) const {
        RTCIntersectArguments arguments;
        rtcInitIntersectArguments(&arguments);
        arguments.flags = RTC_RAY_QUERY_FLAG_INVOKE_ARGUMENT_FILTER;
        arguments.filter = filter;
        rtcIntersect1(scene, &query, &arguments);
    }
#else
    static constexpr RTCSceneFlags allow_filter = RTC_SCENE_FLAG_CONTEXT_FILTER_FUNCTION;
    void intersect(RTCRayHit& query, RTCFilterFunctionN filter) const {
        RTCIntersectContext context;
        rtcInitIntersectContext(&context);
        context.filter = filter;
        rtcIntersect1(scene, &context, &query);
    }
#endif
};
