#include "views/common/method_chooser.h"

#include "core/model/tr.h"
#include "core/model/wording.h"
#include "views/common/widgets.h"

#include <numeric>

namespace invar::views {
namespace {

constexpr qsizetype mostListedMatches = 60;
constexpr QSize chooserSize(620, 420);

/// Those that match by their names come before those that need their parameters to.
QList<const MapMethod*> matchesOf(const QStringList& words, const QList<int>& methods,
                                  const CallMap& calls) {
    const auto hasAllWords = [&](QStringView text) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    QList<const MapMethod*> byName;
    QList<const MapMethod*> byParameters;
    for (const int index : methods) {
        const MapMethod& method = calls.methods()[index];
        if (hasAllWords(method.name)) {
            (hasAllWords(method.shortName()) ? byName : byParameters).append(&method);
        }
    }
    return byName + byParameters;
}

} // namespace

void MethodChooser::popUp(QWidget* parent, Selection& selection, const QList<int>& methods) {
    QWidget* window = parent->window();
    auto* chooser = new MethodChooser(parent, selection, methods);
    chooser->resize(chooserSize.boundedTo(window->size()));
    chooser->move(window->mapToGlobal(
        QPoint((window->width() - chooser->width()) / 2, window->height() / 10)));
    chooser->show();
    chooser->m_search->setFocus();
}

void MethodChooser::popUp(QWidget* parent, Selection& selection) {
    const Report& report = selection.report();
    std::vector<int> weights(report.calls.methods().size());
    for (const Method& method : report.methods) {
        if (const int index = report.calls.indexOf(method.id); index != CallMap::unknown) {
            weights[index] = (method.code == CodeState::Unchanged ? 1 : 3)
                             + (report.diverges(method.id) ? 1 : 0);
        }
    }
    QList<int> methods(report.calls.methods().size());
    std::iota(methods.begin(), methods.end(), 0);
    std::ranges::stable_sort(methods, {}, [&](int index) {
        return std::pair(report.calls.methods()[index].isTest, -weights[index]);
    });
    popUp(parent, selection, methods);
}

MethodChooser::MethodChooser(QWidget* parent, Selection& selection, QList<int> methods)
    : QFrame(parent, Qt::Popup), m_selection(selection), m_methods(std::move(methods)),
      m_list(new RowList("methodMatches", Tr::tr("Methods"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(QFrame::StyledPanel);
    m_search->setObjectName("methodSearch");
    m_search->setAccessibleName(Tr::tr("Go to method"));
    m_search->setPlaceholderText(Tr::tr("Type parts of a name to search %n method(s)", nullptr,
                                        static_cast<int>(m_methods.size())));
    forwardKeys(m_search, m_list,
                {Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Return,
                 Qt::Key_Enter});
    QVBoxLayout* layout = paneLayout(this);
    layout->setContentsMargins(8, 8, 8, 8);
    layout->setSpacing(6);
    layout->addWidget(m_search);
    layout->addWidget(m_list);
    connect(m_search, &QLineEdit::textChanged, this, &MethodChooser::showMatches);
    connect(&selection, &Selection::reportChanged, this, &QWidget::close);
    showMatches();
}

void MethodChooser::showMatches() {
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    QList<Row> rows;
    const QList<const MapMethod*> matches = matchesOf(words, m_methods, m_selection.report().calls);
    for (const MapMethod* method : matches.mid(0, mostListedMatches)) {
        rows.append(rowOf(*method));
    }
    const auto others = static_cast<int>(matches.size() - rows.size());
    if (others > 0) {
        rows.append({Row::Style::Remark, Tr::tr("… and %n more", nullptr, others)});
    } else if (rows.isEmpty()) {
        rows.append({Row::Style::Remark,
                     m_methods.isEmpty() ? Tr::tr("Methods are known once the analysis has ended.")
                                         : Tr::tr("Nothing matches.")});
    }
    m_list->setRows(rows);
    m_list->setCurrentIndex(m_list->model()->index(0, 0));
}

Row MethodChooser::rowOf(const MapMethod& method) {
    const Report& report = m_selection.report();
    const Method* reported = report.findMethod(method.id);
    const bool differs = reported != nullptr && report.behavesDifferently(*reported);
    QStringList states{method.isTest ? Tr::tr("test") : QString(),
                       method.wasExecuted ? QString() : Tr::tr("never ran"),
                       reported == nullptr || reported->code == CodeState::Unchanged
                           ? QString()
                           : wording::codeState(reported->code)};
    states.removeAll(QString());
    return {.title = method.name,
            .mark = differs ? "●" : " ",
            .tone = theme::Tone::Bad,
            .badge = states.join(" · "),
            .action =
                [this, id = method.id] {
                    close();
                    m_selection.selectMethod(id);
                },
            .toolTip = method.id};
}

} // namespace invar::views
