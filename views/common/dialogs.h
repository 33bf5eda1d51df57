#pragma once

#include "core/model/failure.h"

#include <QWidget>

#include <functional>

/// Qt's own dialogs. All functions return at once.
namespace invar::views {

enum class FileChoice : std::uint8_t { Folder, Existing, New };

/// The filters are as `Images (*.png)`.
void chooseFile(QWidget* parent, FileChoice choice, const QString& title, const QString& proposal,
                const QStringList& filters, const std::function<void(const QString&)>& chosen);
void showProblem(QWidget* parent, const Problem& problem);
void ask(QWidget* parent, const QString& question, const QString& explanation,
         const std::function<void()>& ifYes);

} // namespace invar::views
