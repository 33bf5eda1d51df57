#include "views/invariants/hypothesis_box.h"

#include "core/model/tr.h"
#include "core/model/wording.h"
#include "core/model/work_wording.h"
#include "core/review/inquiry.h"
#include "views/common/widgets.h"
#include "views/evidence/evidence.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QRegularExpression>

namespace invar::views {
namespace {

QString involvedIn(const Witness& witness) {
    QStringList parts;
    for (const WitnessValue& value : witness.values) {
        if (value.isInvolved) {
            parts.append(value.name + " = " + value.text[witness.source]);
        }
    }
    return parts.isEmpty() ? wording::shortTest(witness.test) : parts.join(", ");
}

Row scoreRow(const Score& score, const QString& side) {
    Row row{.title = side + ": " + wording::score(score), .mark = "✓", .tone = theme::Tone::Good};
    if (score.fails > 0) {
        row.mark = "✗";
        row.tone = theme::Tone::Bad;
    } else if (score.holds == 0) {
        row.mark = "○";
        row.tone = theme::Tone::Warning;
    }
    return row;
}

} // namespace

HypothesisBox::HypothesisBox(const Context& context) : m_context(context), m_completer(&m_names) {
    m_text->setObjectName("hypothesis");
    m_text->setAccessibleName(Tr::tr("Hypothesis"));
    m_text->setPlaceholderText(Tr::tr("Hypothesis (h): return >= 0"));
    m_text->setFont(theme::codeFont());
    m_text->setClearButtonEnabled(true);
    m_text->installEventFilter(this);
    m_moment->setObjectName("hypothesisMoment");
    m_moment->setAccessibleName(Tr::tr("When the hypothesis is to hold"));
    m_moment->addItems({Tr::tr("on exit"), Tr::tr("on entry")});
    m_completer.setWidget(m_text);
    m_completer.setFilterMode(Qt::MatchContains);
    m_completer.setCaseSensitivity(Qt::CaseInsensitive);
    m_completer.popup()->setFont(theme::codeFont());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 6);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_moment);
    setFocusProxy(m_text);

    connect(m_text, &QLineEdit::returnPressed, this, [this] {
        // Enter on a completion only takes that.
        if (!m_completer.popup()->isVisible() || !m_completer.popup()->currentIndex().isValid()) {
            ask();
        }
    });
    connect(m_text, &QLineEdit::textEdited, this, &HypothesisBox::offerCompletions);
    connect(m_moment, &QComboBox::activated, this, &HypothesisBox::loadNames);
    connect(m_moment, &QComboBox::activated, this, &HypothesisBox::ask);
    connect(&m_completer, qOverload<const QString&>(&QCompleter::activated), this,
            &HypothesisBox::complete);
    connect(&context.selection, &Selection::reportChanged, this, [this] { m_subject.reset(); });
    connect(&context.selection, &Selection::focusChanged, this, &HypothesisBox::followFocus);
    connect(&context.notebook, &Notebook::reviewChanged, this, [this] { m_questions.clear(); });
}

QList<Row> HypothesisBox::answerRows() {
    const std::optional<Answer>& answer = m_context.selection.answer();
    if (!answer) {
        return {};
    }
    QList<Row> rows{{Row::Style::Band, Tr::tr("Hypothesis")}};
    if (answer->mistake) {
        return rows + mistakeRows(*answer->mistake);
    }
    const Focus& focus = m_context.selection.focus();
    int index = 0;
    for (const Side side : allSides) {
        rows.append(scoreRow(answer->sides[side], wording::sideTitle(focus.mode, side)));
        for (const Witness& witness : answer->sides[side].counterexamples) {
            rows.append({.style = Row::Style::Code,
                         .title = involvedIn(witness),
                         .detail = wording::shortTest(witness.test),
                         .mark = " ",
                         .target = Focus{.method = focus.method,
                                         .mode = focus.mode,
                                         .change = Focus::none,
                                         .counterexample = index++}});
        }
    }
    return rows << Row{.style = Row::Style::Link,
                       .title = Tr::tr("Pin to a note"),
                       .mark = "✎",
                       .tone = theme::Tone::Accent,
                       .action = [this] { m_context.actions[Action::WriteNote]->trigger(); }};
}

bool HypothesisBox::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn) {
        loadNames();
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape) {
        m_text->clearFocus();
    }
    return key == Qt::Key_Escape;
}

void HypothesisBox::followFocus() {
    const Focus& focus = m_context.selection.focus();
    const Note* note = m_context.notebook.find(focus.note);
    const bool isPinned = note != nullptr && !note->attachment.hypothesis.isEmpty();
    if (isPinned) {
        m_questions[focus.method] = {note->attachment.hypothesis, note->attachment.isAtEntry};
    }
    if (isPinned || m_subject != std::pair(focus.method, focus.mode)) {
        m_subject = {focus.method, focus.mode};
        m_text->setText(m_questions.value(focus.method).text);
        m_moment->setCurrentIndex(m_questions.value(focus.method).isAtEntry ? 1 : 0);
        ask();
    }
}

void HypothesisBox::ask() {
    Selection& selection = m_context.selection;
    const Question question{m_text->text(), isAtEntry()};
    m_questions[selection.focus().method] = question;
    m_askJob.drop();
    if (question.text.trimmed().isEmpty()) {
        if (selection.answer()) {
            selection.setAnswer(std::nullopt);
        }
        return;
    }
    // The box stays enabled, or else the letters typed for it would act as shortcuts.
    if (!selection.inquiry()) {
        Answer refusal{question.text, question.isAtEntry};
        refusal.mistake =
            Mistake{0, 0, Tr::tr("Choose a method that the tests call to check a hypothesis.")};
        selection.setAnswer(refusal);
        return;
    }
    m_askJob.start([this, question, inquiry = selection.inquiry(), mode = selection.focus().mode] {
        return [this, answer = inquiry().ask(question.text, question.isAtEntry, mode)] {
            if (answer.mistake && answer.hypothesis == m_text->text()) {
                m_text->setSelection(answer.mistake->position, answer.mistake->length);
            }
            m_context.selection.setAnswer(answer);
        };
    });
}

void HypothesisBox::loadNames() {
    if (const Selection::InquirySource& inquiry = m_context.selection.inquiry()) {
        m_namesJob.start([this, inquiry, isAtEntry = isAtEntry()] {
            QStringList names = inquiry().variableNames(isAtEntry);
            std::ranges::stable_sort(names, {}, &QString::size);
            return [this, names] { m_names.setStringList(names); };
        });
    }
}

void HypothesisBox::offerCompletions() {
    if (m_text->text().isEmpty()) {
        ask();
    }
    const QString typed = m_text->text().left(m_text->cursorPosition()).mid(startOfName());
    m_completer.setCompletionPrefix(typed);
    if (typed.isEmpty() || m_completer.completionCount() == 0
        || m_names.stringList().contains(typed)) {
        m_completer.popup()->hide();
    } else {
        m_completer.complete();
    }
}

void HypothesisBox::complete(const QString& name) {
    const int start = startOfName();
    m_text->setSelection(start, m_text->cursorPosition() - start);
    const QSignalBlocker blocker(m_text);
    m_text->insert(name);
}

int HypothesisBox::startOfName() const {
    static const QRegularExpression name(R"((?<![\w"'$.])[\p{L}_$][\w$.]*$)");
    const QRegularExpressionMatch match = name.match(m_text->text().left(m_text->cursorPosition()));
    return match.hasMatch() ? static_cast<int>(match.capturedStart()) : m_text->cursorPosition();
}

QList<Row> HypothesisBox::mistakeRows(const Mistake& mistake) {
    const QString text = m_context.selection.answer()->hypothesis;
    QList<Row> rows{
        {.style = Row::Style::Code,
         .title = text + (mistake.length == 0 ? "␣" : ""),
         .detail = Tr::tr("Character %1: %2").arg(mistake.position + 1).arg(mistake.message),
         .mark = "✗",
         .tone = theme::Tone::Bad,
         .stressed = {{mistake.position, std::max(mistake.length, 1)}}}};
    for (const QString& suggestion : mistake.suggestions) {
        const QString mended = QString(text).replace(mistake.position, mistake.length, suggestion);
        rows.append({.style = Row::Style::Link,
                     .title = Tr::tr("Did you mean %1?").arg(suggestion),
                     .mark = " ",
                     .action = [this, mended] {
                         m_text->setText(mended);
                         ask();
                     }});
    }
    return rows;
}

} // namespace invar::views
