// The homing laws as plain differential equations, integrated slowly with RK4. Shares no code with the library.
// Where the law switches, it chatters. It has no seeker's cone, is always armed, and knows nothing of dead astern.
#pragma once

#include <gamefeel/homing.hpp>

#include <glm/glm.hpp>

#include <algorithm>
#include <cmath>

namespace support {

struct LawFlight {
    glm::dvec3 position{0.0};
    glm::dvec3 forward{1.0, 0.0, 0.0};
    double flown = 0.0;
    double swing = 0.0;
    double age = 0.0;
    bool hit = false;
};

class MissileLaw {
public:
    MissileLaw(const gamefeel::homing::Params& params, const gamefeel::homing::Target3D& target, double tick = 1e-4)
        : params_(params), start_(target.position), velocity_(target.velocity), radius_(target.radius), tick_(tick) {}

    [[nodiscard]] LawFlight fly(double seconds) const {
        const double tick = tick_;
        LawFlight flight;
        for (long count = std::lround(seconds / tick); count > 0 && !flight.hit; --count) {
            const LawFlight first = slope(flight);
            const LawFlight second = slope(moved(flight, first, tick / 2));
            const LawFlight third = slope(moved(flight, second, tick / 2));
            const LawFlight fourth = slope(moved(flight, third, tick));
            const LawFlight next = moved(
                moved(moved(moved(flight, first, tick / 6), second, tick / 3), third, tick / 3), fourth, tick / 6);
            const double fraction = gap(next) > 0.0 ? 1.0 : gap(flight) / (gap(flight) - gap(next));
            flight = {glm::mix(flight.position, next.position, fraction), glm::normalize(next.forward),
                      glm::mix(flight.flown, next.flown, fraction),       next.swing,
                      glm::mix(flight.age, next.age, fraction),           gap(next) <= 0.0};
        }
        return flight;
    }

private:
    static LawFlight moved(const LawFlight& flight, const LawFlight& rate, double seconds) {
        return {flight.position + rate.position * seconds, flight.forward + rate.forward * seconds,
                flight.flown + rate.flown * seconds, flight.swing + rate.swing * seconds, flight.age + seconds};
    }

    [[nodiscard]] glm::dvec3 sight(const LawFlight& flight) const {
        return start_ + velocity_ * flight.age - flight.position;
    }
    [[nodiscard]] double gap(const LawFlight& flight) const { return glm::length(sight(flight)) - radius_; }

    [[nodiscard]] double ramp(double age) const {
        const double x = age < params_.ramp_time ? age / params_.ramp_time : 1.0;
        switch (params_.easing) {
            case gamefeel::homing::Easing::ease_in:
                return x * x;
            case gamefeel::homing::Easing::ease_out:
                return 1 - (1 - x) * (1 - x);
            case gamefeel::homing::Easing::smooth:
                return glm::smoothstep(0.0, 1.0, x);
            default:
                return x;
        }
    }

    // For targets slower than the missile.
    [[nodiscard]] glm::dvec3 meeting_point(glm::dvec3 offset) const {
        const double square = glm::dot(velocity_, velocity_) - double{params_.max_speed} * params_.max_speed;
        const double linear = 2 * glm::dot(offset, velocity_);
        return offset + velocity_ * ((-linear - std::sqrt(linear * linear - 4 * square * glm::dot(offset, offset))) /
                                     (2 * square));
    }

    static double angle_between(glm::dvec3 first, glm::dvec3 second) {
        return std::atan2(glm::length(glm::cross(first, second)), glm::dot(first, second));
    }
    static glm::dvec3 side_towards(glm::dvec3 forward, glm::dvec3 aim) {
        const glm::dvec3 side = glm::cross(glm::cross(forward, aim), forward);
        return side / (glm::length(side) + 1e-300);
    }

    [[nodiscard]] bool limited() const { return params_.turn == gamefeel::homing::Turn::limit; }
    [[nodiscard]] bool may_brake() const { return limited() && params_.prevent_orbit; }
    [[nodiscard]] double speed_at(double age) const {
        return glm::mix(double{params_.start_speed}, double{params_.max_speed}, ramp(age));
    }
    [[nodiscard]] double rate_at(double age) const { return params_.turn_rate * ramp(age); }
    [[nodiscard]] double oncoming(glm::dvec3 way) const { return std::max(-glm::dot(way, velocity_), 0.0); }

    [[nodiscard]] double guard(const LawFlight& flight) const {
        const glm::dvec3 course = glm::normalize(flight.forward) * speed_at(flight.age) - velocity_;
        const double miss = std::min(angle_between(course, sight(flight)), std::acos(0.0));
        return params_.prevent_orbit ? std::min(flight.swing * (1 / std::acos(0.0) + 1 / std::tan(miss + 1e-200)), 1.0)
                                     : 0.0;
    }

    // Whether lead or proportional navigation holds, and not plain pursuit.
    [[nodiscard]] bool leads(const LawFlight& flight, glm::dvec3 forward, glm::dvec3 offset) const {
        using gamefeel::homing::Guidance;
        const glm::dvec3 way = glm::normalize(offset);
        const glm::dvec3 closing = forward * speed_at(flight.age) - velocity_;
        if (params_.guidance == Guidance::pursuit || (params_.prevent_orbit && flight.swing > std::acos(-1.0)) ||
            (params_.guidance == Guidance::proportional && glm::dot(way, closing) <= 0.0)) {
            return false;
        }
        return !may_brake() || glm::length(glm::cross(way, closing)) < glm::length(offset) * rate_at(flight.age) / 4;
    }

    [[nodiscard]] glm::dvec3 level_side(glm::dvec3 forward, glm::dvec3 aim) const {
        const glm::dvec3 aside = aim - forward * glm::dot(aim, forward);
        const double weight = -glm::dot(aim, forward) - glm::length(aside);
        if (params_.up == glm::vec3{0.0F} || weight <= 0.0) {
            return side_towards(forward, aim);
        }
        glm::dvec3 left = glm::cross(glm::normalize(glm::dvec3{params_.up}), forward);
        left *= std::max(glm::dot(left, left) - 0.002, 0.0);
        const bool right = glm::dot(left, aside) < 1e-3 * glm::dot(left, left) * glm::dot(aim, forward);
        return glm::normalize(aside + left * (right ? -weight : weight));
    }

    [[nodiscard]] LawFlight pursue(const LawFlight& flight, glm::dvec3 forward, glm::dvec3 aim) const {
        double speed = speed_at(flight.age);
        const double turn_rate = rate_at(flight.age);
        const double error = angle_between(forward, aim);
        const double curvature = guard(flight) * 2 * std::sin(error) / glm::length(aim);
        if (limited() && curvature > 0.0) {
            const double away = glm::dot(sight(flight), forward) > 0.0 ? glm::dot(velocity_, forward) : 0.0;
            speed = std::min(speed, turn_rate / curvature + 1.1 * std::max(away, 0.0));
        }
        const double rate =
            limited() ? std::min(turn_rate, error * stiffness_) : std::max(turn_rate * error, speed * curvature);
        return {forward * speed, level_side(forward, aim) * rate, speed};
    }

    [[nodiscard]] LawFlight navigate(const LawFlight& flight, glm::dvec3 forward, glm::dvec3 offset) const {
        const double speed = speed_at(flight.age);
        const double head_on = std::min(oncoming(glm::normalize(offset)) / params_.max_speed, 1.0);
        const double least = may_brake() ? 3 + 3 * head_on : (params_.prevent_orbit ? 2 : 0);
        const glm::dvec3 swing = glm::cross(offset, velocity_ - forward * speed) / glm::dot(offset, offset);
        const glm::dvec3 turn = glm::cross(swing, forward) * std::max(double{params_.navigation_gain}, least);
        const double allowed =
            std::max(rate_at(flight.age) / (glm::length(turn) + 1e-300), limited() ? 0.0 : guard(flight));
        return {forward * speed, turn * std::min(allowed, 1.0), speed};
    }

    [[nodiscard]] LawFlight slope(const LawFlight& flight) const {
        const glm::dvec3 forward = glm::normalize(flight.forward);
        const glm::dvec3 offset = sight(flight);
        if (flight.age < params_.homing_start_age || flight.age >= params_.homing_end_age) {
            return {forward * speed_at(flight.age), glm::dvec3{0.0}, speed_at(flight.age)};
        }
        LawFlight rate = !leads(flight, forward, offset) ? pursue(flight, forward, offset)
                         : params_.guidance == gamefeel::homing::Guidance::lead
                             ? pursue(flight, forward, meeting_point(offset))
                             : navigate(flight, forward, offset);
        rate.swing = glm::length(glm::cross(offset, velocity_ - rate.position)) / glm::dot(offset, offset);
        return rate;
    }

    gamefeel::homing::Params params_;
    glm::dvec3 start_;
    glm::dvec3 velocity_;
    double radius_;
    double tick_;
    double stiffness_ = 2 / tick_;  // So stiff a spring stands in for a turn that stops dead.
};

}  // namespace support
