// From the words of the command line to the inputs and the entrants of a league.
#pragma once

#include <string>
#include <vector>

#include "bench_verbs.hpp"
#include "gridsmith/league/season.hpp"

namespace gridsmith::cli {

/// Files are taken as they are, and folders for the puzzle's files directly in them.
std::vector<league::Input> gather_inputs(const BenchPuzzle& puzzle,
                                         const std::vector<std::string>& paths);

std::vector<league::Entrant> gather_entrants(const BenchPuzzle& puzzle,
                                             const BenchArguments& arguments);

/// A folder with a generated problem of each kind, which vanishes with this.
class GeneratedInputs {
 public:
  explicit GeneratedInputs(const BenchPuzzle& puzzle);

  [[nodiscard]] const std::string& folder() const { return folder_.path; }

 private:
  struct Folder {
    Folder();
    ~Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;

    std::string path;
  };

  Folder folder_;
};

}  // namespace gridsmith::cli
