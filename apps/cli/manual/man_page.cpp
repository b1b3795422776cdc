// gridsmith(1), in roff.
#include <fmt/core.h>

#include <algorithm>

#include "gridsmith/core/search.hpp"
#include "topic.hpp"

namespace gridsmith::cli::manual {
namespace {

/// Lines that roff takes for text alone, with dashes and quotes that can be pasted into a shell.
std::string roff_text(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (letter == '.' && (escaped.empty() || escaped.ends_with('\n'))) escaped += "\\&";
    switch (letter) {
      case '\\':
        escaped += "\\e";
        break;
      case '-':
        escaped += "\\-";
        break;
      case '\'':
        escaped += "\\(aq";
        break;
      default:
        escaped += letter;
    }
  }
  return escaped;
}

std::string roff_item(std::string_view term, std::string_view meaning) {
  return fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff_text(term), roff_text(meaning));
}

std::string roff_details(const Topic& topic) {
  std::string text;
  for (const auto& [name, summary] : topic.choices) text += roff_item(name, summary);
  for (const Parameter& parameter : topic.parameters) {
    text += roff_item(heading(parameter), explanation(parameter));
  }
  return text + fmt::format(".PP\n.nf\n{}\n.fi\n", roff_text(topic.notes));
}

}  // namespace

std::string to_man_page(const Topics& topics) {
  const Topic& program = topics.front();
  std::string text = fmt::format(
      ".TH GRIDSMITH 1 \"\" \"gridsmith {}\" \"User Commands\"\n.nh\n.ad l\n"
      ".SH NAME\ngridsmith \\- {}\n.SH SYNOPSIS\n\\fB{}\\fR\n"
      ".SH DESCRIPTION\nEvery level also takes \\fB\\-h\\fR or \\fB\\-\\-help\\fR.\n{}",
      version(), roff_text(program.summary), synopsis(program), roff_details(program));
  for (const Topic& topic : topics) {
    if (&topic == &program) continue;
    text += fmt::format("{} {}\n{}\n.PP\n\\fB{}\\fR\n{}",
                        std::ranges::count(topic.words, ' ') < 2 ? ".SH" : ".SS", topic.words,
                        roff_text(topic.summary), roff_text(synopsis(topic)), roff_details(topic));
  }
  return text;
}

}  // namespace gridsmith::cli::manual
