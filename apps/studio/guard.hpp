// Decides by its headers alone whether a request may be read at all.
#pragma once

#include <httplib.h>

#include <optional>

#include "studio/caps.hpp"
#include "studio/reply.hpp"

namespace gridsmith::studio {

/// The refusal, or nothing if the request may go on.
std::optional<Reply> objection_to(const httplib::Request& request, int port, const Caps& caps);

}  // namespace gridsmith::studio
