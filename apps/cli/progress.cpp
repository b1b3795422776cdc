#include "progress.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <utility>

#include "terminal.hpp"

namespace gridsmith::cli {
namespace {

constexpr std::string_view kEraseLine = "\r\x1b[K";
constexpr auto kTick = std::chrono::milliseconds(100);

/// A line that wraps could not be erased.
std::size_t room_on_terminal() {
  winsize size{};
  const bool is_known = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  return is_known ? size.ws_col - 1 : 79;
}

/// Progress that cannot be shown is no reason to stop.
void show(const std::string& text) { std::fputs(text.c_str(), stderr); }

std::string highlighted(Status status) {
  constexpr std::array kColours{32, 36, 31, 33};  // green, cyan, red, yellow, in Status's order
  const int colour = kColours[static_cast<std::size_t>(status)];
  return fmt::format("\x1b[1;{}m{}\x1b[0m", colour, to_string(status));
}

}  // namespace

Progress::Progress(Clock::time_point started, bool is_quiet)
    : started_(started), is_quiet_(is_quiet), is_live_(!is_quiet && obeys_escapes(STDERR_FILENO)) {
  if (!is_quiet_) ticker_ = std::thread([this] { tick(); });
}

double Progress::elapsed() const {
  return std::chrono::duration<double>(Clock::now() - started_).count();
}

void Progress::update(std::string standing) {
  const std::scoped_lock lock(mutex_);
  standing_ = std::move(standing);
}

void Progress::tick() {
  std::unique_lock lock(mutex_);
  while (!wake_.wait_for(lock, kTick, [this] { return is_stopped_; })) draw();
}

void Progress::draw() {
  if (standing_.empty()) return;
  const double now = elapsed();
  const std::string line = fmt::format("{:6.1f} s  {}", now, standing_);
  if (is_live_) {
    show(fmt::format("{}{}", kEraseLine, line.substr(0, room_on_terminal())));
  } else if (now >= next_plain_line_) {
    show(line + '\n');
    standing_.clear();
    next_plain_line_ = 3 * now;
  }
}

void Progress::stop() {
  if (!ticker_.joinable()) return;
  {
    const std::scoped_lock lock(mutex_);
    is_stopped_ = true;
  }
  wake_.notify_one();
  ticker_.join();
  if (is_live_) show(std::string(kEraseLine));
}

void Progress::finish(Status status, std::string_view summary) {
  stop();
  if (is_quiet_) return;
  const bool has_colour = wants_colour(STDERR_FILENO);
  show(fmt::format("{}: {} ({:.2f} s)\n",
                   has_colour ? highlighted(status) : std::string(to_string(status)), summary,
                   elapsed()));
}

}  // namespace gridsmith::cli
