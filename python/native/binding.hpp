// What the bindings of all puzzles share. Only plain values, text and the library's own JSON cross
// into Python, where the package `gridsmith` gives them names and types.
#pragma once

#include <pybind11/functional.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "gridsmith/core/search.hpp"

namespace gridsmith::python {

namespace py = pybind11;

/// Lets other Python threads run during a call.
using WithoutGil = py::call_guard<py::gil_scoped_release>;

/// The bytes of a file, and what errors call it.
using Document = std::pair<std::string, std::string>;

/// One picture, as text and as SVG.
using Picture = std::pair<std::string, std::string>;

/// Takes news of a search as JSON, from any thread. It is empty if nobody listens.
using Listener = std::function<void(const std::string&)>;

/// The limits of one search, whose time starts now, and the switch that ends it early.
class Leash {
 public:
  Leash(std::optional<double> seconds, std::optional<std::uint64_t> work,
        std::optional<std::uint64_t> memory, int threads)
      : limits_{seconds, work, memory, threads, &is_pulled_, Clock::now()} {}

  [[nodiscard]] const Limits& limits() const { return limits_; }
  void pull() { is_pulled_ = true; }

 private:
  std::atomic<bool> is_pulled_ = false;
  Limits limits_;
};

/// An observer that tells the listener `describe(news...)`.
template <class Observer>
Observer telling(const Listener& listener, auto describe) {
  if (!listener) return {};
  return [&listener, describe](const auto&... news) { listener(describe(news...)); };
}

/// Gives `read(bytes, name)`, if there is a document.
auto read_if(const std::optional<Document>& document, auto read) {
  return document ? std::optional(read(document->first, document->second)) : std::nullopt;
}

Picture picture_of(const auto&... subject) {
  return {render_text(subject...), render_svg(subject...)};
}

void bind_pegged(py::module_& module);
void bind_queens(py::module_& module);
void bind_robots(py::module_& module);
void bind_solitaire(py::module_& module);
void bind_tour(py::module_& module);

}  // namespace gridsmith::python
