#include "topic.hpp"

#include <fmt/format.h>

#include "gridsmith/core/error.hpp"

namespace gridsmith::cli::manual {

std::string heading(const Parameter& parameter) {
  const bool has_both = !parameter.names.empty() && !parameter.value.empty();
  return fmt::format("{}{}{}", fmt::join(parameter.names, ", "), has_both ? " " : "",
                     parameter.value);
}

std::string explanation(const Parameter& parameter) {
  return parameter.help + (parameter.is_required ? " (required)" : "");
}

std::string synopsis(const Topic& topic) {
  if (!topic.choices.empty()) return topic.words + " COMMAND ...";
  std::string line = topic.words;
  for (const Parameter& parameter : topic.parameters) {
    if (parameter.is_required) {
      line += ' ' + heading(parameter);
    } else if (parameter.names.empty()) {
      line += " [" + parameter.value + ']';
    }
  }
  return line + " [options]";
}

std::string write(std::string_view format, const Topics& topics) {
  if (format == "markdown") return to_markdown(topics);
  if (format == "man") return to_man_page(topics);
  if (format == "bash") return to_bash_completion(topics);
  throw InputError(fmt::format("--manual: found '{}', expected markdown, man or bash", format));
}

}  // namespace gridsmith::cli::manual
