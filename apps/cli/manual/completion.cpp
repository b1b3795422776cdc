// Completion for bash. Where it offers nothing, bash offers the names of files.
#include <fmt/format.h>

#include "topic.hpp"

namespace gridsmith::cli::manual {
namespace {

constexpr std::string_view kCompletionScript =
    R"sh(# Completion for gridsmith, from `gridsmith --manual bash`.

# Sets what may follow these words: choices, options with a value, and flags.
_gridsmith_after() {{
  case $1 in
{}  esac
}}

_gridsmith() {{
  local words=gridsmith choices valued flags word offers
  _gridsmith_after "$words"
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    [[ -n $word && " $choices " == *" $word "* ]] || break
    words+=" $word"
    _gridsmith_after "$words"
  done
  COMPREPLY=()
  [[ " $valued " != *" ${{COMP_WORDS[COMP_CWORD - 1]}} "* ]] || return 0
  word=${{COMP_WORDS[COMP_CWORD]}}
  if [[ $word == -* ]]; then offers="$valued $flags --help"; else offers=$choices; fi
  mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$word")
}}

complete -o default -F _gridsmith gridsmith
)sh";

std::string completion_case(const Topic& topic) {
  std::vector<std::string> choices;
  std::vector<std::string> valued;
  std::vector<std::string> flags;
  choices.reserve(topic.choices.size());
  for (const Choice& choice : topic.choices) choices.push_back(choice.name);
  for (const Parameter& parameter : topic.parameters) {
    std::vector<std::string>& kind = parameter.value.empty() ? flags : valued;
    kind.insert(kind.end(), parameter.names.begin(), parameter.names.end());
  }
  return fmt::format("    '{}') choices='{}' valued='{}' flags='{}' ;;\n", topic.words,
                     fmt::join(choices, " "), fmt::join(valued, " "), fmt::join(flags, " "));
}

}  // namespace

std::string to_bash_completion(const Topics& topics) {
  std::string cases;
  for (const Topic& topic : topics) cases += completion_case(topic);
  return fmt::format(kCompletionScript, cases);
}

}  // namespace gridsmith::cli::manual
