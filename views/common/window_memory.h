#pragma once

#include <QVariant>

/// How the window was left: its layout, its switches, and what was opened. All of it is disposable.
namespace invar::views::memory {

QVariant recall(const QString& key);
void keep(const QString& key, const QVariant& value);

/// Repositories and saved reviews, the latest first.
QStringList recentPaths();
void addRecent(const QString& path);

} // namespace invar::views::memory
