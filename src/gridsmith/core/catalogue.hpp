// A puzzle's named methods beside `auto`: a list of things that each have an `info`.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridsmith/core/error.hpp"
#include "gridsmith/core/search.hpp"
#include "gridsmith/core/unicode.hpp"

namespace gridsmith {

template <class Method>
std::vector<MethodInfo> list_methods(std::string_view idea_of_auto,
                                     std::span<const Method> others) {
  std::vector<MethodInfo> all{{"auto", "", idea_of_auto}};
  for (const Method& method : others) all.push_back(method.info);
  return all;
}

/// Null for "auto". Throws InputError for a name that is not there.
template <class Method>
const Method* find_method(std::string_view name, std::span<const Method> others) {
  if (name == "auto") return nullptr;
  std::string names = "auto";
  for (const Method& method : others) {
    if (method.info.name == name) return &method;
    names.append(", ").append(method.info.name);
  }
  throw InputError("unknown method '" + printable(name) + "'; expected " + names);
}

}  // namespace gridsmith
