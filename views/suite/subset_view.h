#pragma once

#include "core/model/selection.h"
#include "views/common/row_list.h"
#include "views/common/widgets.h"

namespace invar::views {

/// Some tests by their class or file, and buttons that copy what runs them.
class SubsetView : public QWidget {
public:
    SubsetView();

    void display(const Subset& tests, const QString& summary);

private:
    void addCopier(const QString& name, const QString& text, const QString& content);

    QLabel* m_summary = plainLabel("subsetSummary");
    RowList* m_list;
    QHBoxLayout* m_copiers = new QHBoxLayout;
};

} // namespace invar::views
