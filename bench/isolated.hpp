// Runs a measurement in a process of its own, so that its peak memory is its alone.
#pragma once

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <exception>
#include <stdexcept>
#include <type_traits>

namespace gridsmith::bench {

template <class Figures>
struct Measured {
  Figures figures{};
  double peak_megabytes = 0;
};

template <class Measure, class Figures = std::invoke_result_t<Measure>>
Measured<Figures> run_isolated(Measure measure) {
  static_assert(std::is_trivially_copyable_v<Figures>);
  std::array<int, 2> ends{};
  const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
  if (child < 0) throw std::runtime_error("cannot start a process");
  if (child == 0) {
    try {
      const Figures figures = measure();
      _exit(write(ends[1], &figures, sizeof figures) == sizeof figures ? 0 : 1);
    } catch (const std::exception& error) {
      std::fprintf(stderr, "%s\n", error.what());
      _exit(1);
    }
  }

  close(ends[1]);
  Measured<Figures> measured;
  const bool has_figures = read(ends[0], &measured.figures, sizeof(Figures)) == sizeof(Figures);
  close(ends[0]);
  rusage usage{};
  wait4(child, nullptr, 0, &usage);
  if (!has_figures) throw std::runtime_error("a measurement failed");
  measured.peak_megabytes = static_cast<double>(usage.ru_maxrss) / 1024;
  return measured;
}

}  // namespace gridsmith::bench
