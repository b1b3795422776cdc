// The forms in which standings leave the league. Names stay text in each of them.
#pragma once

#include <string>

#include "gridsmith/league/standings.hpp"

namespace gridsmith::league {

/// A row for each entrant, and then what went wrong. It is aligned, and it is also Markdown.
std::string to_table(const Standings& standings);
/// The same with a row for each entrant on each input, and with time and memory.
std::string to_detailed_table(const Standings& standings);

std::string to_json(const Standings& standings);
/// A row for each run.
std::string to_csv(const Standings& standings);
/// Each entrant's total gap against time.
std::string to_plot(const Standings& standings);

/// With one decimal, unless it is whole.
std::string to_figure(double value);

}  // namespace gridsmith::league
