// This process's place among those that mpirun started.
#pragma once

#include <memory>

#include "gridsmith/solitaire/cluster/post.hpp"

namespace gridsmith::cli {

/// Loads the MPI module and joins the other ranks. Throws InputError if there is no such module.
std::unique_ptr<solitaire::Post> join_mpi();

}  // namespace gridsmith::cli
