#include "gridsmith/core/words.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

#include "gridsmith/core/unicode.hpp"

namespace gridsmith {
namespace {

template <class Number>
bool parse(std::string_view word, Number& number) {
  const char* const first = word.data();
  const auto [end, error] = std::from_chars(first, first + word.size(), number);
  return error == std::errc{} && end == first + word.size();
}

}  // namespace

void Words::skip() {
  const std::string_view text = line_.text;
  begin_ = end_;
  while (begin_ < text.size() && is_separator(text[begin_])) ++begin_;
  end_ = begin_;
  while (end_ < text.size() && !is_separator(text[end_])) ++end_;
}

bool Words::take(std::string_view keyword) {
  if (!std::ranges::equal(word(), keyword, {}, upper, upper)) return false;
  skip();
  return true;
}

void Words::expect(std::string_view keyword) {
  if (!take(keyword)) fail_expecting(fmt::format("'{}'", keyword));
}

int Words::take_whole(std::string_view what, int least, int most) {
  int number = 0;
  if (!parse(word(), number) || number < least || number > most) {
    fail_expecting(least == most ? fmt::format("{} for {}", least, what)
                                 : fmt::format("{} from {} to {}", what, least, most));
  }
  skip();
  return number;
}

double Words::take_real(std::string_view what) {
  double number = 0;
  if (!parse(word(), number) || !std::isfinite(number)) fail_expecting(what);
  skip();
  return number;
}

void Words::expect_end() const {
  if (!at_end() && !Line{0, word()}.is_comment()) fail_expecting("the end of the line");
}

void Words::fail_expecting(std::string_view expected) const {
  constexpr std::size_t kLongestQuote = 40;
  if (at_end()) reader_.fail_expecting(line_, begin_, expected);
  reader_.fail(
      line_, begin_,
      fmt::format("found '{}', expected {}", printable(word().substr(0, kLongestQuote)), expected));
}

}  // namespace gridsmith
