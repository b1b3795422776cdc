// The library handles no signals, so the command does.
#pragma once

#include <atomic>

namespace gridsmith::cli {

/// From now on Ctrl-C and SIGTERM set the flag instead of ending the process.
const std::atomic<bool>* catch_interrupts();

/// Makes a closed pipe or a file size limit an error of the write, which can be reported.
void survive_failed_writes();

}  // namespace gridsmith::cli
