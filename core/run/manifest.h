#pragma once

#include <QString>

/// A list of a folder's files with their digests, which is kept in the folder.
namespace invar::run::manifest {

enum class Depth : std::uint8_t { TopLevel, Everything };

void write(const QString& folder);
/// Whether the listed files are as they were. Others may have been added.
bool holds(const QString& folder, Depth depth);

} // namespace invar::run::manifest
