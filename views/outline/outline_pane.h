#pragma once

#include "views/common/pane.h"
#include "views/common/row_list.h"
#include "views/context.h"

#include <QLineEdit>

namespace invar::views {

class OutlinePane : public Pane {
public:
    explicit OutlinePane(const Context& context);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Moves the focus so many methods down the outline, or up. Without methods, it goes by files.
    void stepThroughMethods(int step);
    void showFocus();
    bool isFoldedAway(const Focus& focus) const;
    void rebuild();
    void applyFilter();
    void highlightFocus();

    Context m_context;
    QLineEdit* m_filter = new QLineEdit;
    RowList* m_list;
    QList<Row> m_rows;
    /// The titles of the sections that the user has unfolded.
    QStringList m_unfolded;
    /// The mode that the rows were made for. Empty if they are out of date.
    std::optional<Mode> m_shownMode;
};

} // namespace invar::views
