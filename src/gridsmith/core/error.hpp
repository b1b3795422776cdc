// Public. What the library throws when its caller's input is at fault.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace gridsmith {

/// Bad input, a bad option, or a file that cannot be read or written. `what()` is for the user.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message) : std::runtime_error(message) {}

  /// Reads "source:line:column: message". Lines and columns count from 1.
  InputError(std::string_view source, int line, int column, std::string_view message)
      : InputError(std::string(source) + ':' + std::to_string(line) + ':' + std::to_string(column) +
                   ": " + std::string(message)) {}
};

}  // namespace gridsmith
