#include "integration/engines/suite.hpp"

#include "engines/embree_cast.hpp"

namespace {

// Embree has no boxes, so every level is triangles: one mesh for each face of the box, or else one for all.
template <bool Prepared = true>
class World {
public:
    explicit World(const engines::Level<3>& level) {
        if (Prepared) {
            EmbreeCast::prepare(scene_);
        }
        for (const auto& face : level.slabs.empty() ? decltype(level.faces){} : level.faces) {
            add_mesh({face});
        }
        if (level.slabs.empty()) {
            add_mesh(level.faces);
        }
        for (const auto& peg : level.pegs) {
            add_sphere(peg.centre, peg.radius);
        }
    }
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World() {
        rtcReleaseScene(scene_);
        rtcReleaseDevice(device_);
    }

    [[nodiscard]] EmbreeCast cast(float /*radius*/) const { return {scene_, shooter_}; }
    void add_sensor(glm::vec3 /*centre*/, float /*radius*/) {}  // It has none.
    void add_shooter(glm::vec3 centre, float radius) { shooter_ = add_sphere(centre, radius); }

private:
    template <class Item>
    static Item* buffer(RTCGeometry geometry, RTCBufferType type, RTCFormat format, std::size_t count) {
        return static_cast<Item*>(rtcSetNewGeometryBuffer(geometry, type, 0, format, sizeof(Item), count));
    }
    void add_mesh(const std::vector<support::Face<3>>& faces) {
        RTCGeometry mesh = rtcNewGeometry(device_, RTC_GEOMETRY_TYPE_TRIANGLE);
        auto* vertices = buffer<glm::vec3>(mesh, RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, 3 * faces.size());
        auto* triangles = buffer<glm::uvec3>(mesh, RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, faces.size());
        for (unsigned face = 0; face < faces.size(); ++face) {
            vertices = std::copy(faces[face].begin(), faces[face].end(), vertices);
            triangles[face] = glm::uvec3{0, 1, 2} + 3 * face;
        }
        attach(mesh);
    }
    unsigned add_sphere(glm::vec3 centre, float radius) {
        RTCGeometry sphere = rtcNewGeometry(device_, RTC_GEOMETRY_TYPE_SPHERE_POINT);
        *buffer<glm::vec4>(sphere, RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT4, 1) = {centre, radius};
        return attach(sphere);
    }
    unsigned attach(RTCGeometry geometry) {
        rtcCommitGeometry(geometry);
        const unsigned number = rtcAttachGeometry(scene_, geometry);
        rtcReleaseGeometry(geometry);
        rtcCommitScene(scene_);
        return number;
    }

    RTCDevice device_ = rtcNewDevice("threads=1");
    RTCScene scene_ = rtcNewScene(device_);
    unsigned shooter_ = RTC_INVALID_GEOMETRY_ID;
};

constexpr int rays_per_level = 500;

// Of single rays at the corners of every level, those that meet nothing.
template <bool Prepared>
int count_slips() {
    support::Random random{1};
    int slips = 0;
    for (int number = 0; number < engines::levels; ++number) {
        engines::Level<3> level = support::make_level<3>(number);
        level.slabs.clear();
        const World<Prepared> world{level};
        for (int ray = 0; ray < rays_per_level; ++ray) {
            const glm::vec3 origin = level.free_point(random, 0.0F);
            slips += world.cast(0.0F)(origin, glm::normalize(level.any_corner(random) - origin), 100.0F) ? 0 : 1;
        }
    }
    return slips;
}

}  // namespace

TEST_CASE("ray") {
    engines::check_cast<World<>, 3>(RTC_VERSION_MAJOR == 3 ? "Embree 3, ray" : "Embree 4, ray", engines::thin);
}
TEST_CASE("a ball bounces and rolls as it should") { engines::check_motion<World<>, 3>(0.0F); }
TEST_CASE("the shooter is passed") { engines::check_filter<World<>, 3>(0.0F); }

TEST_CASE("the scene's flag closes the joints") {
    const int by_default = count_slips<false>();
    const int when_robust = count_slips<true>();
    std::printf("Embree %d, single rays at corners: of %d, %d slip by default and %d when robust\n", RTC_VERSION_MAJOR,
                engines::levels * rays_per_level, by_default, when_robust);
    CHECK(by_default > 0);
    CHECK(when_robust == 0);
}
