#include "core/model/settings.h"

#include "core/model/failure.h"
#include "core/model/folders.h"
#include "core/model/tr.h"

#include <QSettings>

#include <algorithm>

namespace invar {
namespace {

constexpr int settingsVersion = 1;

QString settingsFile() {
    return folders::userSettings() + "/settings.ini";
}

} // namespace

Settings Settings::load() {
    const QSettings file(settingsFile(), QSettings::IniFormat);
    // A value with a comma that was typed without quotes comes as a list.
    const auto text = [&](const char* key) {
        return file.value(key).toStringList().join(',').trimmed();
    };
    const auto spoken = std::ranges::find_if(spokenLanguages, [&](const char* name) {
        return text("language").replace('-', '_').compare(name, Qt::CaseInsensitive) == 0;
    });
    const int codeSize = text("code_size").toInt();
    return {.language = spoken == spokenLanguages.end() ? QString() : *spoken,
            .appearance = enumNamed<Appearance>(text("appearance").toLower()),
            .codeSize = codeSize <= 0 ? 0 : std::clamp(codeSize, smallestCodeSize, largestCodeSize),
            .editor = text("editor"),
            .testTimeoutSeconds = std::max(0, text("test_timeout").toInt()),
            .offline = text("offline").toLower() == "true",
            .budgetMinutes = std::max(0, text("budget_minutes").toInt())};
}

void Settings::save() const {
    QSettings file(settingsFile(), QSettings::IniFormat);
    file.setValue("version", std::max(settingsVersion, file.value("version").toInt()));
    file.setValue("language", language);
    file.setValue("appearance", nameOf(appearance));
    file.setValue("code_size", codeSize);
    file.setValue("editor", editor);
    file.setValue("test_timeout", testTimeoutSeconds);
    file.setValue("offline", offline);
    file.setValue("budget_minutes", budgetMinutes);
    file.sync();
    if (file.status() == QSettings::AccessError) {
        throw Failure(
            {.stage = "settings",
             .cause = Tr::tr("%1 cannot be created.").arg(settingsFile()),
             .remedy = Tr::tr("Check the folder's permissions and the free disk space.")});
    }
}

} // namespace invar
