// A merge game: drop fruit into a jar, where two of a kind that touch become one of the next. Lengths are metres.
#pragma once

#include <gamefeel/ricochet/together.hpp>

#include <algorithm>
#include <array>
#include <vector>

namespace games {

namespace ricochet = gamefeel::ricochet;

class Merge {
public:
    struct Fruit : ricochet::Body {
        std::size_t kind = 0;
        bool is_merged = false;
    };
    static constexpr std::array<float, 7> radii{0.2F, 0.27F, 0.36F, 0.48F, 0.64F, 0.85F, 1.13F};
    static constexpr float width = 4.0F;
    static constexpr float brim = 5.0F;

    std::vector<ricochet::Wall> jar = ricochet::box({0.0F, 0.0F}, {width, 2.0F * brim});
    std::vector<Fruit> fruits;
    ricochet::Params params;
    int score = 0;

    Merge() {
        params.gravity = {0.0F, -10.0F};
        params.restitution = 0.2F;
        params.friction = 1.0F;
    }

    void drop(std::size_t kind, float x) { fruits.push_back(fruit_of(kind, {x, brim + 1.0F})); }

    // The game is lost when a fruit comes to rest above the brim.
    [[nodiscard]] bool is_over() const {
        return std::any_of(fruits.begin(), fruits.end(), [](const Fruit& fruit) {
            return fruit.end == ricochet::End::at_rest && fruit.position.y > brim;
        });
    }

    void update(double dt) {
        // Two may bounce apart within the frame, or meet too gently to bounce at all.
        std::vector<ricochet::Meeting> meetings;
        const auto note = [&](const ricochet::Meeting& meeting) { meetings.push_back(meeting); };
        ricochet::step_together(workspace_, fruits.data(), fruits.size(), params, jar, dt, note);
        for (const ricochet::Meeting& meeting : ricochet::find_touching(fruits.data(), fruits.size(), params)) {
            note(meeting);
        }

        for (const ricochet::Meeting& meeting : meetings) {
            merge(meeting);
        }
        const auto is_merged = [](const Fruit& fruit) { return fruit.is_merged; };
        fruits.erase(std::remove_if(fruits.begin(), fruits.end(), is_merged), fruits.end());
    }

private:
    static Fruit fruit_of(std::size_t kind, glm::vec2 position) {
        Fruit fruit;
        fruit.kind = kind;
        fruit.position = position;
        fruit.radius = radii.at(kind);
        fruit.mass = radii.at(kind) * radii.at(kind);
        return fruit;
    }

    // The new fruit overlaps its neighbours at first, and pushes them aside.
    void merge(const ricochet::Meeting& meeting) {
        Fruit& one = fruits[meeting.first];
        Fruit& other = fruits[meeting.second];
        if (one.kind == other.kind && one.kind + 1 < radii.size() && !one.is_merged && !other.is_merged) {
            one.is_merged = other.is_merged = true;
            score += 2 << one.kind;
            fruits.push_back(fruit_of(one.kind + 1, meeting.point));
        }
    }

    ricochet::Workspace workspace_;
};

}  // namespace games
