// Studio's web server: the page, and the routes through which it calls the library.
#pragma once

#include <memory>
#include <string>

#include "studio/caps.hpp"

namespace gridsmith::studio {

/// Serves on 127.0.0.1, on threads of its own, for as long as it lives.
class Server {
 public:
  /// Port 0 is any free one. Throws InputError if the port cannot be had.
  explicit Server(int port, const Caps& caps = {});
  ~Server();

  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  [[nodiscard]] int port() const;
  /// "http://127.0.0.1:PORT"
  [[nodiscard]] std::string address() const;

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace gridsmith::studio
