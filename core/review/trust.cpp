#include "core/review/trust.h"

#include "core/model/failure.h"
#include "core/model/folders.h"
#include "core/model/json.h"
#include "core/model/tr.h"
#include "core/run/files.h"
#include "core/run/sandbox.h"

#include <QFileInfo>

namespace invar::review::trust {
namespace {

constexpr int formatVersion = 1;

QString listFile() {
    return folders::userData() + "/trusted.json";
}

/// A file that cannot be understood is never overwritten.
QStringList trustedFolders() {
    if (!QFileInfo::exists(listFile())) {
        return {};
    }
    const QJsonDocument list = QJsonDocument::fromJson(run::readFile(listFile()));
    if (list["version"].toInt() != formatVersion) {
        throw Failure(
            {.stage = "trust",
             .cause = Tr::tr("%1 is damaged, or from a newer version of Invar.").arg(listFile()),
             .remedy = Tr::tr("Update Invar, or delete the file to be asked again.")});
    }
    return json::strings(list["repositories"]);
}

} // namespace

bool isGranted(const git::Repository& repository) {
    return trustedFolders().contains(repository.commonFolder());
}

void grant(const git::Repository& repository) {
    QStringList folders = trustedFolders() << repository.commonFolder();
    folders.removeDuplicates();
    run::writeJson(listFile(), {{"version", formatVersion},
                                {"repositories", QJsonArray::fromStringList(folders)}});
}

QString explanation(const git::Repository& repository) {
    const QString reason = run::sandbox::whyUnavailable();
    const QString tests =
        reason.isEmpty() ? Tr::tr("The tests run in a sandbox, without network.")
                         : Tr::tr("So do the tests, because there is no sandbox (%1).").arg(reason);
    return Tr::tr("Reviewing %1 runs its code. The build, and a set-up command in .invar.toml, run "
                  "with your rights. %2")
        .arg(repository.root(), tests);
}

} // namespace invar::review::trust
