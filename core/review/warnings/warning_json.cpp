#include "core/review/warnings/warning_json.h"

#include "core/model/json.h"
#include "core/review/report_json.h"

namespace invar::review {
namespace {

QJsonObject warningToJson(const Warning& warning) {
    const auto textOrNull = [](const QString& text) {
        return text.isEmpty() ? QJsonValue() : text;
    };
    return {{"analyser", warning.analyser},
            {"rule", warning.rule},
            {"message", warning.message},
            {"file", textOrNull(warning.file)},
            {"line", warning.line == 0 ? QJsonValue() : warning.line},
            {"method", textOrNull(warning.method)}};
}

Warning warningFromJson(const QJsonObject& json) {
    return {json["analyser"].toString(), json["rule"].toString(), json["message"].toString(),
            json["file"].toString(),     json["line"].toInt(),    json["method"].toString()};
}

} // namespace

QJsonObject toJson(const WarningChanges& changes) {
    return {{"analysers", QJsonArray::fromStringList(changes.analysers)},
            {"introduced", json::toArray(changes.introduced, warningToJson)},
            {"fixed", json::toArray(changes.fixed, warningToJson)},
            {"kept", changes.kept},
            {"kept_in_changed_files", changes.keptInChangedFiles},
            {"errors", json::toArray(changes.failures, problemToJson)}};
}

WarningChanges warningsFromJson(const QJsonObject& json) {
    return {json::strings(json["analysers"]),
            json::fromArray(json["introduced"], warningFromJson),
            json::fromArray(json["fixed"], warningFromJson),
            json["kept"].toInt(),
            json["kept_in_changed_files"].toInt(),
            json::fromArray(json["errors"], problemFromJson)};
}

} // namespace invar::review
