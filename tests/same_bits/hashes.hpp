// One hash for each name, of every bit of the values that are shown under it.
#pragma once

#include "support/numbers.hpp"

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <map>
#include <string>

namespace support {

class Hashes {
public:
    void add(const std::string& name, const std::vector<double>& numbers) {
        std::uint64_t& hash = hashes_[name];
        for (const double number : numbers) {
            std::uint64_t bits = 1;  // Only bad input that is handed back can be NaN, and its bits are not promised.
            if (!std::isnan(number)) {
                std::memcpy(&bits, &number, sizeof bits);
            }
            hash = ((hash ^ (hash >> 29U)) + bits + 1) * 0x9E3779B97F4A7C15U;
        }
    }

    template <class... Values>
    void operator()(const char* name, const Values&... values) {
        add(name, numbers_of(values...));
    }

    void print(const char* program) const {
        for (const auto& [name, hash] : hashes_) {
            std::printf("%s %s %08x%08x\n", program, name.c_str(), static_cast<unsigned>(hash >> 32U),
                        static_cast<unsigned>(hash));
        }
    }

private:
    std::map<std::string, std::uint64_t> hashes_;
};

}  // namespace support
