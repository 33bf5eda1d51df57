#include "views/selection.h"

#include "core/review/branch.h"
#include "core/review/inquiry.h"

#include <future>

namespace invar::views {
namespace {

template <typename Item>
const Item* itemAt(const QList<Item>& items, int index) {
    return index >= 0 && index < items.size() ? &items[index] : nullptr;
}

} // namespace

const QList<SourceFile>& Selection::files() const {
    const std::optional<Round>& round = m_report->round;
    return m_focus.isSinceLastRound && round ? round->files : m_report->files;
}

const SourceFile* Selection::file() const {
    if (const MapMethod* known = m_report->calls.find(m_focus.method)) {
        return known->library.isEmpty() ? m_report->findFile(side(), known->location.file)
                                        : nullptr;
    }
    const auto found = std::ranges::find(files(), m_focus.file, &SourceFile::latestPath);
    return found == files().end() ? nullptr : &*found;
}

QString Selection::library() const {
    const MapMethod* known = m_report->calls.find(m_focus.method);
    return known == nullptr ? QString() : known->library;
}

const Change* Selection::change() const {
    const Method* focused = method();
    return focused == nullptr ? nullptr
                              : itemAt(focused->modes[m_focus.mode].changes, m_focus.change);
}

const Invariant* Selection::invariant() const {
    const Method* focused = method();
    return focused == nullptr
               ? nullptr
               : itemAt(focused->modes[m_focus.mode].invariants[focused->latestSide()],
                        m_focus.invariant);
}

bool Selection::canSearch() const {
    const Method* focused = method();
    return m_state == State::Live && focused != nullptr && !focused->isTest && !focused->search
           && focused->code != CodeState::Unchanged && focused->code != CodeState::Removed;
}

bool Selection::canProve() const {
    const Method* focused = method();
    return m_state == State::Live && focused != nullptr && !focused->isTest && !focused->hasProofs()
           && focused->location[Side::New].file.endsWith(".java")
           && !focused->modes[Mode::Commit].invariants[Side::New].isEmpty();
}

bool Selection::canDismiss() const {
    return m_state == State::Live && finding() != nullptr && isSuggestion(finding()->rule);
}

const Finding* Selection::finding() const {
    return itemAt(m_report->findings, m_focus.finding);
}

const Test* Selection::test() const {
    return itemAt(m_report->tests, m_focus.test);
}

const Witness* Selection::counterexample() const {
    if (!m_answer) {
        return nullptr;
    }
    const QList<Witness>& left = m_answer->sides[Side::Old].counterexamples;
    const auto index = static_cast<int>(m_focus.counterexample - left.size());
    return index < 0 ? itemAt(left, m_focus.counterexample)
                     : itemAt(m_answer->sides[Side::New].counterexamples, index);
}

void Selection::showReport(Report report, State state) {
    // The panes may look at the old report until they have heard of the new one.
    const auto old = std::exchange(m_report, std::make_unique<Report>(std::move(report)));
    // A reviewer who began to read the diff while the tests ran is not pulled away from it.
    const bool wasWaiting = isPending() || m_state == State::Early;
    const bool isReading = wasWaiting && state != State::Pending && (canGoBack() || m_cursor);
    const Focus kept{.method = m_focus.method,
                     .file = m_focus.file,
                     .mode = isPending() ? m_report->defaultMode() : m_focus.mode,
                     .isSinceLastRound = m_focus.isSinceLastRound};
    m_focus = isReading ? kept : firstFocus();
    m_cursor = isReading ? m_cursor : std::nullopt;
    m_state = state;
    m_past.clear();
    m_future.clear();
    m_answer.reset();
    announce();
}

void Selection::extendReport(Report report, State state) {
    const auto old = std::exchange(m_report, std::make_unique<Report>(std::move(report)));
    // Generated calls may have put new findings before the one in focus.
    if (const Finding* before = itemAt(old->findings, m_focus.finding)) {
        const auto same = std::ranges::find(m_report->findings, before->message, &Finding::message);
        m_focus.finding = same == m_report->findings.end()
                              ? Focus::none
                              : static_cast<int>(same - m_report->findings.begin());
    }
    m_state = state;
    announce();
}

void Selection::adoptStep(const Step& step) {
    review::adoptStep(*m_report, step);
    emit stepsChanged();
}

void Selection::setFocus(const Focus& focus) {
    if (focus != m_focus) {
        m_past.append(std::exchange(m_focus, focus));
        m_future.clear();
        moveFrom(m_past.last());
    }
}

void Selection::selectMethod(const QString& id) {
    setFocus({.method = id, .mode = m_focus.mode});
}

void Selection::selectMode(Mode mode) {
    if (mode != m_focus.mode) {
        setFocus({.method = m_focus.method,
                  .file = m_focus.file,
                  .mode = mode,
                  .isSinceLastRound = m_focus.isSinceLastRound});
    }
}

void Selection::setAnswer(std::optional<Answer> answer) {
    m_answer = std::move(answer);
    emit answerChanged();
}

void Selection::goBack() {
    travel(m_past, m_future);
}

void Selection::goForward() {
    travel(m_future, m_past);
}

void Selection::announce() {
    renewInquiry();
    emit reportChanged();
    emit focusChanged();
}

Focus Selection::firstFocus() const {
    const Mode mode = m_report->defaultMode();
    if (const std::optional<Round>& round = m_report->round; round && !round->files.isEmpty()) {
        return {.file = round->files.first().latestPath(), .mode = mode, .isSinceLastRound = true};
    }
    const Finding first = m_report->findings.value(0);
    const auto weightOf = [&](const Method& method) {
        const bool isFirstFinding = method.id == first.method && !isMinor(first.rule);
        return std::tuple(isFirstFinding, !method.isTest && method.code != CodeState::Unchanged,
                          !method.modes[mode].changes.isEmpty(),
                          method.code != CodeState::Unchanged);
    };
    const auto best = std::ranges::max_element(m_report->methods, {}, weightOf);
    if (best != m_report->methods.end()) {
        return {.method = best->id, .mode = mode};
    }
    // A guess at where the source is, before any language has been asked.
    const auto file = std::ranges::max_element(m_report->files, {}, [](const SourceFile& other) {
        const QString& path = other.latestPath();
        return std::tuple(!other.isBinary, path.contains("/main/"), path.contains('/'));
    });
    return {.file = file == m_report->files.end() ? QString() : file->latestPath(), .mode = mode};
}

void Selection::travel(QList<Focus>& from, QList<Focus>& to) {
    if (!from.isEmpty()) {
        to.append(std::exchange(m_focus, from.takeLast()));
        moveFrom(to.last());
    }
}

void Selection::moveFrom(const Focus& before) {
    m_cursor.reset();
    if (m_focus.method != before.method) {
        renewInquiry();
    }
    if (m_focus.method != before.method || m_focus.mode != before.mode) {
        m_answer.reset();
    }
    emit focusChanged();
}

void Selection::renewInquiry() {
    const Method* focused = method();
    m_inquiry = {};
    if (focused != nullptr && !focused->recordedCalls.isEmpty()) {
        const auto unpack = [method = *focused, tests = m_report->tests] {
            return review::Inquiry(method, tests);
        };
        m_inquiry = [shared = std::async(std::launch::deferred, unpack).share()]()
            -> const review::Inquiry& { return shared.get(); };
    }
}

} // namespace invar::views
