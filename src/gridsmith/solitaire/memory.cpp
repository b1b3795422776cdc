#include "gridsmith/solitaire/memory.hpp"

#include <sys/mman.h>

#include <cstdlib>

namespace gridsmith::solitaire {

namespace {

/// Large tables are read at random, and are much faster on huge pages.
void* allocate(std::size_t bytes) {
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  if (bytes < kHugePage) return std::malloc(bytes);
  void* block = nullptr;
  if (posix_memalign(&block, kHugePage, bytes) != 0) return nullptr;
#ifdef MADV_HUGEPAGE
  madvise(block, bytes, MADV_HUGEPAGE);
#endif
  return block;
}

}  // namespace

void* Memory::resize(void* block, std::size_t old_bytes, std::size_t new_bytes) {
  const std::uint64_t change = new_bytes - old_bytes;  // wraps round if the block shrinks
  const bool fits = (used_ += change) <= limit_ || new_bytes <= old_bytes;
  void* resized = nullptr;
  if (fits) resized = block == nullptr ? allocate(new_bytes) : std::realloc(block, new_bytes);
  if (resized != nullptr) return resized;
  used_ -= change;
  throw MemoryFull();
}

void Memory::release(void* block, std::size_t bytes) {
  std::free(block);
  used_ -= bytes;
}

}  // namespace gridsmith::solitaire
