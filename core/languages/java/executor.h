#pragma once

#include "core/languages/language.h"

namespace invar::java {

run::Command setUpExecutorJvm(const languages::ExecutorRequest& request, const QString& scratch);

} // namespace invar::java
