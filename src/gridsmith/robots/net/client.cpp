// The client's end of the protocol: it lets any Bot play on any server.
#include <fmt/core.h>

#include <array>
#include <asio/connect.hpp>
#include <asio/write.hpp>

#include "gridsmith/core/unicode.hpp"
#include "gridsmith/robots/bots/world.hpp"
#include "gridsmith/robots/net/protocol.hpp"
#include "gridsmith/robots/net/resolve.hpp"

namespace gridsmith::robots {
namespace {

class Uplink {
 public:
  explicit Uplink(const Address& server) : name_(fmt::format("{}:{}", server.host, server.port)) {
    try {
      asio::connect(socket_, resolve(events_, server));
      socket_.set_option(asio::ip::tcp::no_delay(true));
    } catch (const std::system_error& error) {
      throw InputError(fmt::format("cannot connect to {}: {}", name_, error.code().message()));
    }
  }

  void send(const std::string& text) {
    asio::error_code ignored;  // if the server is gone, reading will tell
    asio::write(socket_, asio::buffer(text), ignored);
  }

  /// Valid until the next call. None at the end of the connection.
  std::optional<std::string_view> read_line() {
    constexpr std::size_t kLongestLine = std::size_t{4} << 20;
    std::size_t end = inbox_.find('\n', begin_);
    while (end == std::string::npos) {
      inbox_.erase(0, std::exchange(begin_, 0));
      asio::error_code error;
      const std::size_t known = inbox_.size();
      inbox_.append(chunk_.data(), socket_.read_some(asio::buffer(chunk_), error));
      if (error == asio::error::interrupted) continue;
      if (error || known > kLongestLine) return std::nullopt;
      end = inbox_.find('\n', known);
    }
    const std::size_t begin = std::exchange(begin_, end + 1);
    return std::string_view(inbox_).substr(begin, end - begin);
  }

  /// The next line as `parse` reads it, which must succeed.
  auto expect(std::string_view what, auto parse) {
    const auto line = read_line();
    if (auto value = line ? parse(*line) : std::nullopt) return *std::move(value);
    const std::string found =
        line ? fmt::format("'{}'", printable(line->substr(0, 60))) : "the end of the connection";
    throw InputError(fmt::format("{}: found {}, expected {}", name_, found, what));
  }

 private:
  std::string name_;
  asio::io_context events_{1};
  asio::ip::tcp::socket socket_{events_};
  std::array<char, 16384> chunk_{};
  std::string inbox_;
  std::size_t begin_ = 0;
};

auto numbers_within(std::size_t count, int least, int most) {
  return [=](std::string_view line) {
    const auto numbers = parse_numbers(line);
    const auto fits = [=](int number) { return number >= least && number <= most; };
    const bool is_good = numbers && numbers->size() == count && std::ranges::all_of(*numbers, fits);
    return is_good ? numbers : std::nullopt;
  };
}

Map receive_map(Uplink& link) {
  const auto size = link.expect("a width and a height", numbers_within(2, 1, kLongestSide));
  Map map{std::vector<std::string>(size[1])};
  for (int row = size[1] - 1; row >= 0; --row) {
    map.rows[row] = link.expect("a row of the board", [&](std::string_view line) {
      line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
      const bool is_row =
          std::ssize(line) == size[0] && line.find_first_not_of(".@#~") == std::string::npos;
      return is_row ? std::optional(line) : std::nullopt;
    });
  }
  return map;
}

Briefing receive_briefing(Uplink& link) {
  Map map = receive_map(link);
  const auto robot = link.expect("an id, a capacity and money",
                                 numbers_within(3, 0, std::numeric_limits<int>::max()));
  const auto is_ours = [&](const Report& report) {
    return report.robot == robot[0] && !report.events.empty() &&
           report.events[0].type == Event::Type::kJoin && map.contains(report.events[0].place);
  };
  Reply arrivals = link.expect("where the robots are, ours too", [&](std::string_view line) {
    const auto reply = parse_reply(line);
    return reply && std::ranges::any_of(*reply, is_ours) ? reply : std::nullopt;
  });
  return {std::move(map), robot[0], robot[1], robot[2], std::move(arrivals)};
}

}  // namespace

Visit play(const Address& server, Bot& bot) {
  Uplink link(server);
  link.send(fmt::format("{}\n", kGreeting));
  const Briefing briefing = receive_briefing(link);
  World world(briefing);  // the server never tells the score
  bot.begin(briefing);

  // Servers end a game by hanging up, or with a line of prose.
  std::string message;
  while (const auto here = parse_parcels(link.read_line().value_or("the end"))) {
    const Command command = bot.decide(*here);
    message.clear();
    write_command(message, command);
    link.send(message += '\n');
    world.look(*here);
    const auto reply = parse_reply(link.read_line().value_or("the end"));
    if (!reply) break;
    world.pay(command.bid);
    world.observe(*reply);
    if (!world.is_alive()) break;
    bot.observe(*reply);
  }
  return {briefing.id, world.turn(), world.score(), world.money()};
}

}  // namespace gridsmith::robots
