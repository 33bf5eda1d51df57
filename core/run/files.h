#pragma once

#include <QJsonDocument>
#include <QStringList>

/// Whole files in and out. Every function throws a Failure that names the file and the cause.
namespace invar::run {

QByteArray readFile(const QString& path);
/// Atomic. Creates the folder if need be.
void writeFile(const QString& path, const QByteArray& content);
void writeLines(const QString& path, const QStringList& lines);
void createFolder(const QString& path);

QJsonDocument readJson(const QString& path);
void writeJson(const QString& path, const QJsonObject& object);

void writeCompressed(const QString& path, QByteArrayView content);
QByteArray readCompressed(const QString& path);

[[noreturn]] void failAsDamaged(const QString& path);

} // namespace invar::run
