#pragma once

#include "views/selection.h"
#include "views/source/diff_view.h"

#include <QLabel>

namespace invar::views {

/// The source of the focused method or file, with its changes in behaviour beside their lines.
class SourcePane : public QWidget {
public:
    explicit SourcePane(Selection& selection);

private:
    void showFocus();
    void showMethod(const Method& method);
    void showFile(const QString& path);

    Selection& m_selection;
    QLabel* m_path;
    QLabel* m_subject;
    DiffView* m_view = new DiffView;
};

} // namespace invar::views
