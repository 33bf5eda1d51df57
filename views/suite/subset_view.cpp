#include "views/suite/subset_view.h"

#include "core/model/tr.h"
#include "core/model/wording.h"
#include "core/run/process.h"
#include "core/suite/filters.h"

#include <QClipboard>

namespace invar::views {
namespace {

QList<Row> rowsOfSubset(const Subset& tests) {
    QList<Row> rows;
    for (const QString& limit : tests.limits) {
        rows.append({.style = Row::Style::Remark, .title = limit});
    }
    QString group;
    for (const ChosenTest& test : tests.chosen) {
        if (std::exchange(group, wording::testGroup(test.id)) != wording::testGroup(test.id)) {
            rows.append({.style = Row::Style::Band, .title = group});
        }
        const bool isNew = test.reason.kind == Reason::Kind::NewTest;
        rows.append({.title = wording::testLabel(test.id),
                     .detail = test.reason.text,
                     .mark = isNew ? "+" : "",
                     .tone = isNew ? theme::Tone::Good : theme::Tone::Neutral,
                     .toolTip = test.id});
    }
    return rows;
}

QStringList commandOfRunner(suite::Runner runner) {
    static const PerEnum<suite::Runner, QString> commands{
        {"mvn test", "gradle test", "python -m pytest"}};
    return commands[runner].split(' ');
}

} // namespace

SubsetView::SubsetView() : m_list(new RowList("subset", Tr::tr("Tests"))) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_summary);
    layout->addWidget(m_list, 1);
    layout->addLayout(m_copiers);
    m_copiers->addStretch();
}

void SubsetView::display(const Subset& tests, const QString& summary) {
    m_summary->setText(summary);
    m_list->setRows(rowsOfSubset(tests));
    qDeleteAll(findChildren<QPushButton*>());
    if (tests.chosen.isEmpty()) {
        return;
    }
    QStringList ids;
    std::ranges::transform(tests.chosen, std::back_inserter(ids), &ChosenTest::id);
    addCopier("ids", Tr::tr("Copy the list"), ids.join('\n') + '\n');
    static const PerEnum<suite::Runner, QString> names{{"Maven", "Gradle", "pytest"}};
    for (const suite::Runner runner : suite::runnersOf(tests)) {
        addCopier(nameOf(runner), Tr::tr("Copy the command for %1").arg(names[runner]),
                  run::shellLine(commandOfRunner(runner) + suite::filterFor(runner, tests)));
    }
}

void SubsetView::addCopier(const QString& name, const QString& text, const QString& content) {
    QPushButton* button = pushButton("copy-" + name, text);
    button->setAutoDefault(false);
    m_copiers->insertWidget(m_copiers->count() - 1, button);
    connect(button, &QPushButton::clicked, this,
            [content] { QApplication::clipboard()->setText(content); });
}

} // namespace invar::views
