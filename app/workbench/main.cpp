#include "app/arguments.h"
#include "app/workbench/main_window.h"
#include "core/model/tr.h"
#include "core/review/text_report.h"

#include <QApplication>

int main(int argc, char* argv[]) {
    using namespace invar;
    const QApplication application(argc, argv);
    installTranslations();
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
