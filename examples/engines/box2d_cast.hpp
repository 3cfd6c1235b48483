// The cast for gamefeel/ricochet/cast.hpp and cast_ball.hpp, on Box2D 2.4. Copy it, and make it yours.
// Chains and one-sided edges are passed from behind, as they are by Box2D's own bodies.
#pragma once

#include <gamefeel/ricochet/cast_hit.hpp>

#include <box2d/b2_distance.h>
#include <box2d/box2d.h>

struct Box2dCast {
    const b2World* world = nullptr;
    float radius = 0.0F;              // 0 is a ray.
    const b2Body* ignored = nullptr;  // The shooter's own.
    uint16 categories = 0xFFFF;

    // It asks the broad phase, because the world's own queries do not say which edge of a chain they have found.
    std::optional<gamefeel::ricochet::CastHit> operator()(glm::vec2 origin, glm::vec2 direction, float length) const {
        const b2BroadPhase& shapes = world->GetContactManager().m_broadPhase;
        Query query{*this, shapes, {origin.x, origin.y}, length * b2Vec2{direction.x, direction.y}, length, {}};
        const b2Vec2 end = query.from + query.way;
        if (radius > 0.0F) {  // Box2D casts only rays, so the circle is cast at each shape near its way.
            const b2Vec2 reach{radius, radius};
            shapes.Query(&query, {b2Min(query.from, end) - reach, b2Max(query.from, end) + reach});
        } else if (b2DistanceSquared(query.from, end) > 0.0F) {  // Box2D asserts on a ray of no length.
            shapes.RayCast(&query, {query.from, end, 1.0F});
        }
        return query.nearest;
    }

    struct Query {
        const Box2dCast& cast;
        const b2BroadPhase& shapes;
        b2Vec2 from;
        b2Vec2 way;
        float length;
        std::optional<gamefeel::ricochet::CastHit> nearest;

        // Returns the fraction of the ray that is still of interest, or -1 to leave it as it is.
        float RayCastCallback(const b2RayCastInput& ray, int32 id) {  // NOLINT(readability-identifier-naming)
            const auto& shape = *static_cast<const b2FixtureProxy*>(shapes.GetUserData(id));
            b2RayCastOutput output;
            if (!is_solid(shape.fixture) || !shape.fixture->RayCast(&output, ray, shape.childIndex) ||
                b2Dot(front_of(shape), way) > 0.0F) {
                return -1.0F;
            }
            offer(shape.fixture, output.fraction, output.normal);
            return output.fraction;
        }

        bool QueryCallback(int32 id) {  // NOLINT(readability-identifier-naming)
            const auto& shape = *static_cast<const b2FixtureProxy*>(shapes.GetUserData(id));
            if (is_solid(shape.fixture)) {
                sweep(shape);
            }
            return true;
        }

        bool is_solid(b2Fixture* fixture) const {
            return !fixture->IsSensor() && fixture->GetBody() != cast.ignored &&
                   (fixture->GetFilterData().categoryBits & cast.categories) != 0;
        }

        // The direction that a one-sided edge faces. It is zero for a shape that is solid from every side.
        static b2Vec2 front_of(const b2FixtureProxy& shape) {
            b2EdgeShape edge;
            if (shape.fixture->GetType() == b2Shape::e_chain) {
                static_cast<const b2ChainShape*>(shape.fixture->GetShape())->GetChildEdge(&edge, shape.childIndex);
            } else if (shape.fixture->GetType() == b2Shape::e_edge) {
                edge = *static_cast<const b2EdgeShape*>(shape.fixture->GetShape());
            }
            const b2Body* body = shape.fixture->GetBody();
            return edge.m_oneSided ? body->GetWorldVector(b2Cross(edge.m_vertex2 - edge.m_vertex1, 1.0F)) : b2Vec2_zero;
        }

        void offer(b2Fixture* fixture, float fraction, b2Vec2 normal) {
            if (!nearest || fraction * length < nearest->distance) {
                nearest.emplace();
                nearest->distance = fraction * length;
                nearest->normal = {normal.x, normal.y};
                nearest->wall = reinterpret_cast<std::uintptr_t>(fixture);
                nearest->layers = fixture->GetFilterData().categoryBits;
            }
        }

        // Advances by b2Distance, because the normals of b2ShapeCast are rough at joints.
        void sweep(const b2FixtureProxy& shape) {
            const b2Vec2 centre = b2Vec2_zero;
            b2DistanceInput input{};
            input.proxyA.Set(shape.fixture->GetShape(), shape.childIndex);
            input.proxyB.Set(&centre, 1, 0.0F);
            input.transformA = shape.fixture->GetBody()->GetTransform();
            b2SimplexCache cache{};
            float fraction = 0.0F;
            for (int stride = 0; stride < 20 && fraction <= 1.0F; ++stride) {
                input.transformB.Set(from + fraction * way, 0.0F);
                b2DistanceOutput output;
                b2Distance(&output, &cache, &input);
                b2Vec2 normal = output.pointB - output.pointA;
                const float gap = normal.Normalize() - cast.radius - input.proxyA.m_radius;
                const bool is_leaving = b2Dot(normal, way) >= 0.0F;
                if (gap < 0.02F * b2_linearSlop) {
                    // A one-sided edge stops only a circle that is in front of it, and is not on its way through.
                    const bool is_passing = is_leaving && gap < -4.0F * b2_linearSlop;
                    const b2Vec2 front = front_of(shape);
                    if (front == b2Vec2_zero || (b2Dot(front, normal) > 0.0F && !is_passing)) {
                        offer(shape.fixture, fraction, normal);
                    }
                    return;
                }
                if (is_leaving) {
                    return;
                }
                fraction -= gap / b2Dot(normal, way);
            }
        }
    };
};
