// What the SVG pictures of maps and graphs share: the words around them, and long paths.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "gridsmith/draw/svg.hpp"
#include "gridsmith/tour/render/scene.hpp"

namespace gridsmith::tour {

inline constexpr int kSheetLeft = 24;
inline constexpr int kSheetTop = 48;
inline constexpr std::string_view kStartColour = "#1e8a4c";

/// A document with the title, the caption and a legend, and room of that size between them.
draw::Svg make_sheet(const Scene& scene, int width, int height, std::string_view legend);

/// A disc for the start, or a ring for the end.
void mark_terminal(draw::Svg& svg, double x, double y, double radius, bool is_start);

/// A path of any length. It goes out in pieces, because XML readers refuse huge attributes.
class LongPath {
 public:
  LongPath(draw::Svg& svg, std::string attributes)
      : svg_(svg), attributes_(std::move(attributes)) {}

  /// The commands must open with an absolute move.
  template <class... Args>
  void add(fmt::format_string<Args...> commands, Args&&... args) {
    constexpr std::size_t kLongestPiece = 1 << 16;
    fmt::format_to(std::back_inserter(commands_), commands, std::forward<Args>(args)...);
    if (commands_.size() > kLongestPiece) flush();
  }

  void flush();

 private:
  draw::Svg& svg_;
  std::string attributes_;
  std::string commands_;
};

std::string draw_svg(const Scene& scene, const Map& map);
std::string draw_svg(const Scene& scene, const Graph& graph);

}  // namespace gridsmith::tour
