// The module `gridsmith._native`. gridsmith/_native.pyi names its arguments.
#include <exception>
#include <string_view>

#include "binding.hpp"
#include "gridsmith/core/error.hpp"

namespace gridsmith::python {
namespace {

// NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 sets the signature
void raise_input_error(std::exception_ptr thrown) {
  try {
    if (thrown) std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    // A message may quote the name of a file, which need not be UTF-8.
    const py::object message = py::bytes(error.what()).attr("decode")("utf-8", "replace");
    const py::object type = py::module_::import("gridsmith._errors").attr("InputError");
    PyErr_SetObject(type.ptr(), message.ptr());
  }
}

void bind_all(py::module_& module) {
  py::register_local_exception_translator(raise_input_error);
  module.def("version", version);
  py::class_<Leash>(module, "Leash")
      .def(py::init<std::optional<double>, std::optional<std::uint64_t>,
                    std::optional<std::uint64_t>, int>())
      .def("pull", &Leash::pull);
  bind_pegged(module);
  bind_queens(module);
  bind_robots(module);
  bind_solitaire(module);
  bind_tour(module);
}

}  // namespace
}  // namespace gridsmith::python

PYBIND11_MODULE(_native, native) { gridsmith::python::bind_all(native); }
