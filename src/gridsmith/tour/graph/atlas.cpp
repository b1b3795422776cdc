#include "gridsmith/tour/graph/atlas.hpp"

#include <algorithm>
#include <utility>

namespace gridsmith::tour {

Atlas::Atlas(const std::variant<Map, Graph>& ground)
    : network_(std::visit([this](const auto& kind) { return survey(kind); }, ground)) {}

Place Atlas::place(Vertex vertex) const {
  const int row = cells_[vertex] / columns_;
  return {cells_[vertex] % columns_, row % rows_, row / rows_};
}

Network Atlas::survey(const Map& map) {
  columns_ = map.columns();
  rows_ = map.rows();
  vertices_.assign(cell({0, 0, map.floors()}), kNoVertex);
  std::vector<int> floors;
  std::vector<Edge> edges;
  edges.reserve((map.floors() > 1 ? 3 : 2) * vertices_.size());
  const auto add = [&](Place place) {
    const auto added = static_cast<Vertex>(cells_.size());
    vertices_[cell(place)] = added;
    cells_.push_back(cell(place));
    floors.push_back(place.z);
    const auto [x, y, z] = place;
    for (const Place before : {Place{x, y, z - 1}, Place{x, y - 1, z}, Place{x - 1, y, z}}) {
      if (map.is_free(before)) edges.push_back({vertex(before), added});
    }
  };
  for (int z = 0; z < map.floors(); ++z) {
    for (int y = 0; y < rows_; ++y) {
      for (int x = 0; x < columns_; ++x) {
        if (map.is_free({x, y, z})) add({x, y, z});
      }
    }
  }
  return {std::move(floors), edges};
}

Network Atlas::survey(const Graph& graph) {
  columns_ = graph.vertices + 1;
  vertices_ = {kNoVertex};
  for (Vertex vertex = 0; vertex < graph.vertices; ++vertex) {
    vertices_.push_back(vertex);
    cells_.push_back(vertex + 1);
  }
  std::vector<Edge> edges;
  for (const auto& [one, other] : graph.edges) {
    if (one != other) edges.push_back({std::min(one, other) - 1, std::max(one, other) - 1});
  }
  const auto ends = [](Edge edge) { return std::pair{edge.one, edge.other}; };
  std::ranges::sort(edges, {}, ends);
  edges.erase(std::ranges::unique(edges, {}, ends).begin(), edges.end());
  return {std::vector<int>(graph.vertices), edges};
}

}  // namespace gridsmith::tour
