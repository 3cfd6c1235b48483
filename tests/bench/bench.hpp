// What the benchmark files share. Each registers "work/contender" pairs; main.cpp turns their times into ratios.
#pragma once

#include "support/random.hpp"

#include <benchmark/benchmark.h>

#include <cstdint>
#include <string>
#include <utility>

namespace bench {

// Times `run()`, which returns how many items it has done.
template <class Run>
void time_items(benchmark::State& state, Run&& run) {
    std::int64_t items = 0;
    while (state.KeepRunning()) {
        items += static_cast<std::int64_t>(run());
        benchmark::ClobberMemory();
    }
    state.SetItemsProcessed(items);
}

template <class Body>
void add(const std::string& name, Body body) {
    benchmark::RegisterBenchmark(name.c_str(), std::move(body));
}

// Keeps the compiler from folding settings that a game would load.
template <class Value>
Value opaque(Value value) {
    benchmark::DoNotOptimize(&value);
    benchmark::ClobberMemory();
    return value;
}

// Asks for a row that says how many times as fast as `peer` the benchmark `ours` is.
void compare(const std::string& ours, const std::string& peer);

void add_all();
void add_ricochet();
void add_balls();
void add_tiles();
void add_homing();
void add_wave();
void add_shake();
void add_together();

}  // namespace bench
