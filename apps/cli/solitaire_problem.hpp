// Puts a solitaire problem together from a file or a board's name, and the options that change it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gridsmith/solitaire/solitaire.hpp"

namespace gridsmith::cli {

struct Posing {
  std::optional<std::string> file;
  std::optional<std::string> board;
  std::vector<std::string> vacate;
  std::optional<std::string> finish;
  std::optional<std::string> goal;
  std::string symbols;
  std::string lattice;
  bool diagonal = false;
};

/// Unless quiet, it tells on standard error how a file was read. Throws InputError.
solitaire::Problem pose(const Posing& posing, bool is_quiet);

}  // namespace gridsmith::cli
