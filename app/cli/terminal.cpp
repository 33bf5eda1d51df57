#include "app/cli/terminal.h"

#include "core/model/tr.h"
#include "core/model/work_wording.h"

#include <QElapsedTimer>
#include <QTextStream>

#include <condition_variable>
#include <sys/ioctl.h>
#include <unistd.h>

namespace invar::app {
namespace {

using namespace std::chrono_literals;

constexpr int barCells = 20;
constexpr int widestText = 110;
constexpr auto frameTime = 100ms;
constexpr QLatin1String clearLine("\r\x1B[K");

/// While the amount of work is unknown, a block travels along the bar.
QString barOf(const run::Progress& progress, int frame) {
    constexpr int blockCells = 3;
    QString bar(barCells, u'─');
    for (int cell = 0; cell < barCells; ++cell) {
        const bool isLit = progress.total > 0
                               ? cell < barCells * progress.done / progress.total
                               : (cell - frame % barCells + barCells) % barCells < blockCells;
        bar[cell] = isLit ? QChar(u'█') : bar[cell];
    }
    return bar;
}

} // namespace

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) == 1 && qgetenv("TERM") != "dumb";
}

review::TextStyle styleFor(std::FILE* stream) {
    review::TextStyle style{.useColour =
                                isTerminal(stream) && qEnvironmentVariableIsEmpty("NO_COLOR")};
    winsize size{};
    if (ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
        style.width = std::min<int>(size.ws_col - 1, widestText);
    }
    return style;
}

void print(std::FILE* stream, const QString& text) {
    const QByteArray bytes = text.toUtf8();
    const auto size = static_cast<std::size_t>(bytes.size());
    const bool isWritten =
        std::fwrite(bytes.constData(), 1, size, stream) == size && std::fflush(stream) == 0;
    if (!isWritten && stream == stdout) {
        throw Failure({.stage = "output",
                       .cause = Tr::tr("The output cannot be written: %1.").arg(qt_error_string()),
                       .remedy = Tr::tr("Check the free disk space.")});
    }
}

bool askYesOrNo(const QString& question) {
    print(stderr, question + " [y/N] ");
    const QString answer = QTextStream(stdin).readLine().trimmed().toLower();
    return answer == "y" || answer == "yes";
}

ProgressBar::ProgressBar() {
    if (isTerminal(stderr)) {
        m_animation = std::jthread([this](const std::stop_token& stop) { animate(stop); });
    }
}

void ProgressBar::show(const run::Progress& progress) {
    const std::scoped_lock lock(m_mutex);
    if (!m_animation.joinable() && progress.stage != m_progress.stage) {
        print(stderr, progress.stage + "…\n");
    }
    m_progress = progress;
}

void ProgressBar::tell(const QString& line) {
    const std::scoped_lock lock(m_mutex);
    print(stderr,
          (m_animation.joinable() ? clearLine : QLatin1String()) + review::printable(line) + '\n');
}

void ProgressBar::animate(const std::stop_token& stop) {
    QElapsedTimer clock;
    clock.start();
    std::condition_variable_any wake;
    std::unique_lock lock(m_mutex);
    for (int frame = 0;
         !wake.wait_for(lock, stop, frameTime, [&] { return stop.stop_requested(); }); ++frame) {
        QString line = barOf(m_progress, frame) + Tr::tr(" %1 s  ").arg(clock.elapsed() / 1000)
                       + m_progress.stage;
        if (m_progress.tests > 0) {
            line += " · " + Tr::tr("%n test(s) run", nullptr, m_progress.tests);
        }
        if (m_progress.timeLeft) {
            line += " · " + wording::timeLeft(*m_progress.timeLeft);
        }
        print(stderr, clearLine + line.left(styleFor(stderr).width));
    }
    print(stderr, clearLine);
}

} // namespace invar::app
