// Squiffy's mean moves over a million random starts, as Bruce Incognito published them with the
// original Q8 game (2013, hmnl.nl/GPSW).
#pragma once

#include <array>

#include "gridsmith/queens/queens.hpp"

namespace gridsmith::queens::calibration {

struct Published {
  int drunk;
  double normal;
  double columns;

  [[nodiscard]] double mean(Mode mode) const { return mode == Mode::kColumns ? columns : normal; }
};

inline constexpr std::array<Published, 8> kPublished{{
    {0, 5.105, 2.993},
    {10, 6.140, 4.184},
    {20, 7.571, 5.340},
    {30, 9.726, 6.980},
    {40, 13.366, 9.243},
    {50, 20.161, 13.154},
    {60, 36.531, 19.680},
    {70, 92.024, 31.991},
}};

}  // namespace gridsmith::queens::calibration
