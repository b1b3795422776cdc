#include "studio_verb.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <string>
#include <thread>

#include "io.hpp"
#include "signals.hpp"
#include "studio/server.hpp"

namespace gridsmith::cli {
namespace {

/// May not return until the browser closes.
bool open_browser(std::string address) {
#ifdef __APPLE__
  std::string opener = "open";
#else
  std::string opener = "xdg-open";
#endif
  // In a process group of its own, the browser outlives the Ctrl-C that ends Studio.
  posix_spawnattr_t attributes{};
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const std::array<char*, 3> words{opener.data(), address.data(), nullptr};
  pid_t child = 0;
  const int error = posix_spawnp(&child, words[0], nullptr, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  int status = 0;
  return error == 0 && waitpid(child, &status, 0) == child && status == 0;
}

}  // namespace

ExitCode run_studio(const StudioArguments& arguments) {
  const std::atomic<bool>& is_ending = *catch_interrupts();
  const studio::Server server(arguments.port);
  print(server.address() + '\n');
  if (!arguments.no_browser) {
    std::thread([address = server.address()] {
      if (!open_browser(address)) print_error("could not open a browser; visit " + address);
    }).detach();
  }
  while (!is_ending) std::this_thread::sleep_for(std::chrono::milliseconds(50));
  // There is nothing to save, and an orderly stop would wait for the browser's idle connections.
  std::_Exit(static_cast<int>(ExitCode::kSuccess));
}

}  // namespace gridsmith::cli
