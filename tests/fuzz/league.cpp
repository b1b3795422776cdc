#include "fuzz/targets.hpp"
#include "gridsmith/league/journal.hpp"
#include "gridsmith/league/reports.hpp"

namespace gridsmith::fuzz {

void league_results(std::string_view bytes) {
  const league::Scoring scoring{"pegged", "moves", "distance", 1, "walks"};
  league::Journal journal(scoring);
  journal.read(bytes, "results");
  const league::Standings standings(scoring, journal.runs());
  must_not_refuse([&] {
    for (const auto report : {league::to_table, league::to_detailed_table, league::to_json,
                              league::to_csv, league::to_plot}) {
      report(standings);
    }
  });
}

}  // namespace gridsmith::fuzz
