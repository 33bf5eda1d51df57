#pragma once

#include <QString>

#include <chrono>
#include <functional>

/// Whole folders, and the room for them.
namespace invar::run {

qint64 sizeOfFolder(const QString& folder);
/// Also what was made read-only. Links are not followed.
void removeFolder(const QString& folder);

/// Keeps the files' times. Those that `isShared` names, by their paths in the folder, become hard
/// links. Throws a Failure.
void copyFolder(const QString& from, const QString& to,
                const std::function<bool(const QString&)>& isShared);

/// Makes all that is in the folder look older by the same time. It never throws.
void ageFiles(const QString& folder, std::chrono::seconds age);

/// Throws a Failure if the folder's disk is full, or so nearly that a write may have failed unseen.
void requireFreeSpace(const QString& folder);

} // namespace invar::run
