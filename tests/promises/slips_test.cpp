// Values that can only be slips are refused by name, and their lawful neighbours are not.
#include "support/test.hpp"

#include <gamefeel/follow/group.hpp>
#include <gamefeel/homing/batch.hpp>
#include <gamefeel/homing/targeting.hpp>
#include <gamefeel/orbit/lock_on.hpp>
#include <gamefeel/orbit/recenter.hpp>
#include <gamefeel/orbit/track.hpp>
#include <gamefeel/ricochet/bank.hpp>
#include <gamefeel/shake/mixer.hpp>
#include <gamefeel/stick.hpp>
#include <gamefeel/wave.hpp>

namespace {

bool names(const char* why, const char* words) { return why != nullptr && std::strstr(why, words) != nullptr; }

template <class Params, class Value>
void check_slips(Value Params::*setting, const char* words, const std::vector<Value>& slips,
                 const std::vector<Value>& lawful) {
    INFO(std::string{words});
    Params params;
    for (const Value& value : slips) {
        params.*setting = value;
        CHECK(names(why_invalid(params), words));
    }
    for (const Value& value : lawful) {
        params.*setting = value;
        CHECK(why_invalid(params) == nullptr);
    }
}

const char* why_invalid_pitches(float low, float high) {
    gf::orbit::Params params;
    params.min_pitch = low;
    params.max_pitch = high;
    return why_invalid(params);
}

const char* why_invalid_yaws(float low, float high) {
    gf::orbit::Params params;
    params.min_yaw = low;
    params.max_yaw = high;
    return why_invalid(params);
}

}  // namespace

TEST_CASE("an angle that can only be degrees is named as such") {
    using namespace gamefeel;
    const float turn = degrees(360);
    check_slips(&homing::Params::seeker_half_angle, "seeker_half_angle is radians", {15, 45, 179},
                {0, 3.2F, turn, 10, 180, 360, FLT_MAX, support::infinity()});
    check_slips(&homing::SearchParams::half_angle, "half_angle is radians", {15, 90}, {3.2F, turn, 180, FLT_MAX});
    check_slips(&orbit::LockOnParams::pitch, "pitch is radians", {20, -10}, {degrees(90), degrees(-180)});
    check_slips(&orbit::LockOnParams::yaw_offset, "yaw_offset is radians", {15, -15}, {degrees(345), -turn});
    check_slips(&orbit::RecenterParams::pitch, "pitch is radians", {20.0F, -10.0F}, {degrees(90), std::nullopt});
    check_slips(&follow::ViewParams::max_shake_roll, "max_shake_roll is radians", {10}, {turn});
    check_slips(&shake::Params::max_roll, "max_roll is radians", {5, -5}, {degrees(180)});
    check_slips(&shake::MixerParams::max_roll, "max_roll is radians", {5, -5}, {degrees(180)});
    const std::vector<glm::vec3> rotations{{5, 0, 0}, {0, -5, 0}, {0, 0, 5}};
    check_slips(&shake::Params3D::max_rotation, "max_rotation is radians", rotations, {glm::vec3{degrees(180)}});
    check_slips(&shake::MixerParams3D::max_rotation, "max_rotation is radians", rotations, {glm::vec3{degrees(180)}});

    orbit::Camera camera;
    camera.fov_y = 60.0F;
    CHECK(orbit::pan(camera, {}, {}, {9.0F, 0.0F}).target == camera.target);
    CHECK(reported("fov_y must be less than pi: it is radians, not degrees"));

    ricochet::BankLimits limits;
    limits.goal_radius = 1.0F;
    limits.min_aim_tolerance = 5.0F;
    CHECK(ricochet::search_bank_shots({0, 0}, {3, 0}, {}, std::vector<ricochet::Wall>{}, 1, limits).shots.empty());
    CHECK(reported("min_aim_tolerance is radians"));
    CHECK(names(why_invalid(limits), "min_aim_tolerance is radians"));
    CHECK(why_invalid(ricochet::BankLimits{}) == nullptr);
}

TEST_CASE("a camera's limits in degrees are refused, unless they mean the same in radians") {
    for (const glm::vec2 limits : {glm::vec2{10, 80}, {-89, 89}, {-80, 1.5F}, {0, 15}, {-179, 179}}) {
        CHECK(names(why_invalid_pitches(limits.x, limits.y), "max_pitch are radians, not degrees"));
        CHECK(names(why_invalid_yaws(limits.x, limits.y), "max_yaw are radians, not degrees"));
    }
    for (const glm::vec2 limits :
         {glm::vec2{2.6F, 3.7F}, {-6.3F, 6.3F}, {-10, 10}, {-180, 180}, {0, 360}, {0, FLT_MAX}, {-FLT_MAX, FLT_MAX}}) {
        CHECK(why_invalid_pitches(limits.x, limits.y) == nullptr);
        CHECK(why_invalid_yaws(limits.x, limits.y) == nullptr);
    }
    CHECK(names(why_invalid_pitches(45, 45), "degrees"));
    CHECK(why_invalid_yaws(50 - degrees(180), 50 + degrees(180)) == nullptr);  // A heading of eight turns.
    CHECK(why_invalid_yaws(degrees(-720), degrees(720)) == nullptr);
    CHECK(why_invalid_pitches(0, 12.5664F) == nullptr);  // Two turns, saved with six digits.

    gf::orbit::Params params;
    params.min_pitch = 10.0F;
    params.max_pitch = 80.0F;
    CHECK(gf::orbit::rotate({}, params, {0.0F, 200.0F}).pitch == gf::orbit::Camera{}.pitch);
    CHECK(reported("degrees"));
}

TEST_CASE("a percentage, pixels or a size in place of a fraction are named") {
    using namespace gamefeel;
    check_slips(&follow::GroupParams::fill, "fill is a fraction", {80, 100}, {1, 2});
    check_slips(&orbit::LockOnParams::fill, "fill is a fraction", {80, 100}, {1, 2});
    check_slips(&orbit::TrackParams::screen_position, "not pixels", {{640, 0}, {0, -100}}, {{1, -1}, {2, 2}});
    check_slips(&wave::EdgeParams::texel_size, "texel_size is 1 over", {{1920, 0}, {0, 16}}, {{1, 1}});
    const std::vector<glm::vec3> percentages{{20, 0, 0}, {0, 80, 0}, {0, 0, 50}};
    const std::vector<glm::vec3> fractions{glm::vec3{2}, glm::vec3{1000}, glm::vec3{FLT_MAX}};
    check_slips(&orbit::TrackParams::dead_zone, "dead_zone is a fraction", percentages, fractions);
    check_slips(&orbit::TrackParams::soft_zone, "soft_zone is a fraction", percentages, fractions);
    check_slips(&stick::Params::dead_zone, "fractions of a full tilt", {15, 7849}, {0, 0.5F});
    check_slips(&stick::Params::saturation, "fractions of a full tilt", {95, 32767}, {1, 1.5F});

    wave::EdgeParams edges;
    edges.edge = wave::Edge::fade;
    edges.fade_width = 15.0F;
    CHECK(names(why_invalid(edges), "fade_width is a fraction"));

    CHECK(orbit::fit_sphere({}, {}, {}, {}, 1.0F, 80.0F).distance == orbit::Camera{}.distance);
    CHECK(reported("fill is a fraction"));
}

TEST_CASE("a missile whose forward is zero is reported by each call that flies it") {
    namespace homing = gf::homing;
    homing::Missile2D missile;
    missile.forward = {0.0F, 0.0F};
    const homing::Target2D target{{9.0F, 0.0F}};
    CHECK(homing::step(missile, {}, target, 0.5).age == 0.5);
    CHECK(reported("forward is zero"));
    CHECK(homing::step(missile, {}, 0.5).position == missile.position);
    CHECK(reported("forward is zero"));
    homing::step_all(&missile, 1, {}, target, 0.5);
    CHECK(reported("forward is zero"));

    homing::Missile3D rocket;
    rocket.forward = {0.0F, 0.0F, 0.0F};
    CHECK(homing::step(rocket, {}, homing::Target3D{}, 0.5).position == rocket.position);
    CHECK(reported("forward is zero"));
}
