#pragma once

#include <QString>

namespace invar::review {

/// Creates the demo repository in a folder that is missing or empty, and trusts it. A demo that is
/// there already is left as it is, with whatever the user did to it. Any other folder is refused.
void createDemo(const QString& folder);

QString defaultDemoFolder();

} // namespace invar::review
