// How searches are streamed, capped and stopped. A search that nothing stopped would outlast the
// test runner's limit, so none of these tests needs a clock.
#include <future>

#include "studio/caller.hpp"

namespace gridsmith::studio {
namespace {

constexpr double kAnHour = 3600;

Fields endless_search() {
  return {{"problem", example("pegged/sparse.txt")}, {"time", "3600"}, {"threads", "1"}};
}

httplib::Request quick_search() { return request_for("pegged/solve", {{"problem", "XXO"}}); }

TEST(StudioSearch, SendsWholeAnswersAsItGoes) {
  json news;
  Caller({.seconds = kAnHour}).listen("pegged/solve", endless_search(), [&](const auto& heard) {
    const std::vector<json> objects = objects_in(heard.substr(0, heard.rfind('\n') + 1));
    if (!objects.empty()) news = objects.back();
    return !news["text"].is_string();
  });
  EXPECT_FALSE(news.contains("done"));
  EXPECT_EQ(news["result"]["status"], "feasible");
  EXPECT_EQ(news["result"]["solution"].size(), news["result"]["moves"]);
}

TEST(StudioSearch, StopsWhenItsPageGoesAway) {
  const Caller studio({.seconds = kAnHour, .searches = 1, .patience = std::chrono::minutes(3)});
  studio.listen("pegged/solve", endless_search(), [](const auto&) { return false; });
  EXPECT_EQ(studio.send(quick_search()).status, 200);
}

TEST(StudioSearch, IsRefusedBeyondTheCapButQuestionsAreNot) {
  const Caller studio({.seconds = kAnHour, .searches = 1, .patience = {}});
  studio.listen("pegged/solve", endless_search(), [&](const auto&) {
    EXPECT_EQ(studio.send(quick_search()).status, 429);
    EXPECT_EQ(studio.call("pegged/open", {{"problem", "XXO"}})["rows"][0], "XXO");
    return false;
  });
}

TEST(StudioSearch, EndsAtTheCapOnTimeWhateverItAsksFor) {
  const Caller studio({.seconds = 0.05});
  Fields fields = endless_search();
  EXPECT_EQ(studio.call("pegged/solve", fields)["result"]["status"], "feasible");
  fields.erase("time");
  fields["work"] = "1000000000000000000";
  EXPECT_EQ(studio.call("pegged/solve", fields)["result"]["status"], "feasible");
}

TEST(StudioSearch, EndsAtTheCapOnMemory) {
  const Fields fields{{"problem", "_XXX_\nXXXXX\nXXOXX\nXXXXX\nXXXXX\n"}, {"aim", "shortest"}};
  const json answer = Caller({.memory = 1}).call("solitaire/solve", fields);
  EXPECT_THAT(answer["result"]["reason"].dump(), HasSubstr("memory"));
}

TEST(StudioSearch, EndsWithTheServer) {
  auto server = std::make_unique<Server>(0, Caps{.seconds = kAnHour});
  httplib::Client client(server->address());
  client.set_read_timeout(std::chrono::minutes(4));
  httplib::Request request = request_for("pegged/solve", endless_search());
  std::string heard;
  std::future<void> closing;
  request.content_receiver = [&](const char* bytes, std::size_t count, auto...) {
    if (heard.empty()) closing = std::async(std::launch::async, [&] { server.reset(); });
    heard.append(bytes, count);
    return true;
  };
  client.send(request);
  EXPECT_THAT(heard, HasSubstr(R"("done":true)"));
}

}  // namespace
}  // namespace gridsmith::studio
