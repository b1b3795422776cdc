// What `gridsmith solitaire VERB` does.
#pragma once

#include <optional>
#include <string>

#include "exit_code.hpp"
#include "search_flags.hpp"
#include "solitaire_problem.hpp"

namespace gridsmith::cli {

struct SolitaireArguments {
  Posing posing;
  std::optional<std::string> solution;
  SearchFlags flags;
  solitaire::Recipe recipe;
  std::string format;
  std::optional<std::string> domain;
  bool shortest = false;
  bool fewest_pegs = false;
  bool census = false;
  bool mpi = false;
  std::optional<std::string> checkpoint;
};

ExitCode solve_solitaire(const SolitaireArguments& arguments);
ExitCode count_solitaire(const SolitaireArguments& arguments);
ExitCode hint_solitaire(const SolitaireArguments& arguments);
ExitCode survey_solitaire(const SolitaireArguments& arguments);
ExitCode export_solitaire(const SolitaireArguments& arguments);
ExitCode verify_solitaire(const SolitaireArguments& arguments);
ExitCode generate_solitaire(const SolitaireArguments& arguments);
ExitCode render_solitaire(const SolitaireArguments& arguments);

}  // namespace gridsmith::cli
