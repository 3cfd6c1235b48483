// Values that are finite but wrong are refused, and named.
#include "orbit/views.hpp"

#include "orbit/numbers.hpp"

namespace {

template <class Params>
struct Spoiled {
    float Params::*member;
    const char* name;
    float value = -1.0F;
};

bool names(const char* why, const char* name) { return why != nullptr && std::strstr(why, name) != nullptr; }

template <class Params>
void check_named(std::initializer_list<Spoiled<Params>> cases) {
    CHECK(why_invalid(Params{}) == nullptr);
    for (const Spoiled<Params>& spoiled : cases) {
        for (const float value : {spoiled.value, not_a_number()}) {
            Params params;
            params.*spoiled.member = value;
            CHECK_MESSAGE(names(why_invalid(params), spoiled.name), std::string{spoiled.name});
        }
    }
}

}  // namespace

TEST_CASE("why_invalid names the setting") {
    const float endless = support::infinity();
    using orbit::ArmParams, orbit::InertiaParams, orbit::LockOnParams, orbit::Params, orbit::RailParams,
        orbit::RecenterParams;
    check_named<Params>({{&Params::dolly_factor, "dolly_factor", 0.0F},
                         {&Params::min_distance, "min_distance", 0.0F},
                         {&Params::max_distance, "max_distance", 0.001F},
                         {&Params::min_pitch, "min_pitch", 2.0F},
                         {&Params::max_pitch, "max_pitch", -endless},
                         {&Params::min_yaw, "min_yaw", endless},
                         {&Params::max_yaw, "max_yaw", -4.0F},
                         {&Params::pan_speed, "pan_speed", endless}});
    check_named<InertiaParams>({{&InertiaParams::half_life, "half_life"},
                                {&InertiaParams::stop_speed, "stop_speed"},
                                {&InertiaParams::tracking_half_life, "tracking_half_life"}});
    check_named<ArmParams>({{&ArmParams::near_plane, "near_plane"},
                            {&ArmParams::half_life, "half_life"},
                            {&ArmParams::probe_rate, "probe_rate"},
                            {&ArmParams::draw_in_speed, "draw_in_speed", 0.0F},
                            {&ArmParams::pass_time, "pass_time"}});
    check_named<RecenterParams>({{&RecenterParams::delay, "delay"},
                                 {&RecenterParams::half_life, "half_life"},
                                 {&RecenterParams::ramp_time, "ramp_time"}});
    check_named<LockOnParams>({{&LockOnParams::distance, "distance", 0.0F},
                               {&LockOnParams::pitch, "pitch", endless},
                               {&LockOnParams::yaw_offset, "yaw_offset", endless},
                               {&LockOnParams::enemy_weight, "enemy_weight", 1.5F},
                               {&LockOnParams::half_life, "half_life"},
                               {&LockOnParams::player_radius, "player_radius"},
                               {&LockOnParams::enemy_radius, "enemy_radius"},
                               {&LockOnParams::fill, "fill", 0.0F}});
    check_named<RailParams>({{&RailParams::half_life, "half_life"},
                             {&RailParams::offset, "offset", endless},
                             {&RailParams::search_distance, "search_distance", 0.0F}});

    Params params;
    params.dolly = orbit::Dolly::linear;
    params.dolly_step = endless;
    CHECK(names(why_invalid(params), "dolly_step"));
    CHECK(names(why_invalid(Params{{0.0F, endless}}), "rotate_speed"));
    CHECK(names(why_invalid(ArmParams{{0.0F, endless}}), "shoulder"));
    CHECK(names(why_invalid(RecenterParams{1.0F, 1.0F, 1.0F, endless}), "pitch"));
    for (glm::length_t axis = 0; axis < 3; ++axis) {
        std::array<orbit::TrackParams, 4> tracks{};
        tracks[0].half_life[axis] = tracks[1].dead_zone[axis] = tracks[2].soft_zone[axis] = -1.0F;
        tracks[3].screen_position[axis % 2] = endless;
        CHECK((names(why_invalid(tracks[0]), "half_life") && names(why_invalid(tracks[1]), "dead_zone")));
        CHECK((names(why_invalid(tracks[2]), "soft_zone") && names(why_invalid(tracks[3]), "screen_position")));
    }
}

TEST_CASE("each member of a camera and a viewport is refused just past its edge") {
    const orbit::Camera good{scaled(1, 2, 3)};
    const auto refuses = [&](const orbit::Camera& camera, const orbit::Viewport& viewport, const char* name) {
        return orbit::point_under(camera, viewport, {5, 5}) == good.target && reported(name);
    };
    std::array<orbit::Camera, 6> cameras{good, good, good, good, good, good};
    cameras[0].fov_y = 0.0F;
    cameras[1].fov_y = degrees(180);
    cameras[2].distance = 0.0F;
    cameras[3].axes = static_cast<orbit::Axes>(4);
    cameras[4].axes = static_cast<orbit::Axes>(-1);
    cameras[5].projection = static_cast<orbit::Projection>(2);
    const std::array<const char*, 6> causes{"fov_y", "fov_y", "distance", "axes", "axes", "projection"};
    for (std::size_t index = 0; index < cameras.size(); ++index) {
        const orbit::Camera& bad = cameras.at(index);
        CHECK(refuses(bad, {}, causes.at(index)));
        const orbit::Pose pose{good.target,  orbit::orientation(good), bad.fov_y,
                               bad.distance, bad.projection,           bad.axes};
        CHECK((orbit::view_matrix(pose) == glm::mat4{1.0F} && reported(causes.at(index))));
    }
    for (glm::length_t axis = 0; axis < 2; ++axis) {
        orbit::Viewport viewport;
        viewport.size[axis] = 0.0F;
        CHECK(orbit::point_under(good, viewport, {5, 5}) == good.target);
        CHECK(support::take_report() == nullptr);
        viewport.size[axis] = -1.0F;
        CHECK(refuses(good, viewport, "viewport"));
    }
}

TEST_CASE("so are planes, shares and enumerators") {
    for (const glm::vec2 planes : {glm::vec2{0, 1}, glm::vec2{-1, 1}, glm::vec2{1, 1}, glm::vec2{2, 1}}) {
        CHECK(orbit::projection_matrix({}, {}, planes.x, planes.y, orbit::DepthRange::zero_to_one) == glm::mat4{1.0F});
        CHECK(reported("near_plane"));
    }
    orbit::Params params;
    params.dolly = static_cast<orbit::Dolly>(2);
    CHECK(names(why_invalid(params), "proportional or linear"));
    CHECK(orbit::pinch({}, {}, {}, {0, 0, 0}, {}, {{9, 9}}, static_cast<orbit::PinchTwist>(3)).target ==
          glm::vec3{0.0F});
    CHECK(reported("twist"));
    CHECK((orbit::fit_sphere({}, {}, {}, {1, 1, 1}, -1.0F).target.x == 0.0F && reported("radius")));
    CHECK((orbit::fit_sphere({}, {}, {}, {1, 1, 1}, 1.0F, 0.0F).target.x == 0.0F && reported("fill")));
    CHECK((orbit::settled({}, {{1, 1, 1}}, {}, -1.0F) && reported("tolerance_pixels")));
    CHECK((orbit::count_idle({-1.0}, {0, 0}, 3.0).time == -1.0 && reported("idle time")));
    CHECK((orbit::count_idle({1.0}, {0, 0}, {not_a_number(), 0}, 3.0).time == 1.0 && reported("move_input")));
}
