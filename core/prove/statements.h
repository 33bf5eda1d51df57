#pragma once

#include "core/prove/paths.h"

namespace invar::prove {

/// That the claim holds, or does not apply. Throws NotModelled.
expr encode(const Claim& claim, const Scene& scene, Polarity polarity, Theory& theory);

} // namespace invar::prove
