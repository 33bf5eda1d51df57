#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "core/model/settings.h"
#include "core/model/tr.h"

#include <csignal>

int main(int argc, char** argv) {
    using namespace invar;
    const QCoreApplication application(argc, argv);
    installTranslations(Settings::load().language);
    try {
        return app::runCommand(app::parseArguments(QCoreApplication::arguments().mid(1)));
    } catch (const Failure& failure) {
        app::print(stderr, review::toText(failure.problem(), app::styleFor(stderr)));
        return app::statusOf(failure.problem());
    } catch (const Cancelled&) {
        app::print(stderr, Tr::tr("Cancelled.\n"));
        // The shell must see that a signal ended the program, or a script would go on.
        std::raise(SIGINT);
        return app::CouldNotAnalyse;
    }
}
