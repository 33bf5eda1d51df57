#include "app/workbench/branch_queue.h"

#include "core/review/branch.h"

namespace invar::app {

using views::StackEntry;

BranchQueue::BranchQueue() {
    connect(&m_runner, &ReviewRunner::progressed, this, [this](const run::Progress& progress) {
        m_entries[m_running].progress = progress;
        emit changed();
    });
    connect(&m_runner, &ReviewRunner::analysed, this, &BranchQueue::record);
    connect(&m_runner, &ReviewRunner::trustNeeded, this, [this] { setPaused(true); });
    connect(&m_runner, &ReviewRunner::failed, this, [this] {
        m_entries[m_running].verdict = Verdict::NotAnalysed;
        stop();
        startNext();
    });
}

int BranchQueue::indexOf(const review::Options& options) const {
    const auto found = std::ranges::find(m_entries, options.revision, &StackEntry::revision);
    const bool isKnown = found != m_entries.end() && options.folder == m_options.folder;
    return isKnown ? static_cast<int>(found - m_entries.begin()) : -1;
}

review::Options BranchQueue::optionsOf(int index) const {
    review::Options options = m_options;
    options.revision = m_entries[index].revision;
    if (index > 0) {
        options.since.clear();
    }
    return options;
}

void BranchQueue::follow(const Report& range, const review::Options& options, bool isTrusted) {
    clear();
    m_options = options;
    m_isTrusted = isTrusted;
    m_entries.append({options.revision});
    for (const Step& step : range.steps) {
        m_entries.append({revisionOf(step.commit.parent, step.commit.id), step.commit});
    }
    emit changed();
}

void BranchQueue::clear() {
    stop();
    m_entries.clear();
    m_steps.clear();
    m_isPaused = false;
    emit changed();
}

void BranchQueue::record(const Report& report) {
    const QString revision = revisionOf(report.sides[Side::Old].id, report.sides[Side::New].id);
    const int index = indexOf({.folder = m_options.folder, .revision = revision});
    if (index < 0) {
        return;
    }
    m_entries[index].verdict = report.verdict;
    if (index == m_running) {
        stop();
    }
    if (index > 0) {
        m_steps.append(review::summaryOf(report));
        emit stepAnalysed(m_steps.last());
    }
    startNext();
}

void BranchQueue::setHeld(bool isHeld) {
    if (std::exchange(m_isHeld, isHeld) && !isHeld) {
        startNext();
    }
}

void BranchQueue::setPaused(bool isPaused) {
    m_isPaused = isPaused;
    if (isPaused) {
        stop();
    }
    startNext();
}

void BranchQueue::startNext() {
    const auto next =
        std::ranges::find_if(m_entries, [](const StackEntry& entry) { return !entry.verdict; });
    if (m_running < 0 && !m_isHeld && !m_isPaused && next != m_entries.end()) {
        m_running = static_cast<int>(next - m_entries.begin());
        next->progress.emplace();
        review::Options options = optionsOf(m_running);
        // The user has not seen it, so it is no round yet.
        options.isRemembered = false;
        m_runner.start(options, m_isTrusted);
    }
    emit changed();
}

void BranchQueue::stop() {
    m_runner.cancel();
    if (m_running >= 0) {
        m_entries[std::exchange(m_running, -1)].progress.reset();
    }
}

} // namespace invar::app
