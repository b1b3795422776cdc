#include "gridsmith/solitaire/memory.hpp"

#include <cstdlib>

namespace gridsmith::solitaire {

void* Memory::resize(void* block, std::size_t old_bytes, std::size_t new_bytes) {
  const std::uint64_t change = new_bytes - old_bytes;  // wraps round if the block shrinks
  const bool fits = (used_ += change) <= limit_ || new_bytes <= old_bytes;
  void* const resized = fits ? std::realloc(block, new_bytes) : nullptr;
  if (resized != nullptr) return resized;
  used_ -= change;
  throw MemoryFull();
}

void Memory::release(void* block, std::size_t bytes) {
  std::free(block);
  used_ -= bytes;
}

}  // namespace gridsmith::solitaire
