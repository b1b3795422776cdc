// A map as a picture, with its floors side by side. Each floor is drawn in units of cells, as
// runs rather than single cells. Where a cell is too small to show a line, the tour is a tint.
#include <algorithm>
#include <cmath>

#include "gridsmith/tour/render/sheet.hpp"

namespace gridsmith::tour {
namespace {

namespace colour = draw::colour;

constexpr std::string_view kWallColour = "#8d8677";
constexpr std::string_view kTint = "#a9c6de";

class Layout {
 public:
  explicit Layout(const Map& map) : map_(map), label_(map.floors() > 1 ? 18 : 0) {
    constexpr double kShape = 1.6;  // of the whole, as wide as a screen
    constexpr double kUsualSide = 1500;
    constexpr double kLongestSide = 4000;
    const double across = std::sqrt(kShape * map.floors() * map.rows() / map.columns());
    across_ = std::clamp(static_cast<int>(std::round(across)), 1, map.floors());
    down_ = (map.floors() + across_ - 1) / across_;
    const double cells = std::max(across_ * map.columns(), down_ * map.rows());
    pitch_ = std::clamp(std::floor(kUsualSide / cells), 0.0, 28.0);
    if (!has_lines()) pitch_ = std::min<double>(kFinestLines, std::floor(kLongestSide / cells));
    if (pitch_ == 0) pitch_ = kLongestSide / cells;
  }

  /// Pixels for each cell.
  [[nodiscard]] double pitch() const { return pitch_; }
  [[nodiscard]] bool has_lines() const { return pitch_ >= kFinestLines; }

  [[nodiscard]] int left(int z) const { return kSheetLeft + z % across_ * step_across(); }
  [[nodiscard]] int top(int z) const { return kSheetTop + label_ + z / across_ * step_down(); }
  [[nodiscard]] int width() const { return across_ * step_across() - kGap; }
  [[nodiscard]] int height() const { return down_ * step_down() - kGap; }

 private:
  static constexpr int kFinestLines = 4;
  static constexpr int kGap = 14;

  [[nodiscard]] int pixels(int cells) const { return static_cast<int>(std::ceil(cells * pitch_)); }
  [[nodiscard]] int step_across() const {
    return std::max(pixels(map_.columns()), 2 * label_) + kGap;
  }
  [[nodiscard]] int step_down() const { return pixels(map_.rows()) + label_ + kGap; }

  const Map& map_;
  int label_;  // its height
  int across_ = 1;
  int down_ = 1;
  double pitch_ = 1;
};

/// The centres of its cells are at whole numbers.
class FloorPainter {
 public:
  FloorPainter(draw::Svg& svg, const Scene& scene, const Map& map, int z)
      : svg_(svg), scene_(scene), map_(map), z_(z) {}

  void paint(const Layout& layout) {
    svg_.add("<g transform='translate({} {}) scale({}) translate(.5 .5)' fill='none'>\n",
             layout.left(z_), layout.top(z_), layout.pitch());
    svg_.add("<rect x='-.5' y='-.5' width='{}' height='{}' fill='{}'/>\n", map_.columns(),
             map_.rows(), scene_.has_tour() && !layout.has_lines() ? kTint : colour::kGround);
    fill("walls", kWallColour, 1, [&](Place cell) { return !map_.is_free(cell); });
    // A missed cell must show even where a cell is smaller than a pixel.
    fill("missed", colour::kAccent, std::max(1.0, 1.5 / layout.pitch()),
         [&](Place cell) { return scene_.is_missed(cell); });
    if (layout.has_lines()) {
      draw_lines();
      draw_stairs();
    }
    svg_.add("</g>\n");
  }

 private:
  /// Visits the longest runs of cells that are `in`, along rows or columns, with their lengths.
  void for_each_run(bool along_rows, auto in, auto visit) const {
    const int lines = along_rows ? map_.rows() : map_.columns();
    const int length = along_rows ? map_.columns() : map_.rows();
    for (int line = 0; line < lines; ++line) {
      const auto cell = [&](int at) {
        return along_rows ? Place{at, line, z_} : Place{line, at, z_};
      };
      for (int first = 0, last = 0; first < length; first = last = last + 1) {
        while (last < length && in(cell(last))) ++last;
        if (last > first) visit(cell(first), last - first);
      }
    }
  }

  void fill(std::string_view name, std::string_view paint, double side, auto in) {
    LongPath path(svg_, fmt::format("class='{}' stroke='{}' stroke-width='{:.3g}' "
                                    "transform='translate(-.5 0)'",
                                    name, paint, side));
    for_each_run(true, in, [&](Place first, int cells) {
      path.add("M{} {}h{:.8g}", first.x, first.y, std::max<double>(cells, side));
    });
    path.flush();
  }

  void draw_lines() {
    LongPath path(svg_,
                  fmt::format("class='tour' stroke='{}' stroke-width='.3' stroke-linecap='round'",
                              colour::kPiece));
    for (const bool along_rows : {true, false}) {
      const auto goes_on = [&](Place cell) {
        return scene_.is_linked(cell, along_rows ? 'e' : 's');
      };
      for_each_run(along_rows, goes_on, [&](Place first, int steps) {
        path.add("M{} {}{}{}", first.x, first.y, along_rows ? 'h' : 'v', steps);
      });
    }
    path.flush();
  }

  void draw_stairs() {
    LongPath path(svg_, fmt::format("class='stairs' fill='{}'", colour::kInk));
    for (int y = 0; y < map_.rows(); ++y) {
      for (int x = 0; x < map_.columns(); ++x) {
        const bool up = scene_.is_linked({x, y, z_}, 'u');
        const bool down = scene_.is_linked({x, y, z_}, 'd');
        if (up && down) {
          path.add("M{} {}m0-.3l.3.3-.3.3-.3-.3z", x, y);
        } else if (up) {
          path.add("M{} {}m0-.45l.42.75h-.84z", x, y);
        } else if (down) {
          path.add("M{} {}m0 .45l.42-.75h-.84z", x, y);
        }
      }
    }
    path.flush();
  }

  draw::Svg& svg_;
  const Scene& scene_;
  const Map& map_;
  int z_;
};

std::string legend(const Scene& scene, const Map& map, const Layout& layout) {
  std::string words = "Grey: walls.";
  if (scene.has_tour()) words += " Blue: the tour. Orange: missed cells.";
  if (scene.start()) words += " Green disc: the start.";
  if (scene.end()) words += " Green ring: the end.";
  if (scene.has_tour() && layout.has_lines() && map.floors() > 1) {
    words += " Stairs: ▲ to the floor above, ▼ below, ◆ both.";
  }
  return words;
}

}  // namespace

std::string draw_svg(const Scene& scene, const Map& map) {
  const Layout layout(map);
  draw::Svg svg = make_sheet(scene, layout.width(), layout.height(), legend(scene, map, layout));
  for (int z = 0; z < map.floors(); ++z) {
    if (map.floors() > 1) {
      svg.text(layout.left(z), layout.top(z) - 5, fmt::format("z = {}", z), "font-size='12'");
    }
    FloorPainter(svg, scene, map, z).paint(layout);
  }
  for (const bool is_start : {false, true}) {
    if (const auto cell = is_start ? scene.start() : scene.end()) {
      mark_terminal(svg, layout.left(cell->z) + (cell->x + 0.5) * layout.pitch(),
                    layout.top(cell->z) + (cell->y + 0.5) * layout.pitch(),
                    std::max(6.0, 0.35 * layout.pitch()), is_start);
    }
  }
  return std::move(svg).finish();
}

}  // namespace gridsmith::tour
