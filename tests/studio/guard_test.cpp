// What the server lets in, and what it lets out.
#include "gridsmith/core/error.hpp"
#include "studio/assets.hpp"
#include "studio/caller.hpp"
#include "support/helpers.hpp"

namespace gridsmith::studio {
namespace {

httplib::Request with_header(httplib::Request request, const std::string& name,
                             const std::string& value) {
  request.headers.erase(name);
  request.set_header(name, value);
  return request;
}

httplib::Request small_post() { return request_for("pegged/open", {{"problem", "XXO"}}); }

TEST(StudioGuard, ServesEveryFileOfThePageAsItIsWritten) {
  const Caller studio;
  for (const auto& [name, content] : assets()) {
    const std::string path(name);
    EXPECT_EQ(studio.send(request_for(path)).body, example("../apps/studio/web" + path)) << path;
  }
  const httplib::Response page = studio.send(request_for("/"));
  EXPECT_THAT(page.body, HasSubstr("<title>Gridsmith Studio</title>"));
  EXPECT_THAT(page.get_header_value("Content-Security-Policy"), HasSubstr("default-src 'self'"));
  EXPECT_THAT(studio.send(request_for("/main.js")).get_header_value("Content-Type"),
              HasSubstr("text/javascript"));
}

TEST(StudioGuard, RefusesAForeignHost) {
  const Caller studio;
  const std::string port = std::to_string(studio.port());
  const auto status = [&](const std::string& host) {
    return studio.send(with_header(request_for("/"), "Host", host)).status;
  };
  EXPECT_EQ(status("127.0.0.1:" + port), 200);
  EXPECT_EQ(status("localhost:" + port), 200);
  EXPECT_EQ(status("other.invalid:" + port), 403);
  EXPECT_EQ(status("localhost.other.invalid:" + port), 403);
  EXPECT_EQ(status("127.0.0.1:" + port + "0"), 403);
  EXPECT_EQ(status("127.0.0.1"), 403);
}

TEST(StudioGuard, RefusesAForeignOrigin) {
  const Caller studio;
  const std::string own = "http://127.0.0.1:" + std::to_string(studio.port());
  EXPECT_EQ(studio.send(with_header(small_post(), "Origin", own)).status, 200);
  for (const std::string& origin :
       std::vector<std::string>{"http://other.invalid", "null", "http://127.0.0.1", own + "0"}) {
    const httplib::Response refusal = studio.send(with_header(small_post(), "Origin", origin));
    EXPECT_EQ(refusal.status, 403) << origin;
    EXPECT_THAT(refusal.body, HasSubstr("foreign Origin"));
  }
}

TEST(StudioGuard, NeverReadsARefusedBodyAsAnotherRequest) {
  const Caller studio;
  httplib::Request request = with_header(small_post(), "Origin", "null");
  request.set_header("Connection", "keep-alive");
  EXPECT_EQ(studio.send(request).get_header_value("Connection"), "close");
}

TEST(StudioGuard, RefusesABodyThatIsOrCouldBeTooLarge) {
  const Caller studio({.request_bytes = 200});
  const auto status = [&](const std::string& header, const std::string& value) {
    return studio.send(with_header(small_post(), header, value)).status;
  };
  EXPECT_EQ(studio.send(small_post()).status, 200);
  EXPECT_EQ(studio.send(request_for("pegged/open", {{"problem", std::string(200, 'X')}})).status,
            413);
  EXPECT_EQ(status("Content-Length", "-1"), 411);
  EXPECT_EQ(status("Transfer-Encoding", "chunked"), 411);
  EXPECT_EQ(status("Content-Encoding", "gzip"), 415);
  EXPECT_EQ(status("Content-Type", "application/json"), 415);
}

TEST(StudioGuard, SendsNothingFromBeyondTheEndOfAFile) {
  const Caller studio;
  const auto part = [&](const std::string& range) {
    return studio.send(with_header(request_for("/icon.svg"), "Range", "bytes=" + range)).body;
  };
  EXPECT_EQ(part("1-3"), "svg");
  EXPECT_EQ(part("9000-9100"), "");
}

TEST(StudioGuard, HasNoOtherPathsOrMethods) {
  const Caller studio;
  for (const std::string path : {"/../CMakeLists.txt", "/ui", "/api/pegged/open"}) {
    EXPECT_EQ(studio.send(request_for(path)).status, 404) << path;
  }
  EXPECT_EQ(studio.send(request_for("chess/solve", {{"seed", "1"}})).status, 404);
  httplib::Request request = request_for("/");
  request.method = "DELETE";
  EXPECT_EQ(studio.send(request).status, 405);
}

TEST(StudioGuard, OpensNoFileThatAMapNames) {
  const test::Scratch folder;
  write_file(folder / "map.pgm", example("tour/office.pgm"));
  const std::string yaml = "image: " + folder / "map.pgm" + "\nresolution: 1\nfree_thresh: 0.2\n";
  EXPECT_THAT(Caller().error("tour/open", {{"problem", yaml}}), HasSubstr("with its image"));
}

TEST(StudioGuard, RunsNoCommandThatIsGivenAsABot) {
  const test::Scratch folder;
  EXPECT_THAT(Caller().error("robots/match", {{"kind", "open"}, {"bots", ">" + folder / "ran"}}),
              HasSubstr("expected one of courier"));
  EXPECT_FALSE(std::filesystem::exists(folder / "ran"));
}

TEST(StudioGuard, DoesNotShareItsPort) {
  const Caller first;
  EXPECT_THAT(test::refusal([&] { Server{first.port()}; }), HasSubstr("already in use"));
}

}  // namespace
}  // namespace gridsmith::studio
