#include "views/suite/history_dialog.h"

#include "core/git/revision.h"
#include "core/model/suite_wording.h"
#include "core/model/tr.h"
#include "core/review/history/bisection.h"
#include "core/review/history/commits.h"
#include "core/review/history/history.h"

#include <QSplitter>

namespace invar::views {
namespace {

review::Options following(const Method* method, review::Options options) {
    options.methodPattern =
        method == nullptr ? QString() : '^' + QRegularExpression::escape(method->id) + '$';
    return options;
}

Commit someCommitsBefore(Commit commit, const QString& folder) {
    constexpr int usualCommits = 10;
    try {
        const git::Repository repository(folder);
        for (int count = 0; count < usualCommits && !commit.parent.isEmpty(); ++count) {
            commit = git::resolveCommit(repository, commit.parent);
        }
    } catch (const Failure&) {
        // A shallow clone ends here.
        return commit;
    }
    return commit;
}

/// That of the review if it has several commits, and else the last few up to it.
QString proposedRange(const Report& report, const QString& folder) {
    const Commit& tip = report.sides[report.isWorkTree ? Side::Old : Side::New];
    const Commit base =
        report.steps.isEmpty() ? someCommitsBefore(tip, folder) : report.sides[Side::Old];
    return base.id == tip.id ? tip.shortId() : base.shortId() + ".." + tip.shortId();
}

} // namespace

HistoryDialog::HistoryDialog(QWidget* parent, const review::Options& options, const Report& report,
                             const Method* method)
    : TaskDialog(parent,
                 method == nullptr ? Tr::tr("History") : Tr::tr("History of %1").arg(method->name),
                 following(method, options)),
      m_commits(new RowList("milestones", Tr::tr("Commits"))) {
    resize(1100, 820);
    m_range->setObjectName("historyRange");
    m_range->setText(proposedRange(report, options.folder));
    m_range->setPlaceholderText(Tr::tr("OLD..NEW, or some commits"));
    addField(Tr::tr("Commits"), m_range, primaryButton("analyseHistory", Tr::tr("Analyse each")),
             &HistoryDialog::analyse);
    m_predicate->setObjectName("predicate");
    m_predicate->setFont(theme::codeFont());
    m_predicate->setPlaceholderText("return >= 0");
    addField(Tr::tr("Predicate"), m_predicate,
             pushButton("findFirstBreak", Tr::tr("Find the first that breaks it")),
             &HistoryDialog::findFirstBreak);
    for (int column = 0; column < m_fields->columnCount(); ++column) {
        m_fields->itemAtPosition(m_fields->rowCount() - 1, column)
            ->widget()
            ->setEnabled(method != nullptr);
    }
    m_summary->setText(method == nullptr
                           ? Tr::tr("For a timeline, choose a method in the review first.")
                           : QString());
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_chart);
    splitter->addWidget(m_commits);
    splitter->setSizes({3000, 2000});
    m_chart->hide();
    content()->addLayout(m_fields);
    content()->addWidget(m_summary);
    content()->addWidget(splitter, 1);
    connect(m_chart, &TimelineChart::chosen, this,
            [this](qsizetype index) { emit commitChosen(m_history.milestones[index].revision()); });
}

void HistoryDialog::addField(const QString& label, QLineEdit* field, QPushButton* button,
                             void (HistoryDialog::*action)()) {
    const int row = m_fields->rowCount();
    auto* caption = new QLabel(label);
    caption->setBuddy(field);
    button->setAutoDefault(false);
    button->setDefault(false);
    m_fields->addWidget(caption, row, 0);
    m_fields->addWidget(field, row, 1);
    m_fields->addWidget(button, row, 2);
    connect(button, &QPushButton::clicked, this, action);
    connect(field, &QLineEdit::returnPressed, this, action);
}

QStringList HistoryDialog::revisions() const {
    return m_range->text().simplified().split(' ');
}

void HistoryDialog::analyse() {
    showHistory({});
    start([this, options = options(), revisions = revisions()](run::Job& job) -> Delivery {
        const auto showEarly = [&](const Milestone& milestone) {
            post(job,
                 [this, milestone] { showHistory({m_history.milestones + QList{milestone}}); });
        };
        const QList<Commit> commits = review::commitsOf(git::Repository(options.folder), revisions);
        const History history =
            review::analyseHistory(commits, options, review::Executor::Local, showEarly, job);
        return [this, history] { showHistory(history); };
    });
}

void HistoryDialog::findFirstBreak() {
    start([this, options = options(), revisions = revisions(),
           predicate = m_predicate->text()](run::Job& job) -> Delivery {
        const QList<Commit> commits = review::commitsOf(git::Repository(options.folder), revisions);
        const Bisection bisection = review::bisect(commits, predicate, options, job);
        return [this, bisection] { showBisection(bisection); };
    });
}

void HistoryDialog::showHistory(const History& history) {
    m_history = history;
    m_summary->setText(history.milestones.isEmpty()
                           ? QString()
                           : (QStringList{wording::summary(history)} + history.limits).join(' '));
    const bool hasTimeline = !history.timelines.isEmpty();
    m_chart->setVisible(hasTimeline);
    if (hasTimeline) {
        m_chart->display(history.milestones, history.timelines.first());
    }
    QList<Row> rows;
    for (const Milestone& milestone : history.milestones) {
        rows.append(rowOf(milestone,
                          hasTimeline ? wording::happenings(history.timelines.first(), rows.size())
                                      : milestone.differences));
    }
    m_commits->setRows(rows);
}

void HistoryDialog::showBisection(const Bisection& bisection) {
    m_summary->setText(wording::summary(bisection).join('\n'));
    m_commits->setRows(bisection.first
                           ? QList{rowOf(*bisection.first, bisection.first->differences)}
                           : QList<Row>());
}

Row HistoryDialog::rowOf(const Milestone& milestone, const QStringList& happenings) {
    constexpr qsizetype mostShown = 3;
    const QStringList details =
        milestone.isSkipped() ? QStringList{milestone.problems.first().cause} : happenings;
    return {.title = milestone.commit.shortId() + "  " + milestone.commit.subject(),
            .detail = details.mid(0, mostShown).join(" · "),
            .mark = wording::sign(milestone),
            .tone = milestone.isUntested() ? theme::Tone::Bad : theme::toneOf(milestone.verdict),
            .badge = wording::status(milestone),
            .action = [this, revision = milestone.revision()] { emit commitChosen(revision); },
            .toolTip = details.join('\n')};
}

} // namespace invar::views
