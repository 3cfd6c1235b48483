// The homing laws as plain differential equations, integrated slowly with RK4. Shares no code with the library.
// Where the law switches, it chatters. It always relocks, is always armed, and knows nothing of dead astern.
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
            const double share = gap(next) > 0.0 ? 1.0 : gap(flight) / (gap(flight) - gap(next));
            flight = {glm::mix(flight.position, next.position, share), glm::normalize(next.forward),
                      glm::mix(flight.flown, next.flown, share), glm::mix(flight.age, next.age, share),
                      gap(next) <= 0.0};
        }
        return flight;
    }

private:
    static LawFlight moved(const LawFlight& flight, const LawFlight& rate, double seconds) {
        return {flight.position + rate.position * seconds, flight.forward + rate.forward * seconds,
                flight.flown + rate.flown * seconds, flight.age + seconds};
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
    [[nodiscard]] bool has_cone() const { return params_.seeker_half_angle < 3.14159F; }
    [[nodiscard]] double lead_angle() const { return std::min(0.8 * params_.seeker_half_angle, std::acos(0.0)); }
    [[nodiscard]] double speed_at(double age) const {
        return glm::mix(double{params_.start_speed}, double{params_.max_speed}, ramp(age));
    }
    [[nodiscard]] double rate_at(double age) const { return params_.turn_rate * ramp(age); }
    [[nodiscard]] double oncoming(glm::dvec3 way) const { return std::max(-glm::dot(way, velocity_), 0.0); }

    // Whether lead or proportional navigation holds, and not plain pursuit.
    [[nodiscard]] bool is_clever(glm::dvec3 forward, glm::dvec3 offset, double age) const {
        using gamefeel::homing::Guidance;
        const glm::dvec3 way = glm::normalize(offset);
        const glm::dvec3 closing = forward * speed_at(age) - velocity_;
        if (params_.guidance == Guidance::pursuit ||
            (params_.guidance == Guidance::proportional && glm::dot(way, closing) <= 0.0)) {
            return false;
        }
        const double sideslip = glm::length(glm::cross(way, closing));
        if (!may_brake() || !has_cone()) {
            return !may_brake() || sideslip < glm::length(offset) * rate_at(age) / 4;
        }
        const double top = params_.max_speed;
        const double room = glm::length(offset) - std::max(params_.ramp_time - age, 0.0) * (top + oncoming(way));
        const double across =
            glm::length(glm::cross(way, velocity_)) + sideslip * std::min(oncoming(way) / top, 1.0) / 2;
        const double final_sideslip = glm::length(glm::cross(way, forward * top - velocity_));
        return std::max(sideslip, final_sideslip) < room * rate_at(age) / 4 &&
               across < std::min(speed_at(age), top) * std::sin(lead_angle());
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

    [[nodiscard]] LawFlight pursue(glm::dvec3 forward, glm::dvec3 aim, double age) const {
        double speed = speed_at(age);
        const double error = angle_between(forward, aim);
        const double curvature = params_.prevent_orbit ? 2 * std::sin(error) / glm::length(aim) : 0.0;
        if (limited() && curvature > 0.0) {
            const double arrival = speed > 0.0 ? age + glm::length(aim) / speed : 1e9;
            speed *= std::min(1.0, rate_at(arrival) / (speed_at(arrival) * curvature));
        }
        const double rate =
            limited() ? std::min(rate_at(age), error * stiffness_) : std::max(rate_at(age) * error, speed * curvature);
        return {forward * speed, level_side(forward, aim) * rate, speed};
    }

    [[nodiscard]] LawFlight navigate(glm::dvec3 forward, glm::dvec3 offset, double age) const {
        const double speed = speed_at(age);
        const double head_on = std::min(oncoming(glm::normalize(offset)) / params_.max_speed, 1.0);
        const double least = may_brake() ? 3 * head_on + (has_cone() ? 3 : 2) : (params_.prevent_orbit ? 2 : 0);
        const glm::dvec3 swing = glm::cross(offset, velocity_ - forward * speed) / glm::dot(offset, offset);
        const glm::dvec3 turn = glm::cross(swing, forward) * std::max(double{params_.navigation_gain}, least);
        return {forward * speed, capped(turn, rate_at(age)), speed};
    }

    [[nodiscard]] glm::dvec3 capped(glm::dvec3 turn, double most) const {
        const bool caps = (limited() || !params_.prevent_orbit) && glm::length(turn) > most;
        return caps ? turn * (most / glm::length(turn)) : turn;
    }

    [[nodiscard]] LawFlight slope(const LawFlight& flight) const {
        const glm::dvec3 forward = glm::normalize(flight.forward);
        const glm::dvec3 offset = sight(flight);
        const double age = flight.age;
        const double look = has_cone() ? angle_between(forward, offset) : 0.0;
        if (age < params_.homing_start_age || age >= params_.homing_end_age || look > params_.seeker_half_angle) {
            return {forward * speed_at(age), glm::dvec3{0.0}, speed_at(age)};
        }
        if (!is_clever(forward, offset, age)) {
            return pursue(forward, offset, age);
        }
        LawFlight rate = params_.guidance == gamefeel::homing::Guidance::lead
                             ? pursue(forward, meeting_point(offset), age)
                             : navigate(forward, offset, age);
        if (look > lead_angle()) {  // It adds what turn brings the target back at the turn rate.
            const glm::dvec3 side = side_towards(forward, offset);
            const glm::dvec3 swing = glm::cross(offset, velocity_ - rate.position) / glm::dot(offset, offset);
            const double widening = glm::dot(glm::cross(swing, forward) - rate.forward, side);
            const double wanted = std::min(double{params_.turn_rate}, (look - lead_angle()) * stiffness_);
            rate.forward = capped(rate.forward + side * std::max(widening + wanted, 0.0),
                                  std::max(rate_at(age), glm::length(rate.forward)));
        }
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
