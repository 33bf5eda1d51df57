#pragma once

#include "core/compare/samples.h"

namespace invar::compare {

/// How the return and throw statements of a method's two versions correspond.
struct ExitMatch {
    /// From the old site to the new. Merged and split exits are in no pair.
    std::map<Site, Site> pairs;
    /// Sites of the new version that are in no pair, and whose line is new.
    std::set<Site> added;
};

/// Two exits pair up when the calls that both sources share leave through them, and through no
/// others. The text diff decides for exits that no such call takes.
ExitMatch matchExits(const Experiment& experiment, MethodId method);

} // namespace invar::compare
