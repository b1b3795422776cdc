#include "gridsmith/pegged/pegged.hpp"

#include "binding.hpp"

namespace gridsmith::python {

void bind_pegged(py::module_& module) {
  using namespace pegged;
  const auto read = [](const Document& board) { return read_problem(board.first, board.second); };
  const auto make = [](const std::string& kind, int rows, int columns, std::uint64_t seed) {
    return to_text(generate({kind, rows, columns, seed}));
  };
  const auto search = [](const Problem& problem, const std::string& method, std::uint64_t seed,
                         const std::optional<Document>& from, const Leash& leash,
                         const Listener& listener) {
    const auto json = [](const Result& result) { return to_json(result); };
    return json(solve(problem, {method, seed, read_if(from, read_solution)}, leash.limits(),
                      telling<Observer>(listener, json)));
  };
  const auto judge = [](const Problem& problem, const Document& moves) {
    return to_json(verify(problem, read_solution(moves.first, moves.second)));
  };
  const auto draw = [](const Problem& problem, const std::optional<Document>& moves) {
    return picture_of(problem, read_if(moves, read_solution));
  };

  py::class_<Problem>(module, "Pegged")
      .def(py::init(read))
      .def_static("generate", make, WithoutGil())
      .def("text", [](const Problem& problem) { return to_text(problem); })
      .def("solve", search, WithoutGil())
      .def("verify", judge, WithoutGil())
      .def("render", draw, WithoutGil());
}

}  // namespace gridsmith::python
