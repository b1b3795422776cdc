#include "gridsmith/tour/proof/zones.hpp"

#include <algorithm>
#include <utility>

#include "gridsmith/core/disjoint_sets.hpp"

namespace gridsmith::tour {
namespace {

constexpr int kMostGridDegree = 7;  // six ways, and a hub

bool is_hub(const Network& network, Vertex vertex) {
  return network.degree(vertex) > kMostGridDegree;
}

bool is_in_squares(const Network& network, Edge edge, int least) {
  const auto is_plain = [&](Vertex vertex) {
    return vertex != network.root() && !is_hub(network, vertex);
  };
  if (!is_plain(edge.one) || !is_plain(edge.other)) return false;
  for (const Vertex c : network.neighbours(edge.one)) {
    if (c == edge.other || !is_plain(c)) continue;
    for (const Vertex d : network.neighbours(edge.other)) {
      if (d != edge.one && is_plain(d) && network.adjacent(c, d) && --least == 0) return true;
    }
  }
  return false;
}

/// For each vertex, one vertex that stands for all that the edges join it to. Groups too small to
/// save anything fall apart.
std::vector<Vertex> leaders(int size, const std::vector<Edge>& edges) {
  constexpr int kLeastGroup = 6;
  DisjointSets groups(size);
  for (const auto [one, other] : edges) groups.join(other, one);
  std::vector<int> sizes(size);
  for (Vertex vertex = 0; vertex < size; ++vertex) ++sizes[groups.find(vertex)];
  std::vector<Vertex> leader(size);
  for (Vertex vertex = 0; vertex < size; ++vertex) {
    leader[vertex] = sizes[groups.find(vertex)] < kLeastGroup ? vertex : groups.find(vertex);
  }
  return leader;
}

std::vector<Vertex> leaders(const Network& network, Grain grain,
                            std::span<const std::uint8_t> surplus) {
  if (grain == Grain::kVertices || !network.is_bipartite()) return leaders(network.size(), {});
  std::vector<Edge> inner = network.edges();
  const int squares = grain == Grain::kRooms ? 1 : 2;
  std::erase_if(inner, [&](Edge edge) {
    return surplus[edge.one] != surplus[edge.other] || !is_in_squares(network, edge, squares);
  });
  std::vector<Vertex> leader = leaders(network.size(), inner);
  if (grain != Grain::kCores) return leader;

  const auto is_at_door = [&](Vertex vertex) {
    return std::ranges::any_of(network.neighbours(vertex), [&](Vertex other) {
      return leader[other] != leader[vertex] && !is_hub(network, other);
    });
  };
  std::erase_if(inner, [&](Edge edge) { return is_at_door(edge.one) || is_at_door(edge.other); });
  return leaders(network.size(), inner);
}

}  // namespace

Zoning find_zones(const Network& network, Grain grain, std::span<const std::uint8_t> surplus) {
  const std::vector<Vertex> leader = leaders(network, grain, surplus);
  Zoning zoning;
  auto& [zone_of, zones, doors] = zoning;
  zone_of.resize(network.size());
  for (Vertex vertex = 0; vertex < network.size(); ++vertex) {
    if (leader[vertex] != vertex) continue;
    zone_of[vertex] = zoning.zone_count();
    zones.emplace_back();
  }
  for (Vertex vertex = 0; vertex < network.size(); ++vertex) {
    zone_of[vertex] = zone_of[leader[vertex]];
    ++zones[zone_of[vertex]].counts[network.colour(vertex)];
  }

  // A hub's doors to one zone are all alike from outside, and a loop takes two at most.
  std::vector<std::pair<Vertex, int>> hub_doors(zones.size(), {kNoVertex, 0});
  for (Vertex one = 0; one < network.size(); ++one) {
    for (const Vertex other : network.neighbours(one)) {
      const bool is_ours =
          is_hub(network, one) == is_hub(network, other) ? one < other : is_hub(network, one);
      if (!is_ours || zone_of[one] == zone_of[other]) continue;
      auto& [last, count] = hub_doors[zone_of[other]];
      count = std::exchange(last, one) == one ? count + 1 : 1;
      if (count > 2 && is_hub(network, one)) continue;
      zones[zone_of[one]].doors.push_back(zoning.door_count());
      zones[zone_of[other]].doors.push_back(zoning.door_count());
      doors.push_back({{one, other}, {zone_of[one], zone_of[other]}});
    }
  }
  return zoning;
}

}  // namespace gridsmith::tour
