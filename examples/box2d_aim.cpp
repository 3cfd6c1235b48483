// An aim line through a Box2D 2.4 world that the game already has. Prints its points.
#include <gamefeel/ricochet/cast.hpp>

#include <box2d/box2d.h>

#include <cstdio>

namespace gf = gamefeel;

namespace {

struct NearestHit : b2RayCastCallback {
    float length = 0.0F;
    std::optional<gf::ricochet::CastHit> hit;

    float ReportFixture(b2Fixture* fixture, const b2Vec2& /*point*/, const b2Vec2& normal, float fraction) override {
        hit = {fraction * length,
               {normal.x, normal.y},
               fixture->GetUserData().pointer,
               fixture->GetFilterData().categoryBits};
        return fraction;  // Asks Box2D for nearer hits only.
    }
};

gf::ricochet::Path aim_line(const b2World& world, const gf::ricochet::Ray& ray) {
    return gf::ricochet::predict_with(ray, gf::ricochet::Params{},
                                      [&](glm::vec2 origin, glm::vec2 direction, float length) {
                                          NearestHit nearest;
                                          nearest.length = length;
                                          const glm::vec2 end = origin + direction * length;
                                          if (end != origin) {  // Box2D asserts on a ray of no length.
                                              world.RayCast(&nearest, {origin.x, origin.y}, {end.x, end.y});
                                          }
                                          return nearest.hit;
                                      });
}

}  // namespace

int main() {
    b2World world{{0.0F, -10.0F}};
    const b2BodyDef definition;
    b2Body* room = world.CreateBody(&definition);
    for (const gf::ricochet::Wall& wall : gf::ricochet::box({0.0F, 0.0F}, {10.0F, 10.0F})) {
        b2EdgeShape edge;
        edge.SetTwoSided({wall.a.x, wall.a.y}, {wall.b.x, wall.b.y});
        room->CreateFixture(&edge, 0.0F);
    }

    const gf::ricochet::Path path = aim_line(world, {{5.0F, 5.0F}, {1.0F, 1.0F}, 30.0F});  // Straight into a corner.
    for (const glm::vec2 point : path.points) {
        std::printf("%.3f, %.3f\n", point.x, point.y);
    }
    return path.bounces == 2 ? 0 : 1;
}
