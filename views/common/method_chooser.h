#pragma once

#include "views/common/row_list.h"

#include <QFrame>
#include <QLineEdit>

namespace invar::views {

/// A pop-up that finds a method as its name is typed, and moves the focus there.
class MethodChooser : public QFrame {
public:
    /// Among these methods of the call map, which keep their order. It deletes itself.
    static void popUp(QWidget* parent, Selection& selection, const QList<int>& methods);
    /// Among all, those of the review first.
    static void popUp(QWidget* parent, Selection& selection);

private:
    MethodChooser(QWidget* parent, Selection& selection, QList<int> methods);

    void showMatches();
    Row rowOf(const MapMethod& method);

    Selection& m_selection;
    QList<int> m_methods;
    QLineEdit* m_search = new QLineEdit;
    RowList* m_list;
};

} // namespace invar::views
