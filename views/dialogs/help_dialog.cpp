#include "views/dialogs/help_dialog.h"

#include "core/model/tr.h"
#include "views/common/row_list.h"
#include "views/common/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QRegularExpression>

namespace invar::views {
namespace {

QList<Row> keyRows(const QList<Actions::Group>& groups) {
    static const QRegularExpression mnemonic(R"(\(&.\)|&)");
    QList<Row> rows;
    for (const Actions::Group& group : groups) {
        rows.append({Row::Style::Section, QString(group.title).remove(mnemonic)});
        for (const QAction* action : group.actions) {
            if (action != nullptr && !action->shortcut().isEmpty()) {
                rows.append({.title = action->text(), .badge = keyText(action->shortcut())});
            }
        }
    }
    return rows;
}

QList<Row> signRows() {
    using theme::Tone;
    return {
        {Row::Style::Section, Tr::tr("Signs")},
        {.title = Tr::tr("A difference in behaviour"), .mark = "◆", .tone = Tone::Bad},
        {.title = Tr::tr("A doubt from documentation or static analysis"),
         .mark = "▲",
         .tone = Tone::Warning},
        {.title = Tr::tr("A gap in the tests"), .mark = "◇", .tone = Tone::Warning},
        {.title = Tr::tr("A suggested refactoring"), .mark = "↻", .tone = Tone::Accent},
        {.title = Tr::tr("A method that behaves differently"), .mark = "●", .tone = Tone::Bad},
        {.title = Tr::tr("A method that never ran"), .mark = "○", .tone = Tone::Warning},
        {.title = Tr::tr("Reviewed"), .mark = "✓", .tone = Tone::Good},
        {.title = Tr::tr("An invariant that no longer holds"), .mark = "−", .tone = Tone::Bad},
        {.title = Tr::tr("An invariant that now holds"), .mark = "+", .tone = Tone::Good},
        {.title = Tr::tr("An invariant that another replaces"), .mark = "~", .tone = Tone::Warning},
        {.title = Tr::tr("The tests run this line."), .mark = "┃", .tone = Tone::Good},
        {.title = Tr::tr("No test runs this line."), .mark = "┋", .tone = Tone::Bad},
        {Row::Style::Section, Tr::tr("Call graph")},
        {.title = Tr::tr("Next method"), .badge = keyText(Qt::Key_Tab)},
        {.title = Tr::tr("Show the call"), .badge = keyText(Qt::SHIFT | Qt::Key_Return)},
        {.title = Tr::tr("Zoom"), .badge = "+ −"}};
}

} // namespace

void showKeysAndSigns(QWidget* parent, const Actions& actions) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Keys and signs"));
    auto* columns = new QHBoxLayout;
    const QList<Actions::Group>& groups = actions.groups();
    for (const QList<Row>& rows :
         {keyRows(groups.mid(1, 1)), keyRows(groups.mid(2, 2) + groups.mid(0, 1)), signRows()}) {
        auto* list = new RowList("help", Tr::tr("Keys and signs"));
        list->setRows(rows);
        columns->addWidget(list);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QVBoxLayout* layout = paneLayout(dialog);
    layout->setContentsMargins(10, 0, 10, 10);
    layout->addLayout(columns);
    layout->addWidget(buttons);
    dialog->resize(QSize(920, 620).boundedTo(parent->window()->size()));
    dialog->open();
}

} // namespace invar::views
