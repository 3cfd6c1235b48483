#include "integration/engines/suite.hpp"

#include "engines/jolt_cast.hpp"

#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/RegisterTypes.h>
#include <glm/gtc/quaternion.hpp>

namespace {

JPH::Vec3 vector(glm::vec3 point) { return {point.x, point.y, point.z}; }

const bool started = [] {
    JPH::RegisterDefaultAllocator();
    JPH::Factory::sInstance = new JPH::Factory;
    JPH::RegisterTypes();
    return true;
}();

constexpr JPH::ObjectLayer layer = 2;

class World {
public:
    explicit World(const engines::Level<3>& level) {
        system_.Init(16, 0, 16, 16, layers_, any_broad_phase_layer_, any_layer_);
        const glm::quat turn = glm::quat_cast(level.turn);
        for (const auto& slab : level.slabs) {
            add(new JPH::BoxShape{vector(slab.half)}, slab.centre, {turn.x, turn.y, turn.z, turn.w});
        }
        JPH::TriangleList triangles;
        for (const auto& face : level.faces) {
            triangles.emplace_back(vector(face[0]), vector(face[1]), vector(face[2]));
        }
        if (level.slabs.empty()) {
            add(JPH::MeshShapeSettings{triangles}.Create().Get(), glm::vec3{0.0F});
        }
        for (const auto& peg : level.pegs) {
            add(new JPH::SphereShape{peg.radius}, peg.centre);
        }
    }

    [[nodiscard]] JoltCast cast(float radius) const { return {&system_, radius, shooter_}; }
    void add_sensor(glm::vec3 centre, float radius) { add(new JPH::SphereShape{radius}, centre)->SetIsSensor(true); }
    void add_shooter(glm::vec3 centre, float radius) { shooter_ = add(new JPH::SphereShape{radius}, centre)->GetID(); }

private:
    JPH::Body* add(const JPH::Shape* shape, glm::vec3 centre, JPH::Quat turn = JPH::Quat::sIdentity()) {
        JPH::BodyInterface& bodies = system_.GetBodyInterface();
        JPH::Body* body = bodies.CreateBody({shape, vector(centre), turn, JPH::EMotionType::Static, layer});
        bodies.AddBody(body->GetID(), JPH::EActivation::DontActivate);
        return body;
    }

    JPH::BroadPhaseLayerInterfaceTable layers_{layer + 1, 1};
    JPH::ObjectVsBroadPhaseLayerFilter any_broad_phase_layer_;
    JPH::ObjectLayerPairFilter any_layer_;
    JPH::PhysicsSystem system_;
    JPH::BodyID shooter_;
};

}  // namespace

TEST_CASE("ray") { engines::check_cast<World, 3>("Jolt, ray", engines::thin); }
TEST_CASE("sphere") { engines::check_cast<World, 3>("Jolt, sphere", engines::thick); }

TEST_CASE("a ball bounces and rolls as it should") {
    engines::check_motion<World, 3>(0.0F);
    engines::check_motion<World, 3>(0.05F);
    engines::check_motion<World, 3>(0.3F);
}

TEST_CASE("sensors and the shooter are passed") {
    engines::check_filter<World, 3>(0.0F);
    engines::check_filter<World, 3>(0.25F);
}

TEST_CASE("an object layer is a bit") {
    const World world{support::make_level<3>(0)};
    CHECK(world.cast(0.0F)({0, 0, 0}, {1, 0, 0}, 10.0F).value().layers == 4);
}
