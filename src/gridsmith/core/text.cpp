#include "gridsmith/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "gridsmith/core/error.hpp"
#include "gridsmith/core/files.hpp"
#include "gridsmith/core/unicode.hpp"

namespace gridsmith {
namespace {

constexpr std::size_t kLongestTitle = 200;

/// What editors and web pages put in place of plain characters. The order matters.
constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kPlainForms{{
    {"\r\r\n", "\n"},  // a Windows file that was converted twice
    {"\r\n", "\n"},
    {"\r", "\n"},
    {"\f", " "},
    {"\u00a0", " "},  // no-break space
    {"\u200b", ""},   // zero-width space
    {"\u2013", "-"},  // en dash
    {"\u2212", "-"},  // minus sign
}};

bool is_ordinary(char byte) { return byte == '\n' || (byte >= ' ' && byte <= '~'); }

std::string make_plain(std::string_view text) {
  if (text.ends_with('\x1a')) text.remove_suffix(1);  // the end of a DOS file
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    const auto is_next = [&](const auto& form) { return text.starts_with(form.first); };
    const auto* const form =
        is_ordinary(text.front()) ? kPlainForms.end() : std::ranges::find_if(kPlainForms, is_next);
    if (form == kPlainForms.end()) {
      plain += text.front();
      text.remove_prefix(1);
    } else {
      plain += form->second;
      text.remove_prefix(form->first.size());
    }
  }
  return plain;
}

std::string_view trim(std::string_view text, std::string_view unwanted) {
  text.remove_prefix(std::min(text.find_first_not_of(unwanted), text.size()));
  return text.substr(0, text.find_last_not_of(unwanted) + 1);
}

}  // namespace

bool Line::is_blank() const { return trim(text, TextReader::kSeparators).empty(); }

bool Line::is_comment() const {
  const std::string_view words = trim(text, TextReader::kSeparators);
  return words.starts_with('#') || words.starts_with("//") || words.starts_with('%');
}

std::string Line::as_title() const {
  std::string_view words = trim(text, TextReader::kSeparators);
  if (is_comment()) words.remove_prefix(std::min(words.find_first_not_of("#/% \t"), words.size()));
  return printable(words.substr(0, kLongestTitle));
}

TextReader::TextReader(std::string_view bytes, std::string_view source, std::size_t most_bytes)
    : source_(source) {
  check_size(source, bytes.size(), most_bytes);
  text_ = std::ranges::all_of(bytes, is_ordinary) ? std::string(bytes) : make_plain(to_utf8(bytes));
  if (text_.find('\0') == std::string::npos) return;
  while (const auto line = next_line()) {
    if (const std::size_t zero = line->text.find('\0'); zero != std::string_view::npos) {
      fail(*line, zero,
           "found a zero byte, expected text; save it as UTF-8, or as UTF-16 with a byte order "
           "mark");
    }
  }
}

bool TextReader::is_json() const { return trim(text_, " \t\n").starts_with('{'); }

std::optional<Line> TextReader::next_line() {
  if (position_ >= text_.size()) return std::nullopt;
  const std::size_t end = std::min(text_.find('\n', position_), text_.size());
  const std::string_view text = whole().substr(position_, end - position_);
  position_ = end + 1;
  const std::size_t length = text.find_last_not_of(" \t") + 1;
  return Line{++lines_read_, text.substr(0, length), text.size() - length};
}

std::optional<Line> TextReader::next_content() {
  auto line = next_line();
  while (line && (line->is_blank() || line->is_comment())) line = next_line();
  return line;
}

void TextReader::return_to(const Line& line) {
  position_ = line.text.data() - text_.data();
  lines_read_ = line.number - 1;
}

void TextReader::fail(const Line& line, std::size_t offset, std::string_view message) const {
  throw InputError(source_, line.number, count_characters(line.text.substr(0, offset)) + 1,
                   message);
}

void TextReader::fail_expecting(const Line& line, std::size_t offset,
                                std::string_view expected) const {
  const std::string found =
      offset < line.text.size()
          ? fmt::format("'{}'", printable(first_character(line.text.substr(offset))))
          : "the end of the line";
  fail(line, offset, fmt::format("found {}, expected {}", found, expected));
}

void TextReader::fail_at_end(std::string_view expected) const {
  fail({lines_read_ + 1, ""}, 0, fmt::format("found the end of the file, expected {}", expected));
}

}  // namespace gridsmith
