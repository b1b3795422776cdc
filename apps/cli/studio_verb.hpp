// What `gridsmith studio` does.
#pragma once

#include "exit_code.hpp"

namespace gridsmith::cli {

struct StudioArguments {
  int port = 0;
  bool no_browser = false;
};

/// Serves until Ctrl-C or SIGTERM, and then ends the process.
ExitCode run_studio(const StudioArguments& arguments);

}  // namespace gridsmith::cli
