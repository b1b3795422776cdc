gridsmith_library(
  robots
  bots/bully.cpp
  bots/busy_bee.cpp
  bots/errands.cpp
  bots/greedy.cpp
  bots/roster.cpp
  bots/wave.cpp
  bots/world.cpp
  checker.cpp
  courier/agenda.cpp
  courier/courier.cpp
  courier/dispatcher.cpp
  courier/distances.cpp
  courier/footwork.cpp
  courier/hunter.cpp
  courier/intel.cpp
  courier/planner.cpp
  courier/prospects.cpp
  courier/route.cpp
  formats/contest.cpp
  formats/json.cpp
  formats/outcome.cpp
  generate.cpp
  match.cpp
  net/client.cpp
  net/hub.cpp
  net/protocol.cpp
  net/uplink.cpp
  referee.cpp
  render/playback.cpp
  render/svg.cpp
  render/text.cpp
  rules/game.cpp
  rules/validate.cpp
  tournament/ledger.cpp
  tournament/tournament.cpp)
target_include_directories(gridsmith_robots SYSTEM PRIVATE ${ASIO_INCLUDE_DIR})
target_compile_definitions(gridsmith_robots PRIVATE ASIO_NO_DEPRECATED)
target_link_libraries(
  gridsmith_robots
  PUBLIC gridsmith::core
  PRIVATE gridsmith::draw nlohmann_json::nlohmann_json)
