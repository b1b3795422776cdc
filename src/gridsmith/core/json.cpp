#include "gridsmith/core/json.hpp"

#include <fmt/core.h>

#include <string>

#include "gridsmith/core/error.hpp"

namespace gridsmith {
namespace {

/// A first pass that builds nothing, so that what is too deep or too long costs no memory.
/// The parser's own callback would do in one pass, but takes quadratic time on a list of objects.
class Guard : public nlohmann::json::json_sax_t {
 public:
  Guard(std::string_view source, std::size_t most_items, std::string_view items)
      : source_(source), most_items_(most_items), noun_(items) {}

  bool null() override { return count(); }
  bool boolean(bool) override { return count(); }
  bool number_integer(number_integer_t) override { return count(); }
  bool number_unsigned(number_unsigned_t) override { return count(); }
  bool number_float(number_float_t, const string_t&) override { return count(); }
  bool string(string_t&) override { return count(); }
  bool binary(binary_t&) override { return count(); }
  bool start_object(std::size_t) override { return enter(); }
  bool start_array(std::size_t) override { return enter(); }
  bool end_object() override { return leave(); }
  bool end_array() override { return leave(); }

  bool key(string_t&) override {
    if (++keys_ > kMostKeys) refuse("the JSON has too many keys");
    return true;
  }

  bool parse_error(std::size_t, const std::string&,
                   const nlohmann::json::exception& error) override {
    const std::string_view message = error.what();  // "[its code] its words"
    refuse(message.substr(message.find(' ') + 1, 200));
  }

 private:
  static constexpr int kDeepest = 16;
  static constexpr int kMostKeys = 10'000;

  [[noreturn]] void refuse(std::string_view why) const {
    throw InputError(fmt::format("{}: {}", source_, why));
  }

  bool count() {
    if (depth_ > 1 && ++items_ > most_items_) {
      refuse(fmt::format("found more than the limit of {} {}", most_items_, noun_));
    }
    return true;
  }

  bool enter() {
    count();
    if (++depth_ > kDeepest) refuse("the JSON is nested too deeply");
    return true;
  }

  bool leave() {
    --depth_;
    return true;
  }

  std::string_view source_;
  std::size_t most_items_;
  std::string_view noun_;
  std::size_t items_ = 0;
  int keys_ = 0;
  int depth_ = 0;
};

}  // namespace

nlohmann::json read_result(std::string_view json, std::string_view source, std::size_t most_items,
                           std::string_view items) {
  Guard guard(source, most_items, items);
  nlohmann::json::sax_parse(json, &guard);
  nlohmann::json result = nlohmann::json::parse(json);
  if (const auto version = result.find("format_version");
      version != result.end() && *version != kFormatVersion) {
    throw InputError(
        fmt::format("{}: found another \"format_version\", expected {}", source, kFormatVersion));
  }
  return result;
}

}  // namespace gridsmith
