#pragma once

#include "core/review/text_report.h"
#include "core/run/job.h"

#include <cstdio>
#include <thread>

namespace invar::app {

bool isTerminal(std::FILE* stream);
/// Colour on a terminal unless NO_COLOR is set, and the terminal's width.
review::TextStyle styleFor(std::FILE* stream);
/// Throws a Failure if stdout cannot take it.
void print(std::FILE* stream, const QString& text);
/// Asks on stderr. Anything but yes is no.
bool askYesOrNo(const QString& question);

/// Shows progress on stderr: as a bar that keeps moving on a terminal, and else a line for each
/// stage.
class ProgressBar {
public:
    ProgressBar();

    void show(const run::Progress& progress);
    /// A line that stays, above the bar.
    void tell(const QString& line);

private:
    void animate(const std::stop_token& stop);

    std::mutex m_mutex;
    run::Progress m_progress;
    std::jthread m_animation;
};

} // namespace invar::app
