// The diagrams of getting_started.md and homing.md.
#include "figure.hpp"

#include <gamefeel/homing/aim.hpp>
#include <gamefeel/homing/path.hpp>

using namespace gamefeel::homing;

void first_flight() {
    Figure figure{"first_flight", 230};
    figure.view({90, 195}, 36);
    Params params;
    params.max_speed = 12;
    const Missile missile{{0, 0}, {0, 1}};
    const Target ship{{12, 0}, {0, 2}};
    const Path fine = predict(missile, params, ship, 2.0, 480);
    Points thinned;
    for (std::size_t index = 0; index < fine.points.size(); index += 8) {
        thinned.push_back(fine.points[index]);
    }
    thinned.push_back(fine.points.back());
    figure.line(thinned, teal);
    for (const vec2& point : predict(missile, params, ship, 2.0, 60).points) {
        figure.dot(point, amber, 2.5F);
    }
    const vec2 hit = ship.position + ship.velocity * static_cast<float>(fine.missile.age);
    figure.arrow({ship.position, hit - vec2{0, 0.4F}}, grey, dashed);
    figure.dot(ship.position, grey);
    figure.circle(hit, ship.radius, grey);
    figure.label(ship.position, {10, 0}, "ship", grey, starts);
    figure.label(hit, {16, 0}, "hit", grey, starts);
    figure.label({0, 0}, {-10, 0}, "missile", grey, ends);
    figure.label({4.5F, 1.2F}, {}, "line: 240 frames a second", teal, starts);
    figure.label({4.5F, 0.6F}, {}, "dots: 30 frames a second", amber, starts);
}

void steering() {
    Figure figure{"homing_steering", 270};
    figure.title(160, "The circle through the aim point");
    const float error = 0.95F;
    const float distance = 5.6F;
    const float radius = distance / (2 * std::sin(error));
    const vec2 nose = polar(pi / 2);
    const vec2 aim = polar(pi / 2 - error, distance);
    figure.view({70, 150}, 26);
    figure.circle({radius, 0}, radius, teal, dashed);
    figure.line(curve(pi, pi - 2 * error, 24, [&](float turn) { return vec2{radius, 0} + polar(turn, radius); }), teal);
    figure.arrow({{0, 0}, nose * 3.0F}, grey);
    figure.line({{0, 0}, aim}, amber, thin);
    figure.angle({0, 0}, 1.3F, pi / 2, pi / 2 - error);
    figure.dot({0, 0}, grey);
    figure.dot(aim, pink);
    figure.label(nose * 3.0F, {-8, 0}, "nose", grey, ends);
    figure.label(polar(1.0F, 1.7F), {}, "e", amber);
    figure.label(aim * 0.55F, {8, -9}, "d", amber);
    figure.label(aim, {8, 9}, "aim point", pink, starts);
    figure.label({radius, -1}, {}, "radius 1 / c", teal);

    figure.title(470, "A target inside the turning circle");
    figure.view({385, 150}, 26);
    Params params;
    params.turn = Turn::limit;
    params.ramp_time = 0;
    const Missile missile{{0, 0}, nose};
    const Target target{{3, 1}};
    params.prevent_orbit = false;
    figure.arrow(predict(missile, params, target, 1.95, 48).points, amber);
    params.prevent_orbit = true;
    figure.line(predict(missile, params, target, 1.95, 64).points, teal);
    figure.dot({0, 0}, grey);
    figure.circle(target.position, target.radius, pink);
    figure.label({3.3F, 0}, {}, "prevent_orbit", teal);
    figure.label({3.3F, -2.3F}, {}, "without it", amber);
}

void guidance() {
    Figure figure{"homing_guidance", 260};
    figure.view({110, 230}, 19);
    Params params;
    params.ramp_time = 0;
    params.turn_rate = 6;
    const Missile missile{{0, 0}, {0, 1}};
    const Target target{{0, 10}, {8, 0}};
    figure.arrow({target.position, {25, 10}}, grey, dashed);
    figure.dot(target.position, grey);
    figure.label(target.position, {-10, 0}, "target", grey, ends);
    const char* names[] = {"pursuit", "lead", "proportional"};
    const char* colours[] = {amber, teal, pink};
    for (int law = 0; law < 3; ++law) {
        params.guidance = static_cast<Guidance>(law);
        const Path path = predict(missile, params, target, 4.0, 64);
        figure.line(path.points, colours[law]);
        figure.dot(path.points.back(), colours[law]);
        const std::string seconds = std::to_string(path.missile.age + 0.005).substr(0, 4);
        figure.label({14, 4 - 1.1F * law}, {}, names[law] + (" hits after " + seconds + " s"), colours[law], starts);
    }
    figure.dot({0, 0}, grey);
    figure.label({0, 0}, {-10, 0}, "missile", grey, ends);
}

void aiming() {
    Figure figure{"homing_aim", 240};
    figure.title(150, "intercept");
    figure.view({40, 205}, 18);
    const Target target{{3, 7}, {5, 0}};
    const Shot shot = *intercept({0, 0}, 9, target);
    figure.arrow({target.position, shot.position - vec2{0.4F, 0}}, grey, dashed);
    figure.line({{0, 0}, shot.position}, teal, dashed);
    figure.arrow({{0, 0}, shot.velocity * 0.5F}, teal);
    figure.dot({0, 0}, grey);
    figure.dot(target.position, grey);
    figure.dot(shot.position, teal);
    figure.label(target.position, {0, 16}, "target", grey);
    figure.label(shot.position, {0, 16}, "position", teal);
    figure.label(shot.velocity * 0.3F, {12, -6}, "velocity", teal, starts);
    figure.label({0, 0}, {0, -16}, "origin", grey);

    figure.title(470, "ballistic_arcs");
    figure.view({350, 205}, 21);
    const vec2 gravity{0, -10};
    const vec2 goal{11, 1.5F};
    const Arcs arcs = *ballistic_arcs({0, 0}, 12.8F, goal, gravity);
    const auto draw = [&](const Shot& arc, const char* name, const char* colour) {
        const auto at = [&](float time) { return ballistic_position({0, 0}, arc.velocity, gravity, time); };
        figure.line(curve(0, static_cast<float>(arc.time), 32, at), colour);
        figure.label(at(arc.velocity.y / 10), {0, 12}, name, colour);
    };
    draw(arcs.low, "low", teal);
    draw(arcs.high, "high", amber);
    figure.dot({0, 0}, grey);
    figure.dot(goal, grey);
    figure.label({0, 0}, {0, -16}, "origin", grey);
    figure.label(goal, {0, -16}, "goal", grey);
}

int main() {
    first_flight();
    steering();
    guidance();
    aiming();
}
