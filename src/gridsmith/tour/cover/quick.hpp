// A nearly longest cover in linear time: tile with squares, and send worms from the bare vertices.
#pragma once

#include "gridsmith/core/budget.hpp"
#include "gridsmith/core/random.hpp"
#include "gridsmith/tour/cover/cover.hpp"

namespace gridsmith::tour {

/// Spreads a cover over its bare vertices. It stays a cover even if the meter stops it.
void spread(Cover& cover, Random random, Meter& meter);

}  // namespace gridsmith::tour
