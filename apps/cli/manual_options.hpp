// `gridsmith --manual`: the one place that asks CLI11 what the command line looks like.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "io.hpp"
#include "manual/topic.hpp"
#include "options.hpp"

namespace gridsmith::cli {

inline manual::Parameter parameter_of(const CLI::Option& option) {
  manual::Parameter parameter{.help = option.get_description(),
                              .is_required = option.get_required()};
  for (const std::string& name : option.get_snames()) parameter.names.push_back('-' + name);
  for (const std::string& name : option.get_lnames()) parameter.names.push_back("--" + name);
  if (parameter.names.empty()) {
    parameter.value = option.get_name(true);
  } else if (option.get_items_expected_max() > 0) {
    const std::string type = option.get_type_name();
    parameter.value = type.substr(0, type.find(':'));  // its validators follow the colon
  }
  return parameter;
}

inline manual::Topic topic_of(const CLI::App& level, const std::string& words) {
  manual::Topic topic{words, level.get_description(), level.get_footer()};
  for (const CLI::Option* const option : level.get_options()) {
    const bool is_hidden = option->get_group().empty();
    if (is_hidden || option == level.get_help_ptr()) continue;
    topic.parameters.push_back(parameter_of(*option));
  }
  for (const CLI::App* const choice : level.get_subcommands({})) {
    topic.choices.push_back({choice->get_name(), choice->get_description()});
  }
  return topic;
}

/// Each level before those under it.
inline manual::Topics topics_of(const CLI::App& app) {
  manual::Topics topics;
  std::vector<std::pair<const CLI::App*, std::string>> waiting{{&app, app.get_name()}};
  while (!waiting.empty()) {
    const auto [level, words] = waiting.back();
    waiting.pop_back();
    topics.push_back(topic_of(*level, words));
    const std::vector<const CLI::App*> choices = level->get_subcommands({});
    for (std::size_t index = choices.size(); index-- > 0;) {
      waiting.emplace_back(choices[index], words + ' ' + choices[index]->get_name());
    }
  }
  return topics;
}

inline void add_manual(CLI::App& app, Action& action) {
  const auto choose = [&app, &action](const std::string& format) {
    action = [&app, format] {
      print(manual::write(format, topics_of(app)));
      return ExitCode::kSuccess;
    };
  };
  app.add_option_function<std::string>("--manual", choose,
                                       "Print all help as markdown or man, or completion for bash")
      ->type_name("FORMAT");
}

}  // namespace gridsmith::cli
