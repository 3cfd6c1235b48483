#include "support/test.hpp"

#include "ricochet/cast/solids.hpp"
#include "ricochet/cast/stand_in.hpp"
#include "ricochet/cast/trials.hpp"

namespace ricochet = gf::ricochet;

using ricochet::Action;
using ricochet::End;
using support::is_near;

namespace {

using Flat = support::Solids<2>;
using Deep = support::Solids<3>;

// The inside of the cube [0, 10]^3. Its faces have no thickness, so a ray that gets behind one is gone.
const support::Kinds<3>::Cast cast_in_cube = [](glm::vec3 origin, glm::vec3 direction, float length) {
    std::optional<ricochet::CastHit3D> nearest;
    for (glm::length_t axis = 0; axis < 3; ++axis) {
        const float distance = direction[axis] == 0.0F
                                   ? -1.0F
                                   : ((direction[axis] > 0.0F ? scaled(10) : 0.0F) - origin[axis]) / direction[axis];
        if (distance >= 0.0F && distance <= length) {
            length = distance;
            nearest = ricochet::CastHit3D{distance, glm::vec3{0.0F}, static_cast<std::size_t>(axis),
                                          1U << static_cast<unsigned>(axis)};
            nearest->normal[axis] = 2.0F;
        }
    }
    return nearest;
};

ricochet::Params with_radius(const Flat& world) {
    ricochet::Params params;
    params.radius = world.radius;
    return params;
}

// The same world, with each answer changed.
support::Kinds<2>::Cast altered(const Flat& world, const std::function<void(ricochet::CastHit&)>& change) {
    return [cast = world.cast(), change](glm::vec2 origin, glm::vec2 direction, float length) {
        std::optional<ricochet::CastHit> hit = cast(origin, direction, length);
        if (hit) {
            change(*hit);
        }
        return hit;
    };
}

// Down at 3 across for 4 down, from 4 above the floor.
ricochet::Ray steep_shot(double length = 10) { return {scaled(0, 4), {3, -4}, scaled(length)}; }

}  // namespace

TEST_CASE("a path in a cube ends where the unfolded cube says, even by way of corners") {
    Random random{1};
    for (int trial = 0; trial < 2000; ++trial) {
        const glm::vec3 origin =
            glm::vec3{glm::ivec3{random.integer(4, 36), random.integer(4, 36), random.integer(4, 36)}} / 4.0F;
        const glm::vec3 direction = trial % 2 == 0 ? 10.0F - origin : random.in_cube(1.0F);
        const ricochet::Path3D path =
            ricochet::predict_with(ricochet::Ray3D{origin * support::unit(), direction, scaled(100)}, {}, cast_in_cube);
        const glm::vec3 unfolded = origin + glm::normalize(direction) * 100.0F;
        CHECK(within_scaled(path.points.back(), 10.0F - glm::abs(glm::mod(unfolded, 20.0F) - 10.0F), 0.05));
        CHECK(path.end == ricochet::End::finished);
    }
}

TEST_CASE("through a cast too, a corner is one bounce, and limits and stops are told") {
    const ricochet::Ray3D ray{scaled(5, 5, 5), {1, 1, 1}, scaled(1000), 2};
    const ricochet::Path3D path = ricochet::predict_with(ray, {}, cast_in_cube);
    REQUIRE(path.points.size() == 4);
    CHECK(path.end == ricochet::End::bounce_limit);
    CHECK(within_scaled(path.points[2], {0, 0, 0}, 1e-3));
    CHECK(within_scaled(ricochet::point_along(path, scaled(std::sqrt(3.0))), {6, 6, 6}, 1e-5));
    CHECK(ricochet::dots(path, scaled(10)).size() == 5);

    const ricochet::Path3D stopped =
        ricochet::predict_with(ricochet::Ray3D{scaled(5, 5, 5), {2, 1, 0}, scaled(100)}, {0.0F, 1, 2}, cast_in_cube);
    CHECK(stopped.end == ricochet::End::stop_layer);
    CHECK(stopped.hits.at(1).wall == 1);
    CHECK(within(stopped.hits.at(0).normal, {-1, 0, 0}, 1e-6));
    CHECK(within_scaled(stopped.points.back(), {5, 10, 5}, 1e-3));
}

TEST_CASE("a hit and an outcome tell all") {
    Deep world{scaled(0.5)};
    world.add_ball(scaled(9, 9, 9), 1);
    world.add_floor();
    ricochet::Params params;
    params.radius = world.radius;
    const ricochet::Ray3D ray{scaled(1, 6.5, 1), {2, -6, 3}, scaled(14)};
    const ricochet::Path3D path = ricochet::predict_with(ray, params, world.cast());
    REQUIRE(path.hits.size() == 1);
    const ricochet::Hit3D& hit = path.hits[0];
    CHECK(is_near(hit.position, {3, 0.5, 4}));
    CHECK(is_near(hit.point, {3, 0, 4}));
    CHECK(within(hit.normal, {0, 1, 0}, 1e-6));
    CHECK(hit.wall == 11);
    CHECK(within_scaled(hit.distance, 7, 1e-4));
    CHECK(within(hit.impact, 6.0 / 7, 1e-6));
    CHECK(within(hit.time / support::unit(), 7, 1e-4));
    CHECK(within(hit.velocity, glm::vec3{2, -6, 3} / 7.0F, 1e-6));
    CHECK(path.points == std::vector<glm::vec3>{ray.origin, hit.position, path.points.back()});
    CHECK(is_near(path.points.back(), {5, 6.5, 7}));
    CHECK(within_scaled(path.length, 14, 1e-5));
    CHECK(path.bounces == 1);
    CHECK(is_near(ricochet::dots(path, scaled(7), scaled(3.5)).at(1), {4, 3.5, 5.5}));

    const ricochet::Outcome3D outcome = ricochet::predict_with(ray, params, world.cast(), [](auto&) { return 1; });
    CHECK(outcome.position == path.points.back());
    CHECK(outcome.length == path.length);
    CHECK(outcome.bounces == 1);
    CHECK(outcome.end == End::finished);
}

TEST_CASE("restitution times bounciness, up to 1, flattens the way out; a ray feels no kick") {
    for (const auto& [restitution, bounciness, product] :
         {std::array{0.5F, 1.0F, 0.5F}, {1.0F, 0.25F, 0.25F}, {0.5F, 1.5F, 0.75F}, {0.5F, 9.0F, 1.0F}}) {
        Flat world;
        world.add_floor().material = {bounciness, 1.0F, 5.0F};
        ricochet::Params params;
        params.restitution = restitution;
        const glm::vec2 end = glm::vec2{3, 0} + 5.0F * glm::normalize(glm::vec2{3.0F, 4.0F * product});
        CHECK(within_scaled(ricochet::predict_with(steep_shot(), params, world.cast()).points.back(), end, 1e-3));
    }

    Flat world;
    world.add_floor();
    ricochet::Params dead;
    dead.restitution = 0.0F;
    const ricochet::Path path = ricochet::predict_with({scaled(1, 4), {0, -1}, scaled(9)}, dead, world.cast());
    CHECK(path.end == End::at_rest);
    CHECK(within_scaled(path.length, 4, 1e-4));
}

TEST_CASE("a length ends the path, whatever the cast finds beyond it, and infinity is no limit") {
    Flat world;
    world.add_floor();
    const support::Kinds<2>::Cast too_keen = [&](glm::vec2 origin, glm::vec2 direction, float) {
        return world.cast()(origin, direction, FLT_MAX);
    };
    const ricochet::Path path = ricochet::predict_with(steep_shot(4.99), {}, too_keen);
    CHECK(path.hits.empty());
    CHECK(is_near(path.points.back(), {2.994, 0.008, 0}));
    CHECK(ricochet::predict_with(steep_shot(0), {}, too_keen).points.size() == 1);
    CHECK(ricochet::predict_with({scaled(0, 4), {0, 0}}, {}, too_keen).points.size() == 1);

    world.add_plane(scaled(0, 8), {0, -1});
    ricochet::Ray endless = steep_shot();
    endless.length = support::infinity();
    endless.max_bounces = 5;
    const ricochet::Path long_path = ricochet::predict_with(endless, {}, world.cast());
    CHECK(long_path.end == End::bounce_limit);
    CHECK(long_path.bounces == 5);
    CHECK(within_scaled(long_path.length, 55, 5e-3));
    CHECK(within_scaled(long_path.hits.back().distance, 45, 5e-3));
    CHECK(is_near(long_path.points.back(), {33, 8, 0}, 5e-3));
}

TEST_CASE("a stop wall counts in a corner, from inside, and with no bounces left") {
    for (const std::size_t stop : {0U, 1U}) {
        Flat world{scaled(0.5)};
        world.add_floor();
        world.add_plane(scaled(3.5, 0), {-1, 0});
        world.solids[stop].answer.layers = 6;
        ricochet::Params params = with_radius(world);
        params.stop_layers = 4;
        for (const glm::vec2 origin : {scaled(0, 4.5), stop == 0 ? scaled(0, 0.25) : scaled(3.25, 4)}) {
            const ricochet::Path path = ricochet::predict_with({origin, {3, -4}, scaled(9), 0}, params, world.cast());
            CHECK(path.end == End::stop_layer);
            CHECK(path.bounces == 0);
            REQUIRE(path.hits.size() == 1);
            CHECK(path.hits[0].wall == 10 + stop);
        }
    }
}

TEST_CASE("a normal may be of any length and to either side; with none, the ray goes back") {
    Flat world;
    world.add_floor();
    for (const float factor : {1e-20F, -1.0F, 1e20F, 0.0F}) {
        const ricochet::Path path =
            ricochet::predict_with(steep_shot(), {}, altered(world, [&](auto& hit) { hit.normal *= factor; }));
        REQUIRE(path.hits.size() == 1);
        CHECK(within(path.hits[0].normal, factor == 0.0F ? glm::vec2{-0.6, 0.8} : glm::vec2{0, 1}, 1e-6));
        CHECK(is_near(path.points.back(), {factor == 0.0F ? 0 : 6, 4, 0}));
    }
}

TEST_CASE("a start that overlaps is pushed clear by up to the radius, however the engine tells of it") {
    Flat world{scaled(0.5)};
    world.add_floor();
    for (const float normal : {1.0F, -1.0F, 0.0F}) {
        const auto cast = altered(world, [&](ricochet::CastHit& hit) {
            hit.normal *= hit.distance == 0.0F ? normal : 1.0F;
            hit.distance = hit.distance == 0.0F ? -std::abs(normal) : hit.distance;
        });
        const ricochet::Path up =
            ricochet::predict_with({scaled(0, 0.49), {3, 4}, scaled(5)}, with_radius(world), cast);
        CHECK(up.hits.empty());
        CHECK(is_near(up.points.back(), {3, 4.5, 0}, 0.03));
        const ricochet::Path down =
            ricochet::predict_with({scaled(0, 0.49), {3, -4}, scaled(5)}, with_radius(world), cast);
        CHECK(down.bounces == 1);
        CHECK(is_near(down.points.back(), {3, 4.5, 0}, 0.05));
        CHECK(ricochet::predict_with({scaled(0, 0.05), {3, 4}, scaled(5)}, with_radius(world), cast).end ==
              End::finished);
        CHECK(ricochet::predict_with({scaled(0, -0.05), {3, 4}, scaled(5)}, with_radius(world), cast).end ==
              End::wedged);
    }
}

TEST_CASE("a thin ray leaves a shape that it starts in, and hits it on the way back") {
    Flat world;
    world.add_ball(scaled(0, 4), 1);
    world.add_floor();
    const ricochet::Path path = ricochet::predict_with({scaled(0, 4), {0, -1}, scaled(8)}, {}, world.cast());
    REQUIRE(path.hits.size() == 2);
    CHECK(is_near(path.hits[0].position, {0, 0, 0}));
    CHECK(is_near(path.hits[1].position, {0, 3, 0}));
}

TEST_CASE("a shape that is not solid is passed, from inside and from outside") {
    for (const double radius : {0.0, 0.25}) {
        Flat world{scaled(radius)};
        world.add_ball(scaled(0, 4), 0.5).solid = false;
        world.add_ball(scaled(1.5, 2), 0.7).solid = false;
        world.add_floor();
        const ricochet::Path path = ricochet::predict_with(steep_shot(), with_radius(world), world.cast());
        REQUIRE(path.hits.size() == 1);
        CHECK(is_near(path.hits[0].point, {3 - 0.75 * radius, 0, 0}));
        CHECK(within_scaled(path.hits[0].distance, 5 - 1.25 * radius, 1e-3));
    }
}

TEST_CASE("on_hit can let a ray through, stop it, or turn it") {
    Flat world;
    world.add_ball(scaled(0, 2), 0.5).layers = 2;
    world.add_floor();
    ricochet::Params params;
    params.stop_layers = 2;
    const ricochet::Ray ray{scaled(0, 4), {0, -1}, scaled(9)};
    std::vector<ricochet::Hit> hits;
    const auto answering = [&](const ricochet::Response& at_floor) {
        hits.clear();
        return ricochet::predict_with(ray, params, world.cast(),
                                      support::Kinds<2>::OnHit{[&](const ricochet::Hit& hit) {
                                          hits.push_back(hit);
                                          return hit.wall == 10 ? ricochet::Response{Action::pass} : at_floor;
                                      }});
    };

    const ricochet::Outcome twice_through = answering({});
    REQUIRE(hits.size() == 3);
    CHECK(is_near(hits[0].position, {0, 2.5, 0}));
    CHECK(is_near(hits[2].position, {0, 1.5, 0}));
    CHECK(twice_through.bounces == 1);
    CHECK(is_near(twice_through.position, {0, 5, 0}));

    const ricochet::Outcome stopped = answering({Action::stop});
    CHECK(stopped.end == End::stop_layer);
    CHECK(stopped.bounces == 0);
    CHECK(is_near(stopped.position, {0, 0, 0}));

    CHECK(is_near(answering({Action::bounce, {{8, 6}}}).position, {4, 3, 0}));
    CHECK(is_near(answering({Action::bounce, {{8, -6}}}).position, {5, 0, 0}));  // Not into the floor.
    CHECK(is_near(answering({Action::pass, {{8, -6}}}).position, {4, -3, 0}));
    CHECK(answering({Action::bounce, {{0, 0}}}).end == End::at_rest);

    CHECK(is_near(answering({Action::bounce, {{not_a_number(), 0}}}).position, {0, 5, 0}));
    CHECK(reported("velocity"));
    CHECK(is_near(answering({static_cast<Action>(7)}).position, {0, 5, 0}));
    CHECK(reported("Action"));

    CHECK(ricochet::predict_with(ray, {}, world.cast(), [](auto&) { return Action::stop; }).end == End::stop_layer);
}

TEST_CASE("a wall a few roundings beyond a hit is part of its corner, even if the ray once passed its number") {
    for (int gap = 0; gap < 20; ++gap) {
        Flat world;
        world.add_ball(scaled(-4.5, 6), 0.5);
        world.add_plane(scaled(0, 8), {0, -1});
        world.add_floor();
        world.add_plane(scaled(3 + 6e-7 * gap, 0), {-1, 0}).wall = 10;
        const support::Kinds<2>::OnHit pass_the_ball = [](const ricochet::Hit& hit) {
            return ricochet::Response{hit.position.x < scaled(-4) ? Action::pass : Action::bounce};
        };
        const ricochet::Outcome outcome =
            ricochet::predict_with({scaled(-6, 4), {3, 4}, scaled(20)}, {}, world.cast(), pass_the_ball);
        CHECK(outcome.bounces == 2);
        CHECK(is_near(outcome.position, {0, 4, 0}));
    }
}

TEST_CASE("a stop wall that the ray only runs along does not stop it in a corner") {
    Flat world;
    world.add_floor().layers = 2;
    world.add_plane(scaled(3, 0), {-1, 0});
    ricochet::Params params;
    params.stop_layers = 2;
    CHECK(ricochet::predict_with({scaled(0, 2e-6), {1, 0}, scaled(5)}, params, world.cast()).end == End::finished);
}

TEST_CASE("a thin ray that finds itself inside a shape after a bounce is wedged, not let out") {
    Flat world;
    world.add_floor();
    const support::Kinds<2>::OnHit bury = [&](const ricochet::Hit& hit) {
        world.add_ball(hit.position, 1);
        return ricochet::Response{};
    };
    CHECK(ricochet::predict_with(steep_shot(), {}, world.cast(), bury).end == End::wedged);
}

TEST_CASE("a push finds the way out of a narrow corner, and never goes through a wall") {
    const auto heading = [](double angle) { return glm::vec2{std::cos(degrees(angle)), std::sin(degrees(angle))}; };
    Flat world{scaled(0.5)};
    world.add_plane({0, 0}, heading(100));
    world.add_plane({0, 0}, heading(-56));
    const ricochet::Ray out{heading(22) * scaled(2.3), heading(22), scaled(1)};  // It fits from 2.405 on.
    CHECK(ricochet::predict_with(out, with_radius(world), world.cast()).end == End::finished);

    support::Level<2> sheet;
    sheet.unit = support::unit();
    sheet.faces = {{scaled(-9, 0), scaled(9, 0)}};
    const support::Kinds<2>::Cast cast = support::stand_in(sheet, support::lets_out)(world.radius);
    CHECK(ricochet::predict_with({scaled(0, 0.1), {3, -4}, scaled(5)}, with_radius(world), cast).points.back().y >
          0.0F);
}

TEST_CASE("an edge that is reported just after it was passed is no back face, and a grazed back face still is one") {
    Flat world{scaled(0.5)};
    world.add_ball(scaled(0, 0), 1);
    const support::Kinds<2>::Cast late = [&](glm::vec2 origin, glm::vec2 direction, float length) {
        const bool is_the_shot = origin == scaled(-4, 1.5001) && length > scaled(4.05) && direction.y == 0.0F;
        return is_the_shot ? std::optional{ricochet::CastHit{scaled(4.05), {0.05F, 1.5F}}}
                           : world.cast()(origin, direction, length);
    };
    const ricochet::Path past =
        ricochet::predict_with({scaled(-4, 1.5001), {1, 0}, scaled(8)}, with_radius(world), late);
    CHECK(past.hits.at(0).normal.y > 0.99F);
    CHECK(is_near(past.points.back(), {4, 1.5, 0}));

    const auto reversed = altered(world, [](auto& hit) { hit.normal = -hit.normal; });
    CHECK(ricochet::predict_with({scaled(-4, 1.49), {1, 0}, scaled(8)}, with_radius(world), reversed)
              .hits.at(0)
              .normal.y > 0.99F);
}

TEST_CASE("the margin grows past the difference between an engine's answers from far and from near") {
    Flat world;
    world.add_floor();
    float start_height = 0.0F;
    const support::Kinds<2>::Cast early_from_afar = [&](glm::vec2 origin, glm::vec2 direction, float length) {
        start_height = origin.y;
        std::optional<ricochet::CastHit> hit = world.cast()(origin, direction, length);
        if (hit && origin.y > scaled(1)) {
            hit->distance -= scaled(1e-5) / -direction.y;
        }
        return hit;
    };
    CHECK(ricochet::predict_with(steep_shot(), {}, early_from_afar).bounces == 1);
    CHECK(start_height > scaled(1e-5 + 2e-5));
}

TEST_CASE("a cast that answers nonsense is named, and so are bad rays and settings") {
    Flat world;
    world.add_floor();
    const auto is_refused = [&](const char* cause, const ricochet::Ray& ray, const ricochet::Params& params,
                                const support::Kinds<2>::Cast& cast) {
        const ricochet::Path path = ricochet::predict_with(ray, params, cast);
        return reported(cause) && path.end == End::bad_input && path.points == std::vector{ray.origin};
    };
    CHECK(is_refused("cast", steep_shot(), {}, altered(world, [](auto& hit) { hit.distance = not_a_number(); })));
    CHECK(is_refused("cast", steep_shot(), {}, altered(world, [](auto& hit) { hit.normal.x = not_a_number(); })));
    for (float ricochet::Material::*member :
         {&ricochet::Material::bounciness, &ricochet::Material::grip, &ricochet::Material::kick}) {
        CHECK(is_refused("material", steep_shot(), {}, altered(world, [&](auto& hit) { hit.material.*member = -1; })));
    }
    CHECK(is_refused("length", steep_shot(-1), {}, world.cast()));
    CHECK(is_refused("radius", steep_shot(), {-1.0F}, world.cast()));
}

TEST_CASE("no shot gets out of a room, whatever the engine's habits") {
    support::Score score;
    for (int number = 0; number < 4 * support::level_kinds; ++number) {
        const support::Level<2> flat = support::make_level<2>(number, support::unit());
        const support::Level<3> deep = support::make_level<3>(number, support::unit());
        for (const support::Habits& habits :
             {support::box2d_3_ignoring, support::box2d_3, support::lets_out, support::stops_short}) {
            score.starts_clear = habits.at_overlap == support::AtOverlap::nothing;
            support::shoot<2>(flat, support::stand_in(flat, habits), support::thick, 40, score);
        }
        support::shoot<2>(flat, support::stand_in(flat), support::thin, 200, score);
        support::shoot<3>(deep, support::stand_in(deep), support::thin, 60, score);
        support::shoot<3>(deep, support::stand_in(deep, support::stops_short), support::thick, 6, score);
    }
    INFO(score.first_faults);
    CHECK(score.faults == 0);
}
