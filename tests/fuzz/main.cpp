// The entry points for libFuzzer. --target=NAME chooses the reader.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "fuzz/targets.hpp"

namespace {

const gridsmith::fuzz::Target* chosen = nullptr;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's choice
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  for (const auto& target : gridsmith::fuzz::targets()) {
    const std::string option = "--target=" + std::string(target.name);
    if (std::count(*argv, *argv + *argc, option) > 0) chosen = &target;
  }
  if (chosen != nullptr) return 0;
  std::cerr << "expected --target=NAME, with the name of a folder in tests/fuzz/corpus\n";
  std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  is_accepted(*chosen, {reinterpret_cast<const char*>(data), size});
  return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
