#include "views/selection.h"

namespace invar::views {
namespace {

template <typename Item>
const Item* itemAt(const QList<Item>& items, int index) {
    return index >= 0 && index < items.size() ? &items[index] : nullptr;
}

} // namespace

const Change* Selection::change() const {
    const Method* focused = method();
    return focused == nullptr ? nullptr
                              : itemAt(focused->modes[m_focus.mode].changes, m_focus.change);
}

const Finding* Selection::finding() const {
    return itemAt(m_report->findings, m_focus.finding);
}

const Test* Selection::test() const {
    return itemAt(m_report->tests, m_focus.test);
}

void Selection::showReport(Report report, bool isPending) {
    // The panes may look at the old report until they have heard of the new one.
    const auto old = std::exchange(m_report, std::make_unique<Report>(std::move(report)));
    // A reviewer who began to read the diff while the tests ran is not pulled away from it.
    const bool isReading = m_isPending && !isPending && canGoBack();
    m_focus =
        isReading ? Focus{.file = m_focus.file, .mode = m_report->defaultMode()} : firstFocus();
    m_isPending = isPending;
    m_past.clear();
    m_future.clear();
    emit reportChanged();
    emit focusChanged();
}

void Selection::extendReport(Report report) {
    const auto old = std::exchange(m_report, std::make_unique<Report>(std::move(report)));
    emit reportChanged();
    emit focusChanged();
}

void Selection::setFocus(const Focus& focus) {
    if (focus != m_focus) {
        m_past.append(std::exchange(m_focus, focus));
        m_future.clear();
        emit focusChanged();
    }
}

void Selection::selectMethod(const QString& id) {
    setFocus({.method = id, .mode = m_focus.mode});
}

void Selection::selectMode(Mode mode) {
    if (mode != m_focus.mode) {
        setFocus({.method = m_focus.method, .file = m_focus.file, .mode = mode});
    }
}

void Selection::selectChange(int change) {
    setFocus({.method = m_focus.method, .mode = m_focus.mode, .change = change});
}

void Selection::goBack() {
    travel(m_past, m_future);
}

void Selection::goForward() {
    travel(m_future, m_past);
}

Focus Selection::firstFocus() const {
    const Mode mode = m_report->defaultMode();
    const Finding first = m_report->findings.value(0);
    const auto weightOf = [&](const Method& method) {
        const bool isFirstFinding = method.id == first.method && !isTestGap(first.rule);
        return std::tuple(isFirstFinding, !method.isTest && method.code != CodeState::Unchanged,
                          !method.modes[mode].changes.isEmpty(),
                          method.code != CodeState::Unchanged);
    };
    const auto best = std::ranges::max_element(m_report->methods, {}, weightOf);
    if (best != m_report->methods.end()) {
        return {.method = best->id, .mode = mode};
    }
    return {.file = m_report->files.value(0).latestPath(), .mode = mode};
}

void Selection::travel(QList<Focus>& from, QList<Focus>& to) {
    if (!from.isEmpty()) {
        to.append(std::exchange(m_focus, from.takeLast()));
        emit focusChanged();
    }
}

} // namespace invar::views
