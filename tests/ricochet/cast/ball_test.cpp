#include "support/test.hpp"

#include "ricochet/cast/solids.hpp"
#include "ricochet/cast/stand_in.hpp"
#include "ricochet/cast/trials.hpp"

namespace ricochet = gf::ricochet;
using ricochet::Action;
using ricochet::End;
using support::is_near;

namespace {

// A ball of radius 0.25 under a gravity of 10, in a world that is empty at first.
template <glm::length_t Size>
struct Throw {
    using Kinds = support::Kinds<Size>;
    using World = support::Solids<Size>;

    World world{scaled(0.25)};
    typename Kinds::BallParams params;
    typename Kinds::Ball ball;
    std::vector<typename Kinds::Hit> hits;
    typename Kinds::Response response;

    Throw(const glm::vec3& position, const glm::vec3& velocity) {
        params.radius = world.radius;
        params.gravity.y = scaled(-10);
        ball.position = typename Kinds::Point{position * support::unit()};
        ball.velocity = typename Kinds::Point{velocity * support::unit()};
    }

    const typename Kinds::Ball& step(double dt) {
        return ball =
                   ricochet::step_with(ball, params, world.cast(), dt, typename Kinds::OnHit{[this](const auto& hit) {
                                           hits.push_back(hit);
                                           return response;
                                       }});
    }
    [[nodiscard]] auto preview(double seconds) const {
        return ricochet::predict_with(ball, params, world.cast(), seconds);
    }
};

using FlatThrow = Throw<2>;
using DeepThrow = Throw<3>;

// On the floor, at 3 a second along x.
FlatThrow putt() {
    FlatThrow shot{{0, 0.25, 0}, {3, 0, 0}};
    shot.world.add_floor();
    return shot;
}

}  // namespace

TEST_CASE("it flies a parabola, and the preview is curved") {
    DeepThrow shot{{1, 2, 3}, {4, 5, 6}};
    shot.params.gravity = scaled(1, -10, 2);
    const ricochet::Path3D arc = shot.preview(1.005);
    REQUIRE(arc.points.size() == 62);
    CHECK(is_near(arc.points[30], {3.125, 3.25, 6.25}));
    CHECK(within_scaled(arc.length, 8.8558, 2e-3));  // By Simpson's rule.
    CHECK(is_near(shot.step(1.005).position, {5.525, 1.975, 10.04}));
    CHECK(is_near(shot.ball.velocity, {5.005, -5.05, 8.01}));
    CHECK(shot.ball.position == arc.points.back());
    CHECK(shot.ball.end == End::finished);
}

TEST_CASE("a hit tells all, and restitution times bounciness comes back") {
    DeepThrow shot{{0, 5.25, 0}, {2, 0, 1}};
    shot.world.add_ball(scaled(-9, 9, 9), 1);
    shot.world.add_floor().material.bounciness = 0.75F;
    shot.params.restitution = 0.8F;
    const ricochet::Outcome3D outcome =
        ricochet::predict_with(shot.ball, shot.params, shot.world.cast(), 1.6, [](auto&) {});
    shot.step(0.25);
    CHECK(shot.step(1.35).bounces == 1);
    CHECK(is_near(shot.ball.position, {3.2, 2.05, 1.6}, 3e-3));
    CHECK(outcome.position == shot.ball.position);
    CHECK(outcome.bounces == 1);
    const ricochet::Hit3D hit = shot.ball.last_hit;
    CHECK(is_near(hit.position, {2, 0.25, 1}));
    CHECK(is_near(hit.point, {2, 0, 1}));
    CHECK(within(hit.normal, {0, 1, 0}, 1e-6));
    CHECK(hit.wall == 11);
    CHECK(within_scaled(hit.distance, 5.0144, 2e-3));  // By Simpson's rule, from 0.25 s.
    CHECK(within_scaled(hit.impact, 10, 2e-3));
    CHECK(within(hit.time, 0.75, 1e-4));
    CHECK(is_near(hit.velocity, {2, -10, 1}, 2e-3));

    CHECK(shot.step(0.0).bounces == 0);
    CHECK(shot.ball.position == outcome.position);
    CHECK(shot.step(0.1).last_hit.position == hit.position);
}

TEST_CASE("friction times grip stops a ball that rolls, and only one that rolls") {
    FlatThrow shot = putt();
    shot.params.friction = scaled(2);
    shot.world.solids[0].answer.material.grip = 0.5F;
    const ricochet::Path path = shot.preview(support::infinity());
    CHECK(path.end == End::at_rest);
    CHECK(is_near(path.points.back(), {4.5, 0.25, 0}, 0.01));
    CHECK(within_scaled(path.length, 4.5, 0.01));
    CHECK(is_near(shot.step(1.0).velocity, {2, 0, 0}, 0.01));
    CHECK(shot.step(9.0).end == End::at_rest);
    CHECK(shot.ball.position == path.points.back());
    CHECK(shot.ball.velocity == glm::vec2{0, 0});
    CHECK(shot.hits.empty());

    shot.world.solids.clear();  // The floor goes.
    CHECK(is_near(shot.step(1.0).position, {4.5, -4.75, 0}, 0.01));
}

TEST_CASE("with no gravity, friction acts all the time") {
    DeepThrow shot{{0, 0, 0}, {0, 3, 4}};
    shot.params.gravity = {0, 0, 0};
    shot.params.friction = scaled(2);
    shot.params.table_friction = scaled(0.5);
    CHECK(shot.preview(9.0).points.size() == 2);
    CHECK(is_near(shot.step(9.0).position, {0, 3, 4}));
    CHECK(shot.ball.end == End::at_rest);
}

TEST_CASE("table friction acts in flight, adds to friction on a floor, and holds against a slight slope") {
    DeepThrow fall{{0, 0, 0}, {0, 0, 0}};
    fall.params.table_friction = scaled(4);
    fall.params.friction = scaled(3);
    CHECK(is_near(fall.step(1.0).position, {0, -3, 0}));

    FlatThrow roll = putt();
    roll.params.friction = scaled(1);
    roll.params.table_friction = scaled(2);
    CHECK(is_near(roll.step(9.0).position, {1.5, 0.25, 0}, 0.01));

    FlatThrow table{{0, 0, 0}, {3, 0, 0}};
    table.params.gravity = scaled(0, 0.0001);
    table.params.table_friction = scaled(1);
    CHECK(is_near(table.step(9.0).position, {4.5, 0, 0}));
    CHECK(table.ball.end == End::at_rest);
}

TEST_CASE("air drag follows its exponential") {
    for (const float drag : {1e-6F, 0.5F, 200.0F}) {
        DeepThrow shot{{0, 0, 0}, {3, 4, -2}};
        shot.params.linear_drag = drag;
        const glm::dvec3 terminal{0.0, -10.0 / drag, 0.0};
        const glm::dvec3 lost = (glm::dvec3{3, 4, -2} - terminal) * -std::expm1(-2.0 * drag);
        CHECK(is_near(shot.step(2.0).position, terminal * 2.0 + lost / double{drag}));
        CHECK(is_near(shot.ball.velocity, glm::dvec3{3, 4, -2} - lost));
    }
}

TEST_CASE("on a slope it gains what gravity gives less friction, or stays") {
    for (const double friction : {0.0, 2.0, 6.1}) {
        DeepThrow shot{glm::vec3{0, 0.8, 0.6} * 0.25F, {0, 0, 0}};
        shot.world.add_plane({0, 0, 0}, {0, 0.8, 0.6});
        shot.params.friction = scaled(friction);
        const auto run = static_cast<float>(2.0 * std::max(6.0 - friction, 0.0));
        CHECK(is_near(shot.step(2.0).position, glm::vec3{0, 0.2, 0.15} + glm::vec3{0, -0.6, 0.8} * run, 0.03));
        CHECK(shot.ball.end == (friction > 6.0 ? End::at_rest : End::finished));
    }
}

TEST_CASE("it comes to rest at the bottom of a hollow, with little friction and however shallow that is") {
    for (const double slope : {0.08, 0.127, 0.3, 1.0, 8.0}) {
        FlatThrow shot{{0.1, 4, 0}, {1, 0, 0}};
        shot.world.add_plane({0, 0}, glm::vec2{glm::dvec2{slope, 1}});
        shot.world.add_plane({0, 0}, glm::vec2{glm::dvec2{-slope, 1}});
        shot.params.restitution = 0.5F;
        shot.params.friction = scaled(slope < 0.1 ? 0.3 : 0.6);
        CHECK(shot.step(60.0).end == End::at_rest);
        CHECK(is_near(shot.ball.position, {0, 0.25 * std::sqrt(1 + slope * slope), 0}));
    }
}

TEST_CASE("a bumper adds its kick, even to a ball that barely lands on it") {
    for (const double height : {0.45, 0.0001}) {
        FlatThrow shot{{0, 0.25 + height, 0}, {0, 0, 0}};
        shot.world.add_floor().material.kick = scaled(4);
        shot.params.restitution = 0.5F;
        const double fall = std::sqrt(height / 5);
        CHECK(is_near(shot.step(fall + 0.1).velocity, {0, 5 * fall + 3, 0}, 0.1));
        CHECK(shot.ball.bounces == 1);
    }
}

TEST_CASE("a stop wall holds it until it is moved or launched") {
    DeepThrow shot{{0, 5.25, 0}, {2, 0, 1}};
    shot.world.add_floor().layers = 6;
    shot.params.stop_layers = 4;
    shot.params.max_step_bounces = 0;
    CHECK(shot.preview(2.0).end == End::stop_layer);
    CHECK(shot.step(2.0).end == End::stop_layer);
    CHECK(shot.ball.bounces == 0);
    shot.world.solids.clear();
    CHECK(is_near(shot.step(1.0).position, {2, 0.25, 1}));
    CHECK(shot.preview(1.0).end == End::stop_layer);
    CHECK(shot.hits.size() == 1);

    DeepThrow moved = shot;
    moved.ball.position.x = 0.0F;
    CHECK(is_near(moved.step(1.0).position, {0, -4.75, 1}));
    shot.ball.velocity = scaled(0, 10, 0);
    CHECK(is_near(shot.step(1.0).position, {2, 5.25, 1}));
}

TEST_CASE("a ball that rolls onto a stop wall stops, and so does one that starts in it") {
    FlatThrow shot = putt();
    shot.world.add_plane(scaled(2, 0), {-0.02F, 1}).layers = 2;
    shot.params.stop_layers = 2;
    CHECK(shot.step(1.0).end == End::stop_layer);
    CHECK(is_near(shot.ball.position, {2, 0.25, 0}, 0.01));
    shot.ball.position = scaled(50, 1);
    CHECK(shot.step(1.0).end == End::stop_layer);
    CHECK(shot.ball.position == scaled(50, 1));
}

TEST_CASE("a step that uses up its bounces ends at the next wall, and the next goes on from there") {
    DeepThrow shot{{0, 1, 0}, {0, -30, 0}};
    shot.params.gravity = {0, 0, 0};
    shot.params.max_step_bounces = 3;
    shot.world.add_floor();
    shot.world.add_plane(scaled(0, 2, 0), {0, -1, 0});
    CHECK(shot.preview(1.0).bounces == 20);
    CHECK(shot.step(1.0).end == End::bounce_limit);
    CHECK(shot.ball.bounces == 3);
    CHECK(is_near(shot.ball.position, {0, 1.75, 0}));
    CHECK(is_near(shot.step(0.01).position, {0, 1.45, 0}));
    CHECK(shot.ball.bounces == 1);
}

TEST_CASE("the game may change the ball, the settings and the world in mid-flight") {
    FlatThrow shot{{0, 0, 0}, {3, 0, 0}};
    shot.step(0.51);
    shot.ball.position = scaled(10, 10);
    CHECK(is_near(shot.step(0.49).position, {11.47, 6.3005, 0}));
    shot.ball.velocity = scaled(-1, 0);
    CHECK(is_near(shot.step(1.005).position, {10.465, 1.2504, 0}));
    shot.params.gravity = scaled(0, 10);  // It acts from the start of the leg, 0.005 s ago.
    CHECK(is_near(shot.step(0.995).position, {9.47, -3.6995, 0}, 5e-3));

    FlatThrow resting = putt();
    resting.params.friction = scaled(9);
    resting.params.restitution = 0.0F;
    REQUIRE(resting.step(1.0).end == End::at_rest);
    resting.world.solids[0].position.y = scaled(0.1);
    CHECK(is_near(resting.step(1.0).position, {0.5, 0.35, 0}, 0.03));
    resting.world.solids[0].position.y = scaled(5);
    CHECK(resting.step(1.0).end == End::wedged);
    resting.world.solids[0].position.y = 0.0;
    CHECK(is_near(resting.step(1.0).position, {0.5, 0.25, 0}, 0.03));
    CHECK(resting.ball.end == End::at_rest);
}

TEST_CASE("on_hit can let a ball through, once, or stop it, or send it off") {
    for (const int rate : support::frame_rates) {
        FlatThrow shot{{0, 5, 0}, {0, 0, 0}};
        shot.world.add_ball(scaled(0, 3), 1).material.kick = scaled(5);
        shot.response.action = Action::pass;
        for (int frame = 0; frame < rate; ++frame) {
            CHECK(shot.step(1.0 / rate).bounces == 0);
        }
        CHECK(is_near(shot.ball.position, {0, 0, 0}, 3e-3));
        CHECK(shot.hits.size() == 1);
        CHECK(shot.ball.last_hit.wall == 0);
    }

    DeepThrow shot{{0, 5.25, 0}, {0, 0, 0}};
    shot.world.add_floor().material.kick = scaled(5);
    DeepThrow stopped = shot;
    stopped.response.action = Action::stop;
    CHECK(stopped.step(2.0).end == End::stop_layer);
    CHECK(stopped.ball.velocity == glm::vec3{0, 0, 0});
    shot.response.velocity = scaled(1, 10, 2);
    CHECK(is_near(shot.step(2.0).position, {1, 5.25, 2}, 3e-3));
}

TEST_CASE("shapes that are not solid neither turn it nor carry it") {
    FlatThrow shot{{0, 5.25, 0}, {0, 0, 0}};
    shot.world.add_ball(scaled(0, 5), 1).solid = false;
    shot.world.add_ball(scaled(0.1, 2), 0.5).solid = false;
    shot.world.add_floor();
    shot.params.restitution = 0.0F;
    CHECK(is_near(ricochet::step_with(shot.ball, shot.params, shot.world.cast(), 2.0).position, {0, 0.25, 0}));
}

TEST_CASE("a wall that it only touches does not grip it") {
    DeepThrow shot{{0, 0.25, 0.26}, {3, 0, -1}};
    shot.world.add_floor();
    shot.world.add_plane({0, 0, 0}, {0, 0, 1}).material.grip = 9.0F;
    shot.params.restitution = 0.0F;
    shot.params.friction = scaled(1);
    CHECK(is_near(shot.step(9.0).position, {4.5, 0.25, 0.25}, 0.01));
}

TEST_CASE("it rolls over joints whose edges the engine reports, and stops on a level piece that is a stop wall") {
    FlatThrow shot = putt();
    shot.params.friction = scaled(1);
    const support::Kinds<2>::Cast pieces = [&](glm::vec2 origin, glm::vec2 direction, float length) {
        std::optional<ricochet::CastHit> hit = shot.world.cast()(origin, direction, length);
        if (hit && origin.x > scaled(1) && origin.x < scaled(2) && direction.x > 0.99F) {
            hit->normal.x = 0.2F;
        }
        if (hit && origin.x + direction.x * hit->distance > scaled(3)) {
            hit->layers = 2;
        }
        return hit;
    };
    CHECK(is_near(ricochet::predict_with(shot.ball, shot.params, pieces, 9.0).points.back(), {4.5, 0.25, 0}, 0.01));
    shot.params.stop_layers = 2;
    const ricochet::Path stopped = ricochet::predict_with(shot.ball, shot.params, pieces, 9.0);
    CHECK(stopped.end == End::stop_layer);
    CHECK(is_near(stopped.points.back(), {3, 0.25, 0}, 0.04));
}

TEST_CASE("a pass outlasts a change of velocity, but not the way through") {
    FlatThrow shot{{0, 5, 0}, {0, -1, 0}};
    shot.params.gravity = {0, 0};
    shot.world.add_ball(scaled(0, 3), 1);
    shot.response.action = Action::pass;
    shot.step(2.0);
    shot.ball.velocity = scaled(0, -2);
    CHECK(is_near(shot.step(1.5).position, {0, 0, 0}));
    shot.response.action = Action::bounce;
    shot.world.solids[0].position.y = scaled(-1.24);
    CHECK(is_near(shot.step(1.0).velocity, {0, 2, 0}));
    CHECK(shot.hits.size() == 2);
}

TEST_CASE("the climb to the engine's margin is paid for in speed") {
    FlatThrow shot{{0, 0.2501, 0}, {1, 0, 0}};
    shot.params.restitution = 0.0F;
    support::Level<2> sheet;
    sheet.unit = support::unit();
    sheet.faces = {{scaled(-9, 0), scaled(9, 0)}};
    const support::Kinds<2>::Cast cast = support::stand_in(sheet, {0.0, 0.00005})(shot.world.radius);
    shot.ball.internal.memory.slop = scaled(0.01);  // As if it had learnt that elsewhere.
    const ricochet::CastBall ball = ricochet::step_with(shot.ball, shot.params, cast, 1.0);
    CHECK(is_near(ball.velocity, {std::sqrt(1 - 20 * 0.0099), 0, 0}, 0.005));
}

TEST_CASE("bounces alone do not widen the margin") {
    FlatThrow shot{{0.3, 2, 0}, {3, 1, 0}};
    shot.world.add_plane({0, 0}, {0.31F, 0.95F});
    shot.world.add_plane({0, 0}, {-0.77F, 0.64F});
    shot.params.restitution = 0.9F;
    shot.params.friction = scaled(1);
    CHECK(shot.step(60.0).end == End::at_rest);
    CHECK(shot.hits.size() > 20);
    CHECK(within_scaled(glm::dot(shot.ball.position, glm::normalize(glm::vec2{0.31F, 0.95F})), 0.25, 1e-4));
}

TEST_CASE("it looks for walls to both sides of its way") {
    FlatThrow shot{{0, 0, 0}, {3, 0, 0}};
    shot.params.gravity = {0, 0};
    glm::vec2 lean{0.0F};  // The least and the most.
    const support::Kinds<2>::Cast empty = [&](glm::vec2, glm::vec2 direction, float) {
        lean = {std::min(lean.x, direction.y), std::max(lean.y, direction.y)};
        return std::nullopt;
    };
    CHECK(is_near(ricochet::step_with(shot.ball, shot.params, empty, 0.1).position, {0.3, 0, 0}));
    CHECK(lean.x < 0.0F);
    CHECK(lean.y > 0.0F);
}

TEST_CASE("it comes to rest against a wall that can be seen only along the floor") {
    FlatThrow shot{{1, 0.7, 0}, {0, 0, 0}};
    shot.params.restitution = 0.0F;
    shot.world.add_plane({0, 0}, {-0.3F, 1});
    const support::Solids<2> floor_alone = shot.world;
    shot.world.add_plane({0, 0}, {1, -0.2F});
    const support::Kinds<2>::Cast cast = [&](glm::vec2 origin, glm::vec2 direction, float length) {
        const bool is_along = std::abs(glm::dot(direction, glm::normalize(glm::vec2{-0.3F, 1}))) < 1e-4F;
        return (is_along ? shot.world : floor_alone).cast()(origin, direction, length);
    };
    CHECK(ricochet::predict_with(shot.ball, shot.params, cast, 20.0).end == End::at_rest);
}

TEST_CASE("a call that would never end says so") {
    FlatThrow shot{{0, 0, 0}, {1, 0, 0}};
    CHECK(shot.step(support::year).end == End::step_limit);
}

TEST_CASE("each bad setting is named, and the ball is kept") {
    using Params = ricochet::Params3D;
    const DeepThrow good{{1, 2, 3}, {4, 5, 6}};
    const auto is_refused = [&](const char* cause, const std::function<void(DeepThrow&)>& spoil, double dt = 1.0) {
        DeepThrow shot = good;
        spoil(shot);
        const bool keeps = shot.step(dt).position == good.ball.position && reported(cause);
        return keeps && shot.preview(dt).end == End::bad_input && reported(cause);
    };
    for (const auto& setting : {std::pair{"radius", &Params::radius},
                                {"restitution", &Params::restitution},
                                {"friction", &Params::friction},
                                {"table_friction", &Params::table_friction},
                                {"linear_drag", &Params::linear_drag}}) {
        CHECK(is_refused(setting.first, [&](DeepThrow& shot) { shot.params.*setting.second = -1.0F; }));
    }
    for (glm::length_t axis = 0; axis < 3; ++axis) {
        CHECK(is_refused("gravity", [&](DeepThrow& shot) { shot.params.gravity[axis] = not_a_number(); }));
        CHECK(is_refused("ball", [&](DeepThrow& shot) { shot.ball.velocity[axis] = not_a_number(); }));
    }
    CHECK(is_refused(
        "time", [](DeepThrow&) {}, -1.0));
    CHECK(is_refused(
        "material", [](DeepThrow& shot) { shot.world.add_floor().material.grip = -1.0F; }, 2.0));

    Params params;
    CHECK(ricochet::why_invalid(params) == nullptr);
    params.max_step_bounces = -1;
    CHECK(ricochet::why_invalid(params) != nullptr);
}

TEST_CASE("in any room it stays in, gains no energy, comes to rest, and follows its preview at any frame rate") {
    support::Score score;
    for (int number = 0; number < 2 * support::level_kinds; ++number) {
        const support::Level<2> flat = support::make_level<2>(number, support::unit());
        const support::Level<3> deep = support::make_level<3>(number, support::unit());
        support::throw_balls<2>(flat, support::stand_in(flat, support::box2d_3), support::thick, 2, score);
        support::throw_balls<2>(flat, support::stand_in(flat), support::thin, 1, score);
        support::throw_balls<3>(deep, support::stand_in(deep), support::thin, 1, score);
    }
    INFO(score.first_faults);
    CHECK(score.faults == 0);
}

TEST_CASE_TEMPLATE("through a cast, a bounce has friction, and a preview may end at a bounce", Shot, FlatThrow,
                   DeepThrow) {
    Shot shot{{0, 5.25, 0}, {4, 0, 3}};
    shot.world.add_floor().material.grip = 0.5F;
    shot.params.restitution = 0.5F;
    shot.params.bounce_friction = 0.2F;
    shot.params.max_predict_bounces = 2;
    const auto path = shot.preview(9);
    CHECK(path.end == End::bounce_limit);
    REQUIRE(path.hits.size() == 3);
    const float speed = glm::length(shot.ball.velocity) / support::unit();
    const glm::vec3 slowed = glm::vec3{4, 0, 3} * (1.0F - 1.5F / speed);  // By 0.1 of an impulse of 15.
    CHECK(is_near(path.hits[1].velocity, slowed + glm::vec3{0, -5, 0}, 0.02));
    CHECK(within_scaled(path.points.back().y, 0.25, 1e-3));
    CHECK(shot.step(9).bounces > 2);
}

TEST_CASE_TEMPLATE("through a cast, a ball and a ray jump through a portal", Shot, FlatThrow, DeepThrow) {
    Shot shot{{0, 0, 0}, {4, 0, 0}};
    shot.params.gravity.y = 0.0F;
    shot.params.max_predict_bounces = 0;
    shot.world.add_ball(shot.world.at(3, 0), 0.75);
    shot.response.position = shot.world.at(0, 9);
    const typename Shot::Kinds::OnHit portal = [&](const auto&) { return shot.response; };
    auto path = shot.preview(0);
    const auto check = [&] {
        REQUIRE(path.jumps == std::vector<std::size_t>{2});
        CHECK(is_near(path.points[1], {2, 0, 0}));
        CHECK(is_near(path.points.back(), {6, 9, 0}));
        CHECK(is_near(ricochet::point_along(path, scaled(3)), {1, 9, 0}));
        CHECK(path.bounces == 0);
    };
    const typename Shot::Kinds::Ray ray{shot.ball.position, shot.ball.velocity, scaled(8), 0};
    ricochet::predict_into_with(path, ray, {shot.params.radius}, shot.world.cast(), portal);
    check();
    ricochet::predict_into_with(path, shot.ball, shot.params, shot.world.cast(), 2.0, portal);
    check();
    const auto start = shot.ball;
    CHECK(shot.step(2).position == path.points.back());

    shot.ball = start;
    shot.response.action = Action::stop;
    shot.step(1);
    CHECK(shot.step(1).position == shot.response.position);
    CHECK(shot.ball.end == End::stop_layer);
}

TEST_CASE("through a cast, a smooth ball keeps its energy in a half pipe") {
    support::Level<2> pipe;
    const auto joint = [](int number) {
        const double angle = support::pi * number / 256;
        return scaled(-3 * std::cos(angle), 3 - 3 * std::sin(angle));
    };
    for (int piece = 0; piece < 256; ++piece) {
        pipe.faces.push_back({joint(piece), joint(piece + 1)});
    }
    pipe.unit = support::unit();
    FlatThrow shot{{-2.6, 2.5, 0}, {0, 0, 0}};
    const FlatThrow::Kinds::Cast cast = support::stand_in(pipe)(shot.params.radius);
    const ricochet::CastBall ball = ricochet::step_with(shot.ball, shot.params, cast, 30.0);
    const glm::vec2 velocity = ball.velocity / support::unit();
    CHECK(within((ball.position.y / support::unit() - 0.25 + glm::dot(velocity, velocity) / 20) / 2.25, 1, 0.002));
}

TEST_CASE_TEMPLATE("rays and balls that graze a corner stay in", Shot, FlatThrow, DeepThrow) {
    constexpr glm::length_t size = std::is_same_v<Shot, FlatThrow> ? 2 : 3;
    support::Score score;
    for (int number = 0; number < 2 * support::level_kinds; ++number) {
        const auto level = support::make_level<size>(number, support::unit());
        support::graze<size>(level, support::stand_in(level)(0.0F), size == 2 ? 1000 : 100, score);
    }
    INFO(score.first_faults);
    CHECK(score.faults == 0);
    CHECK(score.wedged == 0);
}

TEST_CASE("a thin ball does not rock for ever in a shallow hollow whose slope outweighs its friction") {
    const support::Level<2> bowl = support::make_level<2>(48, support::unit());
    ricochet::Params params;
    params.gravity.y = scaled(-10);
    params.restitution = 0.3F;
    params.friction = scaled(0.507891);
    const FlatThrow::Kinds::Cast cast = support::stand_in(bowl)(0.0F);
    for (int start = 1; start <= 150; ++start) {
        const ricochet::CastBall ball{scaled(start * 2e-6, -5.99997)};
        CHECK(ricochet::step_with(ball, params, cast, 10.0).end == End::at_rest);
    }
}
