// A Box2D world of our walls, and the ray cast that predict_with takes.
#pragma once

#include <gamefeel/ricochet/cast.hpp>

#include <box2d/box2d.h>

namespace support {

class Box2dWorld : b2RayCastCallback {
public:
    explicit Box2dWorld(const std::vector<gamefeel::ricochet::Wall>& walls) {
        const b2BodyDef definition;
        b2Body* body = world_.CreateBody(&definition);
        b2FixtureDef fixture;
        for (const auto& wall : walls) {
            b2EdgeShape edge;
            edge.SetTwoSided({wall.a.x, wall.a.y}, {wall.b.x, wall.b.y});
            b2CircleShape circle;
            circle.m_p = {wall.a.x, wall.a.y};
            circle.m_radius = wall.radius;
            fixture.shape = wall.a == wall.b ? static_cast<b2Shape*>(&circle) : &edge;
            body->CreateFixture(&fixture);
            ++fixture.userData.pointer;
        }
    }

    std::optional<gamefeel::ricochet::CastHit> cast(glm::vec2 origin, glm::vec2 direction, float length) {
        const glm::vec2 end = origin + direction * length;
        nearest_.reset();
        length_ = length;
        if (end != origin) {  // Box2D asserts on a ray of no length.
            world_.RayCast(this, {origin.x, origin.y}, {end.x, end.y});
        }
        return nearest_;
    }

private:
    float ReportFixture(b2Fixture* fixture, const b2Vec2& /*point*/, const b2Vec2& normal, float fraction) override {
        nearest_ =
            gamefeel::ricochet::CastHit{fraction * length_, {normal.x, normal.y}, fixture->GetUserData().pointer};
        return fraction;
    }

    b2World world_{{0.0F, 0.0F}};
    std::optional<gamefeel::ricochet::CastHit> nearest_;
    float length_ = 0.0F;
};

}  // namespace support
