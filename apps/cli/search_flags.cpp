#include "search_flags.hpp"

#include <cstdio>

#include "gridsmith/core/error.hpp"
#include "gridsmith/league/json.hpp"

namespace gridsmith::cli {

void trace(const SearchFlags& flags, double seconds, int score) {
  if (flags.trace) std::fputs(league::to_trace_line({seconds, score}).c_str(), stderr);
}

void deliver(const SearchFlags& flags, const Output& output,
             const std::optional<std::string>& solution, const std::function<std::string()>& json) {
  if (flags.json) print(json() + '\n');
  if (!solution || (flags.json && output.is_standard())) return;
  try {
    output.finish(*solution);
  } catch (const InputError& error) {
    if (flags.json || output.is_standard()) throw;
    print(*solution);
    throw InputError(std::string(error.what()) + "; the solution went to standard output instead");
  }
}

}  // namespace gridsmith::cli
