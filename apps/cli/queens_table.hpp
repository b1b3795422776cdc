// A game of Queens in the terminal. The rules are the library's; this is only the conversation.
#pragma once

#include "gridsmith/queens/queens.hpp"

namespace gridsmith::cli {

/// Reads standard input until the game is over, the person quits or the input ends.
void play_at_table(queens::Game game);

}  // namespace gridsmith::cli
