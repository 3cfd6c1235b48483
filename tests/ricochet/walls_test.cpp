// Materials, one-way walls, what a hit tells, the answers to it, and friction and drag in flight.
#include "support/test.hpp"

#include "ricochet/play.hpp"

#include <gamefeel/ricochet/scene.hpp>

namespace {

ricochet::Wall upright(double x) { return {scaled(x, -9), scaled(x, 9)}; }

template <class Answer>
std::vector<ricochet::Hit> hits_of(ricochet::Ball& ball, const ricochet::Params& params, const Walls& walls,
                                   double seconds, int rate, Answer answer) {
    std::vector<ricochet::Hit> hits;
    for (long frame = std::lround(seconds * rate); frame > 0; --frame) {
        ball = ricochet::step(ball, params, walls, 1.0 / rate, [&](const ricochet::Hit& hit) {
            hits.push_back(hit);
            return ricochet::Response{answer(hit)};
        });
    }
    return hits;
}

}  // namespace

TEST_CASE("bounciness multiplies restitution, up to 1") {
    for (const auto& [bounciness, share] : {std::pair{0.5F, 0.25}, {1.5F, 0.75}, {4.0F, 1.0}, {0.0F, 0.0}}) {
        Walls walls{upright(1)};
        walls[0].material.bounciness = bounciness;
        ricochet::Params params{scaled(0.1)};
        params.restitution = 0.5F;
        CHECK(within_scaled(run({{0, 0}, scaled(4, 1)}, params, walls, 1).velocity, {-4 * share, 1}, 1e-5));
        const ricochet::Path path = ricochet::predict(ricochet::Ray{{0, 0}, {4, 1}, scaled(3)}, params, walls);
        CHECK(
            within(glm::normalize(path.points.at(2) - path.points[1]), glm::normalize(glm::vec2{-4 * share, 1}), 1e-5));
    }
}

TEST_CASE("each wall of a corner has its own bounciness") {
    Walls walls = ricochet::box({0, 0}, scaled(4, 4));
    walls[1].material.bounciness = 0.5F;
    walls[2].material.bounciness = 0.25F;
    for (const double radius : {0.0, 0.5}) {
        CHECK(within_scaled(run({scaled(2, 2), scaled(4, 4)}, {scaled(radius)}, walls, 1).velocity, {-2, -1}, 1e-5));
    }
}

TEST_CASE("grip multiplies friction") {
    Walls floor = tiled_floor();
    for (std::size_t tile = 8; tile < floor.size(); ++tile) {
        floor[tile].material.grip = 2.5F;  // From x = 6 on.
    }
    ricochet::Params params = falling(0.5, 0.5F);
    params.friction = scaled(2);
    CHECK(within_scaled(run({scaled(0, 0.5), scaled(8, 0)}, params, floor, 4).position.x, 6 + (64 - 24) / 10.0, 0.03));
}

TEST_CASE("a bumper adds its kick along the normal, however softly it is touched, and a ray ignores it") {
    Walls walls{upright(1)};
    walls[0].material.kick = scaled(3);
    ricochet::Params params{scaled(0.1)};
    params.restitution = 0.5F;
    CHECK(within_scaled(run({{0, 0}, scaled(4, 1)}, params, walls, 1).velocity, {-5, 1}, 1e-5));
    CHECK(ricochet::predict(ricochet::Ray{{0, 0}, {4, 1}, scaled(3)}, params, walls).points ==
          ricochet::predict(ricochet::Ray{{0, 0}, {4, 1}, scaled(3)}, params, Walls{upright(1)}).points);

    Walls floor{{scaled(-1, 0), scaled(1, 0)}};
    floor[0].material.kick = scaled(3);
    const ricochet::Ball ball = ricochet::step({scaled(0, 0.5)}, falling(0.5, 0.0F), floor, 0.3);
    CHECK(ball.bounces == 1);
    CHECK(within_scaled(ball.position.y, 0.5 + 0.45, 1e-3));
}

TEST_CASE("a ball goes up through a one-way ledge, and lands on it") {
    for (const double radius : {0.1, 0.0}) {
        Walls ledge = ricochet::polyline({scaled(-5, 2), scaled(0.1, 2), scaled(5, 2)});
        ledge[0].one_way = ledge[1].one_way = true;
        const ricochet::Ball start{{0, 0}, scaled(0.2, 8)};
        const double time = 0.8 + std::sqrt((3.2 - 2 - radius) / 5);
        const ricochet::Hit first = ricochet::predict(start, falling(radius, 0.5F), ledge, 2).hits.at(0);
        CHECK(within_scaled(first.position, {0.2 * time, 2 + radius}, 1e-4));
        CHECK(within(first.time, time, 1e-4));
        CHECK(within_scaled(first.velocity, {0.2, 8 - 10 * time}, 1e-3));
        for (const int rate : support::frame_rates) {
            CHECK(run(start, falling(radius, 0.5F), ledge, 1.5, rate).last_hit.position == first.position);
            CHECK(within_scaled(run(start, falling(radius, 0.5F), ledge, 5, rate).position, {1, 2 + radius}, 1e-4));
        }
    }
}

TEST_CASE("a ball that gets only part of the way through a one-way wall falls back, untouched") {
    Walls ledge{{scaled(-5, 2), scaled(5, 2)}};
    ledge[0].one_way = true;
    for (const int rate : support::frame_rates) {  // Its centre rises to 2.45.
        CHECK(within_scaled(run({{0, 0}, scaled(0, 7)}, falling(0.5, 1.0F), ledge, 1.5, rate).position.y, -0.75, 1e-4));
    }
    CHECK(ricochet::predict(ricochet::Ray{{0, 0}, {0, 1}, scaled(5)}, {}, ledge).hits.empty());
    CHECK(ricochet::predict(ricochet::Ray{scaled(0, 4), {0, -1}, scaled(5)}, {}, ledge).hits.size() == 1);
}

TEST_CASE("a hit's time counts from the start of the step") {
    const ricochet::Ball ball = run({{0, 0}, scaled(4, 0)}, {}, {upright(1.1)}, 0.3, 10);
    CHECK(within(ball.last_hit.time, 0.075, 1e-5));
    CHECK(within_scaled(ball.last_hit.velocity, {4, 0}, 1e-6));
    CHECK(within_scaled(ball.last_hit.distance, 0.3, 1e-5));
}

TEST_CASE("a pass is reported once, and changes nothing") {
    const Walls sensors{ricochet::circle(scaled(2, 0), scaled(1)), upright(2.5),
                        ricochet::circle(scaled(0, 0), scaled(0.5))};
    for (const int rate : support::frame_rates) {
        for (const ricochet::Params& params : {ricochet::Params{}, ricochet::Params{scaled(0.2)}, falling(0.2, 1.0F)}) {
            const ricochet::Ball start{{0, 0}, scaled(6, 1)};
            ricochet::Ball ball = start;
            const std::vector<ricochet::Hit> hits =
                hits_of(ball, params, sensors, 1, rate, [](auto&) { return ricochet::Action::pass; });
            REQUIRE(hits.size() == 3);
            CHECK((hits[0].wall == 2 && hits[1].wall == 0 && hits[2].wall == 1));
            CHECK(within(ball.position, run(start, params, {}, 1, rate).position, scaled(1e-5)));
            CHECK(ball.last_hit.normal == glm::vec2{0.0F});
        }
    }
}

TEST_CASE("a wall that was passed is asked about again at the next meeting") {
    ricochet::Ball ball{{0, 0}, scaled(4, 0)};
    const auto hits = hits_of(ball, {scaled(0.1)}, {upright(1), upright(2)}, 1, 60, [](auto& hit) {
        return hit.wall == 0 && hit.velocity.x > 0 ? ricochet::Action::pass : ricochet::Action::bounce;
    });
    REQUIRE(hits.size() >= 3);
    CHECK((hits[0].wall == 0 && hits[1].wall == 1 && hits[2].wall == 0));
    CHECK(within_scaled(ball.position.x, 1.9 - 0.5, 1e-4));  // 1.9 out, 0.8 back, 0.8 out, 0.5 back.
}

TEST_CASE("a sensor does not hold a ball that is laid on it, nor turn one in a corner") {
    ricochet::Ball laid{scaled(0.5, 0.5)};
    CHECK(hits_of(laid, falling(0.5, 0.5F), {{scaled(-1, 0), scaled(2, 0)}}, 1, 60, [](auto&) {
              return ricochet::Action::pass;
          }).size() == 1);
    CHECK(within_scaled(laid.position.y, -4.5, 1e-4));
    for (const double radius : {0.0, 0.5}) {
        for (const std::size_t sensor : {1U, 2U}) {
            Walls corner{{}, {scaled(4, 0), scaled(4, 9)}, {scaled(0, 4), scaled(9, 4)}};
            ricochet::Ball ball{scaled(2, 2), scaled(4, 4)};
            hits_of(ball, {scaled(radius)}, corner, 0.75, 60,
                    [&](auto& hit) { return hit.wall == sensor ? ricochet::Action::pass : ricochet::Action::bounce; });
            CHECK(within_scaled(ball.velocity, sensor == 1 ? glm::vec2{4, -4} : glm::vec2{-4, 4}, 1e-5));
        }
    }
}

TEST_CASE("a floor is asked about once, however long the ball rolls on it") {
    ricochet::Ball ball{scaled(0, 0.5), scaled(1, 0)};
    CHECK(hits_of(ball, falling(0.5, 0.5F), {{scaled(-1, 0), scaled(9, 0)}}, 3, 60, [](auto&) {
              return ricochet::Action::bounce;
          }).size() == 1);
    CHECK(within_scaled(ball.position, {3, 0.5}, 1e-5));
}

TEST_CASE("an answer can stop the ball, or send it off, in the preview too") {
    const Walls walls{upright(1), upright(-2)};
    const auto answer = [](const ricochet::Hit& hit) {
        ricochet::Response response;
        response.action = hit.wall == 1 ? ricochet::Action::stop : ricochet::Action::bounce;
        response.velocity = scaled(-3, 4);
        return response;
    };
    const ricochet::Ball start{{0, 0}, scaled(2, 0)};
    ricochet::Ball ball = start;
    CHECK(hits_of(ball, {}, walls, 3, 60, answer).size() == 2);
    CHECK(ball.end == ricochet::End::stop_layer);
    CHECK(within_scaled(ball.position, {-2, 4}, 1e-4));
    ricochet::Path path;
    ricochet::predict_into(path, start, {}, walls, 3, answer);
    CHECK((path.points.size() == 3 && path.points.back() == ball.position && path.bounces == 1));
    ricochet::predict_into(path, ricochet::Ray{{0, 0}, {1, 0}, scaled(3.5)}, {}, walls, answer);
    CHECK(within_scaled(path.points.back(), {-0.5, 2}, 1e-4));
}

TEST_CASE("an answered velocity goes through a wall only with a pass") {
    for (const ricochet::Action action : {ricochet::Action::bounce, ricochet::Action::pass}) {
        ricochet::Ball ball{{0, 0}, scaled(2, 0)};
        hits_of(ball, {}, {upright(1)}, 1.5, 60, [&](auto&) { return ricochet::Response{action, scaled(3, 4)}; });
        CHECK(within_scaled(ball.position, {action == ricochet::Action::pass ? 4 : 1, 4}, 1e-4));
    }
}

TEST_CASE("a shot can pierce walls on stop layers, with no bounces to spend") {
    const Walls enemies{ricochet::circle(scaled(2, 0), scaled(0.5), 2), ricochet::circle(scaled(4, 0), scaled(0.5), 2)};
    const ricochet::Outcome outcome = ricochet::predict(
        ricochet::Ray{{0, 0}, {1, 0}, scaled(9), 0}, {0.0F, 1, 2}, enemies,
        [](const ricochet::Hit& hit) { return hit.wall == 0 ? ricochet::Action::pass : ricochet::Action::bounce; });
    CHECK(outcome.end == ricochet::End::stop_layer);
    CHECK(within_scaled(outcome.position.x, 3.5, 1e-5));
}

TEST_CASE("a bad answer, a seventeenth pass and a bad material are reported") {
    ricochet::Ball ball{{0, 0}, scaled(2, 0)};
    hits_of(ball, {}, {upright(1)}, 1, 1, [](auto&) {
        return ricochet::Response{ricochet::Action::pass, glm::vec2{not_a_number()}};
    });
    CHECK(reported("on_hit"));
    CHECK(within_scaled(ball.velocity, {-2, 0}, 1e-6));
    ball = {{0, 0}, scaled(2, 0)};
    CHECK(hits_of(ball, {}, Walls(17, upright(1)), 1, 1, [](auto&) { return ricochet::Action::pass; }).size() == 17);
    CHECK(reported("16 walls"));
    CHECK(ball.velocity.x < 0.0F);
    for (float ricochet::Material::*member :
         {&ricochet::Material::bounciness, &ricochet::Material::grip, &ricochet::Material::kick}) {
        Walls walls{upright(1)};
        walls[0].material.*member = -1.0F;
        CHECK(run({{0, 0}, scaled(2, 0)}, {}, walls, 1).velocity.x > 0.0F);
        CHECK(reported("material"));
    }
}

TEST_CASE("table friction acts on a table that slopes") {
    ricochet::Params params;
    params.table_friction = scaled(1);
    params.gravity = scaled(0, -0.0001);
    const ricochet::Ball putt = run({{0, 0}, scaled(3, 0)}, params, {}, 4);
    CHECK(putt.end == ricochet::End::at_rest);
    CHECK(within_scaled(putt.position, {4.5, 0}, 1e-3));
    params.gravity = scaled(0, -3);
    CHECK(within_scaled(run({}, params, {}, 2).position, {0, -4}, 1e-4));
    params.friction = scaled(2);  // On a wall, both act.
    CHECK(within_scaled(run({{0, 0}, scaled(6, 0)}, params, tiled_floor(), 3).position.x, 6, 1e-3));
}

TEST_CASE("air drag is exponential, and ends in rest") {
    ricochet::Params params = falling(0, 1.0F);
    params.linear_drag = 2.0F;
    const double faded = 1 - std::exp(-2.0);
    for (const int rate : support::frame_rates) {
        CHECK(within_scaled(run({{0, 0}, scaled(6, 0)}, params, {}, 1, rate).position, {3 * faded, -5 + 2.5 * faded},
                            1e-4));
    }
    params.gravity = {0, 0};
    const ricochet::Path path =
        ricochet::predict(ricochet::Ball{{0, 0}, scaled(6, 0)}, params, Walls{}, support::infinity());
    CHECK(path.end == ricochet::End::at_rest);
    CHECK(within_scaled(path.points.back(), {3, 0}, 1e-4));
}

TEST_CASE("walls may be of a derived type, and on_hit may take auto&") {
    struct Brick : ricochet::Wall {
        int health = 3;
    };
    std::vector<Brick> bricks;
    for (const ricochet::Wall& wall : ricochet::box({0, 0}, scaled(4, 4))) {
        bricks.push_back({wall});
    }
    const ricochet::Ray ray{scaled(2, 1), {4, 3}, scaled(50)};
    const ricochet::Path expected = ricochet::predict(ray, {}, ricochet::box({0, 0}, scaled(4, 4)));
    CHECK(ricochet::predict(ray, {}, bricks).points == expected.points);
    CHECK(ricochet::predict(ray, {}, ricochet::Scene{bricks}, [](auto&) {}).bounces == expected.bounces);
    CHECK(ricochet::predict(ricochet::Ball{ray.origin, scaled(4, 3)}, {}, bricks, 10, [](auto&) {}).bounces ==
          expected.bounces);
    CHECK(ricochet::join(bricks, bricks[0]).size() == 5);
}

TEST_CASE("an infinite length is no limit") {
    const Walls room = ricochet::box({0, 0}, scaled(4, 4));
    const ricochet::Path path =
        ricochet::predict(ricochet::Ray{scaled(1, 1), {1, 0}, support::infinity(), 2}, {}, room);
    CHECK(path.end == ricochet::End::bounce_limit);
    CHECK(within_scaled(path.length, 11, 1e-4));
    CHECK(ricochet::point_along(path, support::infinity()) == path.points.back());
    CHECK(ricochet::slingshot({0, 0}, {0, 0}, {-30, 0}, support::infinity()).length == 30.0F);
}

TEST_CASE("a gravity preview draws the curve, and a path is reused") {
    ricochet::Path path;
    ricochet::predict_into(path, ricochet::Ball{{0, 0}, scaled(1, 10)}, falling(0, 1.0F), Walls{}, 1);
    REQUIRE(path.points.size() == 241);
    CHECK(within_scaled(path.points[120], {0.5, 3.75}, 1e-5));
    CHECK(within_scaled(path.length, 0.05 * (10 * std::sqrt(101.0) + std::asinh(10.0)), 1e-4));
    const glm::vec2* memory = path.points.data();
    ricochet::predict_into(path, ricochet::Ray{{0, 0}, {1, 0}, scaled(3)}, {}, Walls{upright(1)});
    CHECK((path.points.data() == memory && path.points.size() == 3 && path.hits.size() == 1));
    CHECK(within_scaled(path.length, 3, 1e-5));
}

TEST_CASE("a corner is named after its squarer wall, and gives its harder kick, in either order") {
    for (const std::size_t side : {0U, 1U}) {
        Walls corner(2, {scaled(0, 4), scaled(9, 4)});
        corner[side] = upright(4);
        corner[side].material.kick = scaled(2);
        corner[1 - side].material.kick = scaled(1);
        const ricochet::Ball ball = ricochet::step({scaled(-0.5, 0.5), scaled(4, 3)}, {scaled(0.5)}, corner, 1.25);
        CHECK((ball.bounces == 1 && ball.last_hit.wall == side));
        CHECK(within_scaled(ball.velocity, {-6, -3}, 1e-5));
    }
}

TEST_CASE("the end of a one-way wall does not stop a ball on its way up") {
    Walls ledge{{{0, 0}, scaled(5, 0)}};
    ledge[0].one_way = true;
    CHECK(run({scaled(-1, 0.2), scaled(2, 0.1)}, {scaled(0.5)}, ledge, 1).velocity == scaled(2, 0.1));
    CHECK(run({scaled(-1, 0.4), scaled(2, -0.1)}, {scaled(0.5)}, ledge, 1).velocity.y > 0.0F);
}

TEST_CASE("a pass does not outlast its wall, and a start inside a wall can be answered") {
    ricochet::Ball ball{{0, 0}, scaled(2, 0)};
    hits_of(ball, {}, {upright(1)}, 1, 60, [](auto&) { return ricochet::Action::pass; });
    CHECK(within_scaled(run(ball, {}, {upright(3)}, 1).position.x, 2, 1e-4));

    ball = {};
    hits_of(ball, {}, {ricochet::circle({0, 0}, scaled(1))}, 1, 60, [](auto&) {
        return ricochet::Response{ricochet::Action::pass, scaled(0, 3)};
    });
    CHECK(within_scaled(ball.position, {0, 3}, 1e-5));
}

TEST_CASE("a floor is asked about again when the ball rolls back onto it") {
    const Walls walls{{scaled(-5, 0), {0, 0}}, {{0, 0}, scaled(5, 0)}, upright(5)};
    ricochet::Ball ball{scaled(-1, 0.25), scaled(4, 0)};
    hits_of(ball, falling(0.25, 1.0F), walls, 3.5, 60, [](auto& hit) {
        return hit.wall == 0 && hit.velocity.x < 0 ? ricochet::Action::pass : ricochet::Action::bounce;
    });
    CHECK(ball.position.y < scaled(-1));
}

TEST_CASE("neither the bounce limit nor a nudge makes on_hit hear of a wall twice") {
    ricochet::Params params;
    params.max_step_bounces = 1;
    ricochet::Ball ball{scaled(1, 1), scaled(300, 0)};
    CHECK(hits_of(ball, params, ricochet::box({0, 0}, scaled(4, 4)), 1, 30, [](auto&) {
              return ricochet::Action::bounce;
          }).size() == 30);

    ball = {};
    std::size_t passes = 0;
    for (int frame = 0; frame < 5; ++frame) {
        ball.position.x += scaled(0.1);
        passes += hits_of(ball, {}, {ricochet::circle({0, 0}, scaled(1))}, 0.1, 10, [](auto&) {
                      return ricochet::Action::pass;
                  }).size();
    }
    CHECK(passes == 1);
}
