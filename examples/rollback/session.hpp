// Rollback: play on with a guess at the other player's input, and play again from where the guess was wrong.
#pragma once

#include "game.hpp"

#include <deque>

namespace rollback {

class Session {
public:
    Session(const Game& start, std::size_t player) : game_(start), own_(player), other_(1 - player) {}

    // What to draw. Its latest frames are guesses.
    [[nodiscard]] const Game& predicted() const { return game_; }
    // After the last frame whose inputs are both known. It is the same on both peers.
    [[nodiscard]] const Game& confirmed() const { return guessed_.empty() ? game_ : guessed_.front().before; }
    [[nodiscard]] int rollbacks() const { return rollbacks_; }

    // Plays a frame at once, on the guess that the other player goes on as before.
    void advance(Input own) {
        Turn turn{game_, {}};
        turn.inputs[own_] = own;
        turn.inputs[other_] = guess_;
        guessed_.push_back(turn);
        game_ = step(game_, turn.inputs);
    }

    // Takes the other player's input for the oldest guessed frame.
    void confirm(Input theirs) {
        if (theirs != guess_) {
            ++rollbacks_;
            guess_ = theirs;
            game_ = guessed_.front().before;
            for (Turn& turn : guessed_) {
                turn.before = game_;
                turn.inputs[other_] = guess_;
                game_ = step(game_, turn.inputs);
            }
        }
        guessed_.pop_front();
    }

private:
    struct Turn {
        Game before;
        Inputs inputs;
    };

    Game game_;
    std::deque<Turn> guessed_;
    Input guess_ = Input::none;
    std::size_t own_;
    std::size_t other_;
    int rollbacks_ = 0;
};

}  // namespace rollback
