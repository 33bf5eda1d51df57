#pragma once

#include "views/common/pane.h"
#include "views/context.h"

#include <QPlainTextEdit>

namespace invar::views {

/// The pasted text of the pull request or the issue. It opens by itself for a review that has one.
class DescriptionPane : public Pane {
public:
    explicit DescriptionPane(const Context& context);

    bool isEmpty() const { return m_text->document()->isEmpty(); }

private:
    void followNotebook();
    void store();

    Context m_context;
    QPlainTextEdit* m_text = new QPlainTextEdit;
};

} // namespace invar::views
