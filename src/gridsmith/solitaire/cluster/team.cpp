#include "gridsmith/solitaire/cluster/team.hpp"

#include <algorithm>
#include <new>
#include <numeric>
#include <stdexcept>
#include <string>

#include "gridsmith/core/error.hpp"
#include "gridsmith/solitaire/memory.hpp"

namespace gridsmith::solitaire {

void Team::together(const std::function<void()>& work) {
  has_heard_of_failure_ = false;
  try {
    work();
    gather(0);
  } catch (const LimitReached& limit) {
    confess(Health::kLimitReached, limit.what());
    throw;
  } catch (const InputError& error) {
    confess(Health::kBadInput, error.what());
    throw;
  } catch (const std::bad_alloc&) {
    confess(Health::kLimitReached, "a rank ran out of memory");
    throw;
  } catch (const std::exception& error) {
    confess(Health::kFault, error.what());
    throw;
  }
}

void Team::confess(Health health, std::string_view message) {
  if (has_heard_of_failure_) return;
  for (Parcel& parcel : out_) {
    parcel = {static_cast<std::uint64_t>(health)};
    parcel.insert(parcel.end(), message.begin(), message.end());
  }
  deliver();
}

void Team::exchange(const std::function<void(std::size_t, Parcel&)>& pack) {
  for (std::size_t to = 0; to < ranks(); ++to) {
    out_[to] = {static_cast<std::uint64_t>(Health::kWell)};
    pack(to, out_[to]);
    if (to != rank()) bytes_sent_ += sizeof(std::uint64_t) * out_[to].size();
  }
  deliver();
  for (std::size_t sender = 0; sender < ranks(); ++sender) {
    const auto health = static_cast<Health>(in_[sender].front());
    if (health == Health::kWell) continue;
    has_heard_of_failure_ = true;
    const std::string message(from(sender).begin(), from(sender).end());
    if (health == Health::kLimitReached) throw LimitReached(message);
    if (health == Health::kBadInput) throw InputError(message);
    throw std::runtime_error(message);
  }
}

void Team::deliver() {
  if (post_ == nullptr) {
    in_.swap(out_);
  } else {
    post_->exchange(out_, in_);
  }
}

std::vector<std::uint64_t> Team::gather(std::uint64_t value) {
  exchange([&](std::size_t, Parcel& parcel) { parcel.push_back(value); });
  std::vector<std::uint64_t> values(ranks());
  for (std::size_t sender = 0; sender < ranks(); ++sender) values[sender] = from(sender).front();
  return values;
}

std::uint64_t Team::sum(std::uint64_t value) {
  const std::vector<std::uint64_t> values = gather(value);
  return std::reduce(values.begin(), values.end());
}

std::uint64_t Team::most(std::uint64_t value) { return std::ranges::max(gather(value)); }

}  // namespace gridsmith::solitaire
