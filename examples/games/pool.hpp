// Pool for two: pot a ball and play again, miss or pot the white and hand over. Lengths are metres.
#pragma once

#include <gamefeel/ricochet/together.hpp>

#include <algorithm>
#include <array>
#include <vector>

namespace games {

namespace ricochet = gamefeel::ricochet;

class Pool {
public:
    static constexpr std::size_t white = 0;
    static constexpr std::uint32_t pocket = 2;  // A layer.
    static constexpr float radius = 0.0286F;

    std::vector<ricochet::Wall> table = ricochet::box({0.0F, 0.0F}, {2.54F, 1.27F});
    std::vector<ricochet::Ball> balls{{head_spot()}};
    ricochet::Params params;
    std::array<int, 2> scores{};
    std::size_t player = 0;
    std::vector<float> clicks;  // How hard the balls have met in this frame, for the sound.

    Pool() {
        params.radius = radius;
        params.restitution = 0.95F;
        params.friction = 0.4F;
        params.stop_layers = pocket;
        for (ricochet::Wall& cushion : table) {
            cushion.material.bounciness = 0.8F;
        }
        for (const float x : {0.0F, 1.27F, 2.54F}) {
            table.push_back(ricochet::circle({x, 0.0F}, 0.05F, pocket));
            table.push_back(ricochet::circle({x, 1.27F}, 0.05F, pocket));
        }
        for (int row = 0; row < 5; ++row) {
            for (int place = -row; place <= row; place += 2) {
                balls.push_back({glm::vec2{1.905F, 0.635F} + glm::vec2{0.05F, 0.029F} * glm::vec2{row, place}});
            }
        }
    }

    // A ball that a pocket has stopped stays in the list, and out of the others' way.
    [[nodiscard]] static bool is_potted(const ricochet::Ball& ball) { return ball.end == ricochet::End::stop_layer; }
    [[nodiscard]] bool is_rolling() const { return is_rolling_; }
    [[nodiscard]] bool is_over() const {
        return !is_rolling_ && std::all_of(balls.begin() + 1, balls.end(), is_potted);
    }

    // The line to the first ball, and the lines that the two take from there.
    [[nodiscard]] ricochet::Forecast aim(glm::vec2 velocity) const {
        std::vector<ricochet::Ball> struck = balls;
        struck[white].velocity = velocity;
        return ricochet::predict_together(struck.data(), struck.size(), white, params, table, 20.0);
    }

    void shoot(glm::vec2 velocity) {
        if (!is_rolling_) {
            balls[white].velocity = velocity;
            is_rolling_ = true;
            potted_ = 0;
        }
    }

    void update(double dt) {
        clicks.clear();
        const auto click = [&](const ricochet::Meeting& meeting) { clicks.push_back(meeting.impact); };
        const auto count = [&](std::size_t ball, const ricochet::Hit& hit) {
            potted_ += ball != white && table[hit.wall].layers == pocket ? 1 : 0;
        };
        ricochet::step_together(workspace_, balls.data(), balls.size(), params, table, dt, click, count);

        const auto moves = [](const ricochet::Ball& ball) { return ball.velocity != glm::vec2{0.0F}; };
        if (is_rolling_ && std::none_of(balls.begin(), balls.end(), moves)) {
            end_turn();
        }
    }

private:
    static glm::vec2 head_spot() { return {0.635F, 0.635F}; }

    void end_turn() {
        is_rolling_ = false;
        const bool is_foul = is_potted(balls[white]);
        scores[is_foul ? 1 - player : player] += potted_;
        player = is_foul || potted_ == 0 ? 1 - player : player;
        if (is_foul) {
            balls[white] = {head_spot()};  // A ball that lies there makes room.
        }
    }

    ricochet::Workspace workspace_;
    bool is_rolling_ = false;
    int potted_ = 0;
};

}  // namespace games
