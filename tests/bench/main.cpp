// Runs every benchmark, and prints how many times as fast as its peer ours is.
#include "bench.hpp"

#include <algorithm>
#include <cstdio>
#include <map>
#include <vector>

namespace {

// Keeps each benchmark's times, in nanoseconds per item. The quickest counts, since noise only ever adds.
class Collector : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& context) override {
        PrintBasicContext(&GetOutputStream(), context);
        return true;
    }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.run_type == Run::RT_Iteration) {
                times_[run.run_name.function_name].push_back(1e9 / run.counters.at("items_per_second").value);
                labels_[run.run_name.function_name] = run.report_label;
            }
        }
    }

    void compare(const std::string& ours, const std::string& peer, const char* target) {
        if (times_.count(ours) != 0 && times_.count(peer) != 0) {
            std::printf("%-26s %8.2f ns  %-26s %8.2f ns %7.2f x  target %-5s %s\n", ours.c_str(), quickest(ours),
                        peer.c_str(), quickest(peer), quickest(peer) / quickest(ours), target, labels_[ours].c_str());
        }
    }

private:
    double quickest(const std::string& name) { return *std::min_element(times_[name].begin(), times_[name].end()); }

    std::map<std::string, std::vector<double>> times_;
    std::map<std::string, std::string> labels_;
};

}  // namespace

int main(int argument_count, char** arguments) {
    benchmark::Initialize(&argument_count, arguments);
    bench::add_ricochet();
    bench::add_homing();
    bench::add_wave_and_shake();
    Collector results;
    benchmark::RunSpecifiedBenchmarks(&results);

#ifdef __AVX2__
    constexpr bool v3 = true;
#else
    constexpr bool v3 = false;
#endif
    const auto against = [&](const std::string& work, const char* peer, const char* target) {
        results.compare(work + "/ours", work + "/" + peer, target);
    };
    for (const char* work : {"bounce 1000", "bounce 10000"}) {
        against(work, "Box2D", "10");
        against(work, "Embree", "1.2");
    }
    against("bounce cluster", "Embree", "0.9");
    results.compare("bounce 100000/ours", "bounce 10000/ours", "0.5");
    for (const char* work : {"build 10000", "build 100000"}) {
        against(work, "Box2D", "5");
        against(work, "Embree", "5");
    }
    against("missile turning", "recipe", "1.2");
    against("missile locked", "recipe", "1.2");
    against("swarm turning", "recipe", v3 ? "10" : "5");
    against("swarm locked", "recipe", v3 ? "10" : "5");
    against("wave array", "recipe", v3 ? "30" : "12");
    against("wave grid", "recipe", "10");
    against("shake", "stb_perlin", "1");
}
