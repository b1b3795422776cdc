// The command line of `gridsmith studio`. It is a header because CLI11 is slow to compile.
#pragma once

#include <memory>

#include "options.hpp"
#include "studio_verb.hpp"

namespace gridsmith::cli {

inline void add_studio(CLI::App& app, Action& action) {
  const auto arguments = std::make_shared<StudioArguments>();
  CLI::App& studio = verb_adder(app, action, arguments)(
      "studio", "Draw, solve, watch and play in the browser", run_studio);
  add_whole(studio, "--port", arguments->port, 0, 65535,
            "Listen on this port of 127.0.0.1 (default 0: any free one)");
  studio.add_flag("--no-browser", arguments->no_browser, "Only print the address");
  studio.footer(
      "Ctrl-C ends it.\n\n"
      "Examples:\n"
      "  gridsmith studio\n"
      "  gridsmith studio --port 8080 --no-browser");
}

}  // namespace gridsmith::cli
