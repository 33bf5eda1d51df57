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
    QObject::connect(notifier, &QSocketNotifier::activated, &QApplication::quit);
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        std::signal(number, [](int) { eventfd_write(event, 1); });
    }
}

} // namespace

int main(int argc, char* argv[]) {
    using namespace invar;
    const QApplication application(argc, argv);
    installTranslations();
    quitOnSignals();
    try {
        app::Arguments arguments = app::parseArguments(QApplication::arguments().mid(1));
        if (arguments.command != app::Command::Open) {
            throw Failure({.stage = "usage",
                           .cause = Tr::tr("This program only opens reviews."),
                           .remedy = Tr::tr("See “invar --help”.")});
        }
        const auto temporaryCache = app::applySettings(arguments);
        app::MainWindow window;
        window.show();
        window.open(arguments.options, arguments.isTrusted);
        return QApplication::exec();
    } catch (const Failure& failure) {
        QTextStream(stderr) << review::toText(failure.problem(), {});
        return app::statusOf(failure.problem());
    }
}
