#include "controls.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>

namespace playground {

namespace {

constexpr float tap_reach = 14.0F;  // Stage units: about as far as a fingertip rolls.
constexpr double least_hold = 0.1;  // Seconds. Enter, or a screen reader, presses a button for no time at all.

std::size_t index_of(char key) { return static_cast<unsigned char>(key) % 128U; }

template <class Amount>
Amount take_share(Amount& pending, float share) {
    const Amount part = pending * share;
    pending -= part;
    return part;
}

}  // namespace

std::vector<Controls::Contact>::iterator Controls::find(int id) {
    return std::find_if(contacts_.begin(), contacts_.end(), [&](const Contact& contact) { return contact.id == id; });
}

void Controls::press(int id, glm::vec2 place, bool pans) {
    lift(id, true);
    contacts_.push_back({id, place, place, pans});
    pointer_.held = contacts_.size() == 1 && !pans;
    pointer_.hovers = false;
    if (contacts_.size() == 1) {
        pointer_.position = pointer_.start = place;
        pointer_.pressed = pointer_.pressed || !pans;
        pointer_.seen = true;
        strayed_ = false;
    }
}

void Controls::move(int id, glm::vec2 place) {
    const auto contact = find(id);
    if (contact != contacts_.end()) {
        pan_ += contact->pans ? place - contact->place : glm::vec2{0.0F};
        const glm::vec2 drag = pointer_.held ? place - contact->place : glm::vec2{0.0F};
        pointer_.drag += drag;
        untimed_drag_ += drag;
        contact->place = place;
    }
    if (contacts_.empty() || (contact != contacts_.end() && (pointer_.held || contact->pans))) {
        pointer_.position = place;
        pointer_.seen = true;
        pointer_.hovers = contacts_.empty();
        strayed_ = strayed_ || glm::distance(place, pointer_.start) > tap_reach;
    }
}

void Controls::lift(int id, bool is_cancelled) {
    const auto contact = find(id);
    if (contact == contacts_.end()) {
        return;
    }
    if (contact->is_new && !contact->pans && !is_cancelled) {
        brief_touches_.push_back(contact->place);
    }
    if (pointer_.held && !is_cancelled) {
        pointer_.released = true;
        pointer_.tapped = !strayed_;
    }
    pointer_.held = false;
    contacts_.erase(contact);
}

void Controls::set_key(char key, bool is_down) {
    const std::size_t index = index_of(key);
    pressed_[index] = pressed_[index] || (is_down && !held_[index]);
    held_[index] = is_down;
}

void Controls::let_go() {
    contacts_.clear();
    pointer_.held = pointer_.hovers = false;
    held_.reset();
}

void Controls::time_drag(double seconds) {
    if (pointer_.held || untimed_drag_ != glm::vec2{0.0F}) {
        pointer_.moves.push_back({untimed_drag_, pointer_.held ? seconds : 0.0});
    }
    untimed_drag_ = glm::vec2{0.0F};
}

Input Controls::take(glm::vec2 stage, const std::vector<char>& action_keys, int frames_left, double dt) {
    const float share = pointer_.pressed || pointer_.released ? 1.0F : 1.0F / static_cast<float>(frames_left);
    Input input;
    input.stage = stage;
    input.pointer = pointer_;
    const glm::vec2 last_position = given_position_;
    given_position_ = pointer_.seen ? glm::mix(given_position_, pointer_.position, share) : stage / 2.0F;
    input.pointer.position = given_position_;
    input.pointer.drag = take_share(pointer_.drag, share);
    input.pan = take_share(pan_, share);
    input.wheel = take_share(wheel_, share);
    pointer_.pressed = pointer_.released = pointer_.tapped = false;
    pointer_.moves.clear();

    Pinch pinch;
    for (Contact& contact : contacts_) {
        const glm::vec2 before = contact.given;
        contact.given = glm::mix(before, contact.place, share);
        contact.is_new = false;
        if (contact.pans) {
            continue;
        }
        if (input.touches.size() < 2) {
            pinch.before.at(input.touches.size()) = before;
            pinch.after.at(input.touches.size()) = contact.given;
        }
        input.touches.push_back(contact.given);
    }
    input.pinch = input.touches.size() >= 2 ? std::optional{pinch} : std::nullopt;
    input.touches.insert(input.touches.end(), brief_touches_.begin(), brief_touches_.end());
    brief_touches_.clear();

    const Keys down = held_ | pressed_;
    const auto either = [&](char first, char second) {
        return down[index_of(first)] || down[index_of(second)] ? 1.0F : 0.0F;
    };
    input.stick = {either('D', '>') - either('A', '<'), either('S', 'v') - either('W', '^')};
    const bool points = pointer_.held || input.pointer.pressed || (pointer_.seen && given_position_ != last_position);
    input.pointer.steers = pointer_.steers = points || (pointer_.steers && input.stick == glm::vec2{0.0F});
    for (std::size_t action = 0; action < std::min(action_keys.size(), max_actions); ++action) {
        const std::size_t index = index_of(action_keys[action]);
        double& left = hold_left_.at(action);
        left = pressed_[index] ? least_hold : left;
        const double seconds = held_[index] ? dt : std::min(left, dt);
        left = left > dt + 1e-9 ? left - dt : 0.0;  // Rounding must not add a frame.
        input.actions.at(action) = {seconds > 0.0, pressed_[index], seconds};
    }
    pressed_.reset();
    return input;
}

}  // namespace playground
