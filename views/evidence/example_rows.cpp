#include "views/evidence/example_rows.h"

#include "core/model/tr.h"
#include "core/model/wording.h"
#include "core/review/exports/reproducers.h"
#include "core/run/files.h"
#include "views/common/dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QToolTip>

namespace invar::views {
namespace {

void askWhereToSave(const Reproducer& reproducer, QWidget* parent) {
    const auto save = [=](const QString& file) {
        try {
            run::writeFile(file, review::textForFile(reproducer, file).toUtf8());
        } catch (const Failure& failure) {
            showProblem(parent, failure.problem());
        }
    };
    chooseFile(parent, FileChoice::New, Tr::tr("Save the test"), reproducer.path.section('/', -1),
               {"*." + reproducer.path.section('.', -1)}, save);
}

QList<Row> reproducerRows(const Reproducer& reproducer, QWidget* parent) {
    const auto copyTest = [text = reproducer.text] {
        QApplication::clipboard()->setText(text);
        QToolTip::showText(QCursor::pos(), Tr::tr("Copied."));
    };
    return {{Row::Style::Section, Tr::tr("As a test")},
            {.style = Row::Style::Link, .title = Tr::tr("Copy the test"), .action = copyTest},
            {.style = Row::Style::Link,
             .title = Tr::tr("Save it as %1…").arg(reproducer.path.section('/', -1)),
             .action = [=] { askWhereToSave(reproducer, parent); }},
            {Row::Style::Remark,
             Tr::tr("It fails on the new source. Read it first: it runs without a sandbox.")}};
}

} // namespace

QList<Row> exampleRows(const QList<Example>& examples, const Reproducer& reproducer,
                       QWidget* parent) {
    QList<Row> rows{{Row::Style::Section, Tr::tr("Generated calls")}};
    for (const Example& example : examples) {
        rows.append(
            {.style = Row::Style::Code,
             .title = example.calls.join('\n'),
             .detail = QString(example.outcome + '\n' + wording::caveats(example)).trimmed()});
    }
    return reproducer.text.isEmpty() ? rows : rows + reproducerRows(reproducer, parent);
}

} // namespace invar::views
