// One peer of a rollback match, played by a robot. Build it with GAMEFEEL_SAME_BITS, and join two of them:
//
//     mkfifo wire && ./rollback host <wire | ./rollback guest >wire
//
// They talk in lines on standard input and output:
//
//     hello FINGERPRINT    first, from both
//     state SIZE BYTE...   from the host, who has begun alone
//     input FRAME INPUT    from both, as they play that frame
//     sum FRAME CHECKSUM   from both, once they know both inputs of that frame
#include "session.hpp"

#include <gamefeel/same_bits/fingerprint.hpp>

#include <iostream>
#include <stdexcept>
#include <string>

namespace rollback {
namespace {

constexpr int join_frame = 200;
constexpr int last_frame = 1800;

void require(bool condition, const std::string& otherwise) {
    if (!condition) {
        throw std::runtime_error{otherwise};
    }
}

template <class Value>
Value receive() {
    Value value{};
    require(static_cast<bool>(std::cin >> value), "the peer has gone, or makes no sense");
    return value;
}

// Stands for a gamepad: it changes its mind every few frames.
Input robot(std::size_t player, int frame) {
    return static_cast<Input>(gf::same_bits::checksum(player, frame / (player == 0 ? 11 : 17)) % 5);
}

// Stands for the network: the other's input is left in the pipe until it is 2 to 8 frames old.
int lag(std::size_t player, int frame) { return 2 + static_cast<int>(gf::same_bits::checksum(frame / 30, player) % 7); }

void greet() {
    if (const char* fault = gf::same_bits::why_unfit()) {
        throw std::runtime_error{fault};
    }
    const std::uint64_t own = gf::same_bits::fingerprint();
    std::cout << "hello " << own << '\n' << std::flush;
    require(receive<std::string>() == "hello" && receive<std::uint64_t>() == own, "the fingerprints differ");
}

Game begin_alone() {
    Game game = new_game();
    while (game.frame < join_frame) {
        game = step(game, {robot(0, game.frame), Input::none});
    }
    const std::vector<std::uint8_t> message = gf::same_bits::to_message(game);
    std::cout << "state " << message.size();
    for (const unsigned byte : message) {
        std::cout << ' ' << byte;
    }
    std::cout << '\n' << std::flush;
    return game;
}

Game join_late() {
    require(receive<std::string>() == "state", "the peer is no host");
    std::vector<std::uint8_t> message;
    for (auto left = receive<std::size_t>(); left > 0; --left) {
        message.push_back(static_cast<std::uint8_t>(receive<unsigned>()));
    }
    Game game;
    if (const char* refusal = gf::same_bits::from_message(message.data(), message.size(), game)) {
        throw std::runtime_error{refusal};
    }
    require(game.frame == join_frame, "the host is at another frame");
    return game;
}

class Peer {
public:
    Peer(const Game& start, std::size_t player) : session_(start, player), player_(player), agreed_(start.frame) {}

    void play() {
        for (int frame = agreed_; frame < last_frame; ++frame) {
            const Input own = robot(player_, frame);
            std::cout << "input " << frame << ' ' << static_cast<int>(own) << '\n' << std::flush;
            session_.advance(own);
            while (session_.confirmed().frame <= frame - lag(player_, frame)) {
                listen();
            }
            // A real game draws session_.predicted() here.
        }
        while (agreed_ < last_frame) {
            listen();
        }
    }

    [[nodiscard]] std::string report() const {
        const Game& game = session_.confirmed();
        return "agreed on " + std::to_string(agreed_ - join_frame) + " frames, with " +
               std::to_string(session_.rollbacks()) + " rollbacks, " + std::to_string(game.meetings) +
               " meetings and " + std::to_string(game.missile_hits) + " missile hits";
    }

private:
    // Takes one line from the other peer.
    void listen() {
        const auto kind = receive<std::string>();
        const auto frame = receive<int>();
        const auto value = receive<std::uint64_t>();
        if (kind == "input") {
            require(frame == session_.confirmed().frame && frame < session_.predicted().frame &&
                        value <= static_cast<std::uint64_t>(Input::up),
                    "the peer's input is out of turn, or out of range");
            session_.confirm(static_cast<Input>(value));
            sums_.push_back(gf::same_bits::checksum(session_.confirmed()));
            std::cout << "sum " << frame << ' ' << sums_.back() << '\n' << std::flush;
        } else {
            // The peer sends its input for a frame before its sum, so ours is ready.
            require(kind == "sum" && frame == agreed_ && !sums_.empty(), "the peer's line is out of turn");
            require(value == sums_.front(), "out of step in frame " + std::to_string(frame));
            sums_.pop_front();
            ++agreed_;
        }
    }

    Session session_;
    std::size_t player_;
    int agreed_;                      // The frames before this one had the same checksum on both peers.
    std::deque<std::uint64_t> sums_;  // Ours, from that frame on.
};

}  // namespace
}  // namespace rollback

int main(int count, char** arguments) {
    const std::string role = count == 2 ? arguments[1] : "";
    if (role != "host" && role != "guest") {
        std::cerr << "Usage: mkfifo wire && rollback host <wire | rollback guest >wire\n";
        return 2;
    }
    try {
        rollback::greet();
        const bool is_host = role == "host";
        rollback::Peer peer{is_host ? rollback::begin_alone() : rollback::join_late(), is_host ? 0U : 1U};
        peer.play();
        std::cerr << role + ": " + peer.report() + "\n";
        return 0;
    } catch (const std::exception& error) {
        std::cerr << role + ": " + error.what() + "\n";
        return 1;
    }
}
