// Walking through the set bits of a word.
#pragma once

#include <bit>
#include <cstdint>

namespace gridsmith {

constexpr std::uint64_t bit(int index) { return std::uint64_t{1} << index; }

/// The indices of a word's set bits, lowest first: `for (int index : Bits(word))`.
class Bits {
 public:
  constexpr explicit Bits(std::uint64_t word) : word_(word) {}

  [[nodiscard]] constexpr Bits begin() const { return *this; }
  [[nodiscard]] static constexpr Bits end() { return Bits(0); }
  constexpr int operator*() const { return std::countr_zero(word_); }
  constexpr void operator++() { word_ &= word_ - 1; }
  constexpr bool operator==(const Bits&) const = default;

 private:
  std::uint64_t word_;
};

}  // namespace gridsmith
