#include "views/evidence/evidence_pane.h"

#include "core/model/tr.h"
#include "core/model/wording.h"
#include "views/common/widgets.h"

#include <QHeaderView>
#include <QStackedWidget>

namespace invar::views {
namespace {

enum Page : std::uint8_t { WitnessPage, StackPage, LimitsPage };

QString explain(const Witness& witness) {
    if (witness.isOnBothSources) {
        return Tr::tr("The same call on both sources.");
    }
    return witness.source == Side::Old ? Tr::tr("A call on the old source.")
                                       : Tr::tr("A call on the new source.");
}

QString explain(const Test& test) {
    QStringList lines{Tr::tr("It %1.").arg(wording::outcomes(test))};
    lines << test.failure[Side::Old] << test.failure[Side::New] << wording::coverage(test);
    lines.removeAll(QString());
    lines.removeDuplicates();
    return lines.join('\n');
}

/// Without a change to show, a method's divergence is still evidence of what the source did.
const Finding* divergenceOf(const Selection& selection) {
    const Focus& focus = selection.focus();
    const auto& findings = selection.report().findings;
    const auto found = std::ranges::find_if(findings, [&](const Finding& finding) {
        return finding.rule == Rule::Divergence && finding.method == focus.method;
    });
    const bool comparesSources = sourceOf(focus.mode, Side::Old) != sourceOf(focus.mode, Side::New);
    return found == findings.end() || !comparesSources ? nullptr : &*found;
}

QList<Row> stackRows(const Witness& witness, const Selection& selection) {
    QList<Row> rows;
    for (const QString& id : witness.stack) {
        const QString name = id.section('(', 0, 0);
        rows.append({.title = name.section('.', -2),
                     .mark = rows.isEmpty() ? "•" : "↑",
                     .badge = name.section('.', 0, -3).right(30),
                     .target = Focus{.method = id, .mode = selection.focus().mode}});
    }
    return rows.isEmpty() ? QList<Row>{{Row::Style::Remark, Tr::tr("There is no call to show.")}}
                          : rows;
}

} // namespace

EvidencePane::EvidencePane(Selection& selection)
    : m_selection(selection),
      m_tabs(new Tabs("evidenceTabs", {Tr::tr("Evidence"), Tr::tr("Stack"), Tr::tr("Not seen")})),
      m_test(new ElidedLabel("witnessTest")), m_explanation(plainLabel("witnessExplanation", true)),
      m_values(new WitnessModel(this)), m_stack(new RowList("stack", Tr::tr("Call stack"))),
      m_limits(new RowList("limits", Tr::tr("Not seen"))) {
    auto* pages = new QStackedWidget;
    pages->addWidget(createWitnessPage());
    pages->addWidget(m_stack);
    pages->addWidget(m_limits);
    QVBoxLayout* layout = paneLayout(this);
    QHBoxLayout* tabRow = addTitleRow(layout);
    tabRow->setContentsMargins(5, 0, 0, 0);
    tabRow->addWidget(m_tabs);
    layout->addWidget(ruleLine());
    layout->addWidget(pages);

    connect(m_tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(m_stack, &RowList::chosen, &selection, &Selection::setFocus);
    connect(&selection, &Selection::reportChanged, this, &EvidencePane::showLimits);
    connect(&selection, &Selection::focusChanged, this, &EvidencePane::showFocus);
}

QWidget* EvidencePane::createWitnessPage() {
    m_test->setFont(theme::bold(font()));
    m_table->setObjectName("witnessValues");
    m_table->setAccessibleName(Tr::tr("Values"));
    m_table->setModel(m_values);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->horizontalHeader()->setStyleSheet(
        QString("QHeaderView::section { background: %1; color: %2; border: none; border-bottom: "
                "1px solid %3; padding: 3px; }")
            .arg(theme::paper().name(), theme::faintText().name(), theme::rule().name()));
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(12, 10, 12, 4);
    layout->addWidget(m_test);
    layout->addWidget(m_explanation);
    layout->addWidget(m_table, 1);
    layout->addStretch();
    return page;
}

void EvidencePane::showLimits() {
    QList<Row> rows;
    for (const QString& limit : m_selection.report().limits) {
        rows.append({.title = limit, .mark = "▲", .tone = theme::Tone::Warning});
    }
    m_tabs->setBadge(LimitsPage, static_cast<int>(rows.size()));
    rows.append({Row::Style::Remark, Tr::tr("Invar sees only the calls that the tests make.")});
    m_limits->setRows(rows);
}

void EvidencePane::showFocus() {
    const Change* change = m_selection.change();
    const Finding* finding = m_selection.finding() != nullptr || change != nullptr
                                 ? m_selection.finding()
                                 : divergenceOf(m_selection);
    if (const Test* test = m_selection.test()) {
        showEvidence(test->id, explain(*test));
    } else if (finding != nullptr) {
        showEvidence(finding->test, finding->message, finding->witness.value_or(Witness()));
    } else if (change != nullptr) {
        showEvidence(change->witness.test, explain(change->witness), change->witness);
    } else {
        showEvidence({}, Tr::tr("Every change and finding comes with the call that shows it. "
                                "Choose one to see that call here."));
    }
}

void EvidencePane::showEvidence(const QString& test, const QString& explanation,
                                const Witness& witness) {
    m_test->setText(wording::shortTest(test));
    m_test->setToolTip(plainToolTip(test));
    m_test->setVisible(!test.isEmpty());
    m_explanation->setText(explanation);
    m_values->setWitness(witness);
    m_table->setVisible(!witness.values.isEmpty());
    QHeaderView* header = m_table->horizontalHeader();
    header->setSectionResizeMode(QHeaderView::Stretch);
    header->setSectionResizeMode(0, QHeaderView::Fixed);
    m_table->resizeColumnToContents(0);
    header->resizeSection(0, std::min(header->sectionSize(0) + 12, width() / 2));
    m_stack->setRows(stackRows(witness, m_selection));
    m_tabs->setBadge(StackPage, static_cast<int>(witness.stack.size()));
}

} // namespace invar::views
