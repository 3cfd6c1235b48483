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
