// `gridsmith studio`, with a script in place of the desktop's opener.
#include "support/shell.hpp"

namespace gridsmith::test {
namespace {

class StudioCommand : public Shell {
 protected:
  /// Serves until the file has something in it, and then sends SIGTERM.
  Ran serve_until(const std::string& file, const std::string& options) {
    return run("chmod +x xdg-open; PATH=$PWD:$PATH gridsmith studio --port 0 " + options +
               " >address 2>errors & until [ -s " + file +
               " ]; do sleep 0.02; done; kill $!; wait $!");
  }
};

TEST_F(StudioCommand, PrintsItsAddressAndOpensItInTheBrowser) {
  write("xdg-open", "#!/bin/sh\necho \"$1\" >opened\n");
  EXPECT_EQ(serve_until("opened", "").code, 0);
  EXPECT_THAT(read("address"), testing::MatchesRegex("http://127\\.0\\.0\\.1:[1-9][0-9]*\n"));
  EXPECT_EQ(read("opened"), read("address"));
}

TEST_F(StudioCommand, SaysSoIfNoBrowserOpens) {
  write("xdg-open", "#!/bin/sh\nexit 3\n");
  EXPECT_EQ(serve_until("errors", "").code, 0);
  EXPECT_THAT(read("errors"), testing::HasSubstr("could not open a browser; visit http://"));
}

TEST_F(StudioCommand, CanLeaveTheBrowserAlone) {
  write("xdg-open", "#!/bin/sh\necho \"$1\" >opened\n");
  EXPECT_EQ(serve_until("address", "--no-browser").code, 0);
  EXPECT_EQ(run("test -e opened").code, 1);
}

TEST_F(StudioCommand, RefusesABadPort) {
  expect_refusal("gridsmith studio --port 65536", "from 0 to 65535");
}

}  // namespace
}  // namespace gridsmith::test
