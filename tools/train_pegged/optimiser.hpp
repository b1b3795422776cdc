// The network's parameters as they learn, by Adam (Kingma and Ba, 2015).
#pragma once

#include <span>
#include <vector>

#include "gridsmith/core/random.hpp"

namespace gridsmith::pegged::training {

class Optimiser {
 public:
  /// Starts from small random parameters.
  explicit Optimiser(Random& random);

  void step(std::span<const float> descent, float rate);

  [[nodiscard]] const std::vector<float>& parameters() const { return parameters_; }

 private:
  std::vector<float> parameters_;
  std::vector<float> momentum_;
  std::vector<float> power_;
  float unfilled_ = 1;  // the share of `power_` that is still its starting zero
};

}  // namespace gridsmith::pegged::training
