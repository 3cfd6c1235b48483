#include "integration/engines/suite.hpp"

#include "engines/bullet_cast.hpp"

#include <memory>

namespace {

btVector3 vector(glm::vec3 point) { return {point.x, point.y, point.z}; }

class World {
public:
    explicit World(const engines::Level<3>& level) {
        const glm::mat3 rows = glm::transpose(level.turn);
        for (const auto& slab : level.slabs) {
            add(new btBoxShape{vector(slab.half)}, slab.centre, {vector(rows[0]), vector(rows[1]), vector(rows[2])});
        }
        for (const auto& face : level.faces) {
            mesh_.addTriangle(vector(face[0]), vector(face[1]), vector(face[2]));
        }
        if (level.slabs.empty()) {
            add(new btBvhTriangleMeshShape{&mesh_, true}, glm::vec3{0.0F});
        }
        for (const auto& peg : level.pegs) {
            add(new btSphereShape{peg.radius}, peg.centre);
        }
    }

    [[nodiscard]] BulletCast cast(float radius) const { return {&world_, radius, shooter_}; }
    void add_sensor(glm::vec3 centre, float radius) {
        add(new btSphereShape{radius}, centre)->setCollisionFlags(btCollisionObject::CF_NO_CONTACT_RESPONSE);
    }
    void add_shooter(glm::vec3 centre, float radius) { shooter_ = add(new btSphereShape{radius}, centre); }

private:
    btCollisionObject* add(btCollisionShape* shape, glm::vec3 centre,
                           const btMatrix3x3& turn = btMatrix3x3::getIdentity()) {
        btCollisionObject* object = objects_.emplace_back(new btCollisionObject).get();
        object->setCollisionShape(shapes_.emplace_back(shape).get());
        object->setWorldTransform(btTransform{turn, vector(centre)});
        world_.addCollisionObject(object, btBroadphaseProxy::StaticFilter);
        return object;
    }

    btTriangleMesh mesh_;
    std::vector<std::unique_ptr<btCollisionShape>> shapes_;
    std::vector<std::unique_ptr<btCollisionObject>> objects_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broad_phase_;
    btCollisionWorld world_{&dispatcher_, &broad_phase_, &configuration_};
    const btCollisionObject* shooter_ = nullptr;
};

}  // namespace

TEST_CASE("ray") { engines::check_cast<World, 3>("Bullet, ray", engines::thin); }
TEST_CASE("sphere") {
    support::Score score;
    score.slop = 0.03;  // At a shallow angle and 300 from the origin, its answers for one wall differ in depth by 0.02.
    engines::check_cast<World, 3>("Bullet, sphere", engines::thick, score);
}

TEST_CASE("a ball bounces and rolls as it should") {
    engines::check_motion<World, 3>(0.0F);
    engines::check_motion<World, 3>(0.05F);
    engines::check_motion<World, 3>(0.3F);
}

TEST_CASE("sensors and the shooter are passed") {
    engines::check_filter<World, 3>(0.0F);
    engines::check_filter<World, 3>(0.25F);
}

TEST_CASE("groups choose and name") {
    const World world{support::make_level<3>(0)};
    BulletCast cast = world.cast(0.0F);
    CHECK(cast({0, 0, 0}, {1, 0, 0}, 10.0F).value().layers == btBroadphaseProxy::StaticFilter);
    cast.groups = btBroadphaseProxy::DebrisFilter;
    CHECK_FALSE(cast({0, 0, 0}, {1, 0, 0}, 10.0F).has_value());
}

TEST_CASE("the ray's flag is needed") {
    const engines::Level<3> level = support::make_level<3>(support::level_kinds);
    const World world{level};
    BulletCast cast = world.cast(0.0F);
    cast.ray_flags = 0;
    support::Score score;
    support::shoot<3>(
        level, [&](float) { return cast; }, engines::thin, 2000, score);
    std::printf("Bullet's default ray among boxes: %ld of %ld shots escape\n", score.escapes, score.trials);
    CHECK(score.escapes > 0);
}
