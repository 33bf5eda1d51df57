#include "app/arguments.h"
#include "app/workbench/main_window.h"
#include "core/model/tr.h"
#include "core/review/text_report.h"

#include <QApplication>
#include <QSocketNotifier>

#include <csignal>
#include <sys/eventfd.h>

namespace {

/// Ctrl+C in the terminal then closes the window as its button does, which clears up after it.
void quitOnSignals() {
    static const int event = eventfd(0, EFD_CLOEXEC);
    auto* notifier = new QSocketNotifier(event, QSocketNotifier::Read, QApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, [] {
        eventfd_t count = 0;
        eventfd_read(event, &count);
        QApplication::quit();
    });
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        std::signal(number, [](int) { eventfd_write(event, 1); });
    }
}

bool isInRepository() {
    try {
        const invar::git::Repository repository(".");
        return true;
    } catch (const invar::Failure&) {
        return false;
    }
}

} // namespace

int main(int argc, char** argv) {
    using namespace invar;
    const QApplication application(argc, argv);
    QApplication::setApplicationVersion(app::versionText().section(' ', 1).trimmed());
    QApplication::setDesktopFileName("invar");
    installTranslations(Settings::load().language);
    quitOnSignals();
    try {
        app::Arguments arguments = app::parseArguments(QApplication::arguments().mid(1));
        if (arguments.command != app::Command::Open) {
            throw Failure({.stage = "usage",
                           .cause = Tr::tr("This program only opens reviews."),
                           .remedy = Tr::tr("See “invar --help”.")});
        }
        const auto temporaryCache = app::applySettings(arguments);
        app::MainWindow window(arguments.options);
        window.show();
        if (!arguments.reviewFile.isEmpty()) {
            window.openPath(arguments.reviewFile);
        } else if (!arguments.namesNothing || isInRepository()) {
            window.openReview(arguments.isTrusted);
        }
        return QApplication::exec();
    } catch (const Failure& failure) {
        QTextStream(stderr) << review::toText(failure.problem(), {});
        return app::statusOf(failure.problem());
    }
}
