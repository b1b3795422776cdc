#include "gridsmith/tour/tour.hpp"

#include <variant>
#include <vector>

#include "binding.hpp"

namespace gridsmith::python {
namespace {

tour::Place place_at(const tour::Problem& problem, const std::string& name,
                     std::vector<int> numbers) {
  const bool is_graph = std::holds_alternative<tour::Graph>(problem.ground);
  if (is_graph ? numbers.size() != 1 : numbers.size() < 2 || numbers.size() > 3) {
    throw InputError(name + ": expected " +
                     (is_graph ? "the number of a vertex" : "(x, y) or (x, y, z), from 0"));
  }
  numbers.resize(3);
  return {numbers[0], numbers[1], numbers[2]};
}

tour::Problem pose_tour(const Document& map, const std::optional<std::string>& folder,
                        const std::optional<std::string>& free, std::optional<double> cell,
                        const std::optional<std::vector<int>>& start,
                        const std::optional<std::vector<int>>& end, bool open) {
  tour::Problem problem =
      tour::read_problem(map.first, map.second, {.free = free, .cell = cell, .folder = folder});
  if (start) problem.start = place_at(problem, "start", *start);
  if (end) problem.end = place_at(problem, "end", *end);
  problem.open = open;
  check(problem);
  return problem;
}

auto steps_reader(const tour::Problem& problem) {
  return [&problem](std::string_view bytes, std::string_view name) {
    return read_solution(problem, bytes, name);
  };
}

}  // namespace

void bind_tour(py::module_& module) {
  using namespace tour;
  const auto make = [](const std::string& kind, int floors, int rows, int columns,
                       std::optional<double> rubble, std::uint64_t seed) {
    return to_text(generate({kind, floors, rows, columns, rubble, seed}));
  };
  const auto search = [](const Problem& problem, const std::string& method, std::uint64_t seed,
                         const std::optional<Document>& from, bool with_waypoints,
                         const Leash& leash, const Listener& listener) {
    if (with_waypoints) to_waypoints(problem, {});  // a map without any is refused now, not after
    const auto json = [&](const Result& best) { return to_json(problem, best, with_waypoints); };
    return json(solve(problem, {method, seed, read_if(from, steps_reader(problem))}, leash.limits(),
                      telling<Observer>(listener, json)));
  };
  const auto judge = [](const Problem& problem, const Document& steps) {
    return to_json(verify(problem, read_solution(problem, steps.first, steps.second)));
  };
  const auto draw = [](const Problem& problem, const std::optional<Document>& steps) {
    return picture_of(problem, read_if(steps, steps_reader(problem)));
  };

  py::class_<Problem>(module, "Tour")
      .def(py::init(&pose_tour))
      .def_static("generate", make, WithoutGil())
      .def("text", [](const Problem& problem) { return to_text(problem); })
      .def("solve", search, WithoutGil())
      .def("verify", judge, WithoutGil())
      .def("render", draw, WithoutGil());
}

}  // namespace gridsmith::python
