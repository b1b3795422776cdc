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
  const auto announce = [&] { print(flags.json ? json() + '\n' : solution.value_or("")); };
  if (!solution || output.is_standard()) {
    announce();
    return;
  }
  // The file comes first, so that a closed pipe does not cost it.
  try {
    output.finish(*solution);
  } catch (const InputError& error) {
    announce();
    throw InputError(std::string(error.what()) + "; the solution went to standard output instead");
  }
  if (flags.json) announce();
}

}  // namespace gridsmith::cli
