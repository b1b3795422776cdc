// docs/reference.md.
#include <fmt/core.h>

#include <algorithm>

#include "topic.hpp"

namespace gridsmith::cli::manual {
namespace {

std::string markdown_text(std::string_view text) {
  constexpr std::string_view kMarkup = "\\`*_|<[";
  std::string escaped;
  for (const char letter : text) {
    if (kMarkup.find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter == '\n' ? ' ' : letter;
  }
  return escaped;
}

std::string markdown_section(const Topic& topic) {
  const std::string level(std::ranges::count(topic.words, ' ') < 2 ? 2 : 3, '#');
  std::string text = fmt::format("\n{} {}\n\n{}\n\n```\n{}\n```\n", level, topic.words,
                                 markdown_text(topic.summary), synopsis(topic));
  if (!topic.choices.empty()) text += "\n| command | does |\n|---|---|\n";
  for (const auto& [name, summary] : topic.choices) {
    std::string anchor = topic.words + ' ' + name;
    std::ranges::replace(anchor, ' ', '-');
    text += fmt::format("| [`{}`](#{}) | {} |\n", name, anchor, markdown_text(summary));
  }
  if (!topic.parameters.empty()) text += "\n| option | meaning |\n|---|---|\n";
  for (const Parameter& parameter : topic.parameters) {
    text +=
        fmt::format("| `{}` | {} |\n", heading(parameter), markdown_text(explanation(parameter)));
  }
  return topic.notes.empty() ? text : fmt::format("{}\n```\n{}\n```\n", text, topic.notes);
}

}  // namespace

std::string to_markdown(const Topics& topics) {
  std::string text =
      "# Command reference\n\n"
      "`make reference` writes this page from the program's own options. Every level also takes\n"
      "`-h` or `--help`.\n";
  for (const Topic& topic : topics) text += markdown_section(topic);
  return text;
}

}  // namespace gridsmith::cli::manual
