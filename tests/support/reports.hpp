// Catches what the library reports. Include it before any header of the library.
#pragma once

#include <cstring>

namespace support {

inline thread_local const char* first_report = nullptr;

inline void record_report(const char* message) {
    if (first_report == nullptr) {
        first_report = message;
    }
}

// The first report since the last call, or null.
inline const char* take_report() {
    const char* message = first_report;
    first_report = nullptr;
    return message;
}

// Whether there was a report, and it names this cause.
inline bool reported(const char* cause) {
    const char* message = take_report();
    return message != nullptr && std::strstr(message, cause) != nullptr;
}

}  // namespace support

#define GAMEFEEL_ON_BAD_INPUT(message) ::support::record_report(message)
