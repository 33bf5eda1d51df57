#pragma once

#include <QString>

namespace invar::review {

enum class Demo : std::uint8_t { Java, Python };

/// Creates the demo repository in a folder that is missing or empty, and trusts it. A demo that is
/// there already is left as it is, with whatever the user did to it. Any other folder is refused.
void createDemo(const QString& folder, Demo demo = Demo::Java);

QString defaultDemoFolder(Demo demo = Demo::Java);

} // namespace invar::review
