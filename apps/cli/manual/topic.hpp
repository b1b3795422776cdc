// The command line as plain data, and the documents that are written from it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridsmith::cli::manual {

/// An option, or without names, an argument.
struct Parameter {
  std::vector<std::string> names{};  ///< as "-o" and "--output"
  std::string value{};               ///< as "FILE"; a flag has none
  std::string help{};
  bool is_required = false;
};

/// A word that may come next: a puzzle or a verb.
struct Choice {
  std::string name;
  std::string summary;
};

/// What one `--help` tells.
struct Topic {
  std::string words;  ///< as "gridsmith tour solve"
  std::string summary;
  std::string notes;  ///< laid out for a terminal, and ending with examples
  std::vector<Parameter> parameters{};
  std::vector<Choice> choices{};
};

/// The program itself comes first.
using Topics = std::vector<Topic>;

/// As "-o, --output FILE".
std::string heading(const Parameter& parameter);
std::string explanation(const Parameter& parameter);
/// As "gridsmith tour render FILE [SOLUTION] [options]".
std::string synopsis(const Topic& topic);

std::string to_markdown(const Topics& topics);
std::string to_man_page(const Topics& topics);
std::string to_bash_completion(const Topics& topics);

/// One of those three. Throws InputError for an unknown format.
std::string write(std::string_view format, const Topics& topics);

}  // namespace gridsmith::cli::manual
