#include "integration/engines/suite.hpp"

#include "engines/box2d_cast.hpp"

namespace {

class World {
public:
    explicit World(const engines::Level<2>& level) {
        b2Body* ground = add_body();
        for (const auto& slab : level.slabs) {
            b2PolygonShape box;
            box.SetAsBox(slab.half.x, slab.half.y, {slab.centre.x, slab.centre.y},
                         std::atan2(level.turn[0].y, level.turn[0].x));
            ground->CreateFixture(&box, 0.0F);
        }
        for (const auto& face : level.slabs.empty() ? level.faces : decltype(level.faces){}) {
            b2EdgeShape edge;
            edge.SetTwoSided({face[0].x, face[0].y}, {face[1].x, face[1].y});
            ground->CreateFixture(&edge, 0.0F);
        }
        for (const auto& peg : level.pegs) {
            add_circle(peg.centre, peg.radius);
        }
    }

    [[nodiscard]] Box2dCast cast(float radius) const { return {&world_, radius, shooter_}; }
    void add_sensor(glm::vec2 centre, float radius) { add_circle(centre, radius)->SetSensor(true); }
    void add_shooter(glm::vec2 centre, float radius) { shooter_ = add_circle(centre, radius)->GetBody(); }

    b2Body* add_body() {
        const b2BodyDef definition;
        return world_.CreateBody(&definition);
    }
    b2Fixture* add_circle(glm::vec2 centre, float radius) {
        b2CircleShape circle;
        circle.m_p = {centre.x, centre.y};
        circle.m_radius = radius;
        return add_body()->CreateFixture(&circle, 0.0F);
    }

    [[nodiscard]] const b2Body* bodies() const { return world_.GetBodyList(); }

private:
    b2World world_{{0.0F, 0.0F}};
    const b2Body* shooter_ = nullptr;
};

// The same rooms, each as one chain that faces inwards: up the left side, and down the right.
struct ChainWorld : World {
    explicit ChainWorld(const engines::Level<2>& level) : World{{}} {
        std::vector<b2Vec2> loop;
        for (std::size_t face = 1; face < level.faces.size(); face += 2) {
            loop.emplace_back(level.faces[face][0].x, level.faces[face][0].y);
        }
        for (std::size_t face = level.faces.size(); face > 0; face -= 2) {
            loop.emplace_back(level.faces[face - 2][1].x, level.faces[face - 2][1].y);
        }
        b2ChainShape chain;
        chain.CreateLoop(loop.data(), static_cast<int32>(loop.size()));
        add_body()->CreateFixture(&chain, 0.0F);
        for (const auto& peg : level.pegs) {
            add_circle(peg.centre, peg.radius);
        }
    }
};

// Box2D's own b2ShapeCast, which the adapter avoids: it stops up to 0.01 inside, and its normals are rough.
struct RoughWorld : World {
    using World::World;

    [[nodiscard]] support::Kinds<2>::Cast cast(float radius) const {
        return [this, radius](glm::vec2 origin, glm::vec2 direction, float length) {
            b2CircleShape circle;
            circle.m_radius = radius;
            b2CircleShape core;  // It can miss a shape that this overlaps at the start.
            core.m_radius = radius - b2_polygonRadius + 0.5F * b2_linearSlop;
            b2ShapeCastInput input;
            input.proxyB.Set(&circle, 0);
            input.transformB.Set({origin.x, origin.y}, 0.0F);
            input.translationB = length * b2Vec2{direction.x, direction.y};
            std::optional<engines::ricochet::CastHit> nearest;
            for (const b2Body* body = bodies(); body != nullptr; body = body->GetNext()) {
                input.transformA = body->GetTransform();
                for (const b2Fixture* fixture = body->GetFixtureList(); fixture != nullptr;
                     fixture = fixture->GetNext()) {
                    input.proxyA.Set(fixture->GetShape(), 0);
                    b2ShapeCastOutput output;
                    if (b2TestOverlap(fixture->GetShape(), 0, &core, 0, input.transformA, input.transformB)) {
                        nearest = {0.0F, {0.0F, 0.0F}};
                    } else if (b2ShapeCast(&output, &input) &&
                               (!nearest || output.lambda * length < nearest->distance)) {
                        nearest = {output.lambda * length, {output.normal.x, output.normal.y}};
                    }
                }
            }
            return nearest;
        };
    }
};

}  // namespace

TEST_CASE("ray") { engines::check_cast<World, 2>("Box2D 2.4, ray", engines::thin); }
TEST_CASE("circle") { engines::check_cast<World, 2>("Box2D 2.4, circle", engines::thick); }

TEST_CASE("chain") {
    engines::check_cast<ChainWorld, 2>("Box2D 2.4, ray on a chain", engines::thin);
    support::Score score;
    score.may_overlap = false;
    engines::check_cast<ChainWorld, 2>("Box2D 2.4, circle on a chain", engines::thick, score);
}

TEST_CASE("b2ShapeCast") { engines::check_cast<RoughWorld, 2>("Box2D 2.4, b2ShapeCast", engines::thick); }

TEST_CASE("a ball bounces and rolls as it should") {
    engines::check_motion<World, 2>(0.0F);
    engines::check_motion<World, 2>(0.05F);
    engines::check_motion<World, 2>(0.3F);
}

TEST_CASE("sensors and the shooter are passed") {
    engines::check_filter<World, 2>(0.0F);
    engines::check_filter<World, 2>(0.25F);
}

TEST_CASE("a chain's later edges are found, and categories choose and name") {
    World world{{}};
    const std::array<b2Vec2, 4> corners{b2Vec2{-5, -5}, {-5, 5}, {5, 5}, {5, -5}};
    b2ChainShape chain;
    chain.CreateLoop(corners.data(), 4);
    world.add_body()->CreateFixture(&chain, 0.0F);
    b2Filter filter;
    filter.categoryBits = 4;
    world.add_circle({2, 0}, 1.0F)->SetFilterData(filter);
    for (const float radius : {0.0F, 0.25F}) {
        Box2dCast cast = world.cast(radius);
        CHECK(cast({0, 0}, {1, 0}, 10.0F).value().layers == 4);
        cast.categories = 1;
        CHECK(std::abs(cast({0, 0}, {1, 0}, 10.0F).value().distance - (5.0F - radius)) < 0.011F);
    }
}

TEST_CASE("a ray that grazes the lip of a funnel stays in") {
    engines::Level<2> level;
    const std::array<glm::vec2, 4> side{glm::vec2{0, -8}, {1.05079794F, 0}, {5, 1.14144969F}, {0, 7}};
    for (std::size_t corner = 1; corner < side.size(); ++corner) {
        for (const glm::vec2 mirror : {glm::vec2{1, 1}, {-1, 1}}) {
            level.faces.push_back({side[corner - 1] * mirror, side[corner] * mirror});
        }
    }
    const engines::ricochet::Ray ray{{1.20937157F, 1.17581463F}, {-0.158573627F, -1.17581463F}, 1000.0F, 3};
    const World world{level};
    const engines::ricochet::Path path = engines::ricochet::predict_with(ray, {}, world.cast(0.0F));
    CHECK(path.end == engines::ricochet::End::bounce_limit);
    CHECK(level.clearance(path.points.back()) > -1e-3);
}

TEST_CASE("a ball jumps through a one-sided edge or a chain from below, and lands on it") {
    for (const bool is_chain : {false, true}) {
        World world{{}};
        const std::array<b2Vec2, 2> ends{b2Vec2{2, 0}, {-2, 0}};  // Box2D's edges face to their right.
        b2EdgeShape edge;
        edge.SetOneSided({3, 0}, ends[0], ends[1], {-3, 0});
        b2ChainShape chain;
        chain.CreateChain(ends.data(), 2, {3, 0}, {-3, 0});
        world.add_body()->CreateFixture(is_chain ? static_cast<const b2Shape*>(&chain) : &edge, 0.0F);
        for (const float radius : {0.0F, 0.25F}) {
            CHECK(!world.cast(radius)({0, -1}, {0, 1}, 5.0F));
            engines::ricochet::Params params;
            params.radius = radius;
            params.gravity = {0, -10};
            params.restitution = 0.0F;
            const auto path = engines::ricochet::predict_with(engines::ricochet::CastBall{{0, -1}, {0, 8}}, params,
                                                              world.cast(radius), 9.0);
            REQUIRE(path.hits.size() == 1);
            CHECK(std::abs(path.hits[0].time - (0.8 + std::sqrt(0.44 - 0.2 * radius))) < 0.01);
            CHECK(path.end == engines::ricochet::End::at_rest);
        }
    }
}
