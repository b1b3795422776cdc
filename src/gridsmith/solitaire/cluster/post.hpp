// All that a search asks of the network between its processes, or ranks.
#pragma once

#include <cstdint>
#include <vector>

namespace gridsmith::solitaire {

using Parcel = std::vector<std::uint64_t>;

class Post {
 public:
  Post() = default;
  Post(const Post&) = delete;
  Post& operator=(const Post&) = delete;
  virtual ~Post() = default;

  [[nodiscard]] virtual int rank() const = 0;
  [[nodiscard]] virtual int ranks() const = 0;
  /// Those that share this one's machine, itself included.
  [[nodiscard]] virtual int ranks_here() const = 0;

  /// Every rank calls it at once, with a parcel for each rank, and gets one from each.
  virtual void exchange(const std::vector<Parcel>& out, std::vector<Parcel>& in) = 0;
};

}  // namespace gridsmith::solitaire
