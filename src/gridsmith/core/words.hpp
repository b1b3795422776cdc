// Reads a line of keywords and numbers, from left to right.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "gridsmith/core/text.hpp"

namespace gridsmith {

// Unlike those of <cctype>, these do not depend on the locale.
constexpr char upper(char letter) {
  return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}
constexpr bool is_letter(char letter) { return upper(letter) >= 'A' && upper(letter) <= 'Z'; }
constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
constexpr bool is_among(char letter, std::string_view letters) {
  return std::ranges::find(letters, letter) != letters.end();
}
constexpr bool is_separator(char letter) { return is_among(letter, TextReader::kSeparators); }

/// Whatever fails throws an InputError that points at the word in hand.
class Words {
 public:
  Words(const TextReader& reader, const Line& line) : reader_(reader), line_(line) { skip(); }

  /// The word in hand. It is empty at the end of the line.
  [[nodiscard]] std::string_view word() const { return line_.text.substr(begin_, end_ - begin_); }
  [[nodiscard]] bool at_end() const { return begin_ == end_; }
  [[nodiscard]] bool at_digits() const {
    return !at_end() && std::ranges::all_of(word(), is_digit);
  }

  void skip();

  /// Skips the word if it is the keyword, in either case.
  bool take(std::string_view keyword);
  void expect(std::string_view keyword);

  /// `what` names the number in errors, as "a vertex".
  int take_whole(std::string_view what, int least, int most);
  double take_real(std::string_view what);

  /// Only a comment may follow.
  void expect_end() const;

  /// Throws "found (the word), expected ...".
  [[noreturn]] void fail_expecting(std::string_view expected) const;

 private:
  const TextReader& reader_;
  Line line_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
};

}  // namespace gridsmith
