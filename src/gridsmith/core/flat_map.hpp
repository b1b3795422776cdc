// An open-addressing hash table for search loops: 64-bit keys, no erasing, clearing in O(1).
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace gridsmith {

template <class Value>
class FlatMap {
 public:
  [[nodiscard]] std::size_t size() const { return size_; }

  void clear() {
    size_ = 0;
    if (++epoch_ == 0) *this = FlatMap();
  }

  [[nodiscard]] const Value* find(std::uint64_t key) const {
    const Slot& slot = slots_[locate(key)];
    return slot.epoch == epoch_ ? &slot.value : nullptr;
  }

  /// The key's value, valid until the next insertion, and whether it was inserted just now.
  std::pair<Value&, bool> try_emplace(std::uint64_t key, const Value& value) {
    if (2 * size_ >= slots_.size()) grow();
    Slot& slot = slots_[locate(key)];
    const bool is_new = slot.epoch != epoch_;
    if (is_new) {
      slot = {key, epoch_, value};
      ++size_;
    }
    return {slot.value, is_new};
  }

 private:
  struct Slot {
    std::uint64_t key = 0;
    std::uint32_t epoch = 0;  // the slot is in use if this is the table's epoch
    Value value{};
  };

  static constexpr int kFirstBits = 6;

  [[nodiscard]] std::size_t locate(std::uint64_t key) const {
    std::size_t index = ((key ^ (key >> 32)) * 0x9e3779b97f4a7c15) >> shift_;
    while (slots_[index].epoch == epoch_ && slots_[index].key != key) {
      index = (index + 1) & (slots_.size() - 1);
    }
    return index;
  }

  void grow() {
    const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
    --shift_;
    for (const Slot& slot : old) {
      if (slot.epoch == epoch_) slots_[locate(slot.key)] = slot;
    }
  }

  std::vector<Slot> slots_ = std::vector<Slot>(std::size_t{1} << kFirstBits);
  int shift_ = 64 - kFirstBits;
  std::uint32_t epoch_ = 1;
  std::size_t size_ = 0;
};

}  // namespace gridsmith
