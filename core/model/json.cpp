#include "core/model/json.h"

namespace invar::json {

QStringList strings(const QJsonValue& array) {
    QStringList result;
    for (const auto& item : array.toArray()) {
        result.append(item.toString());
    }
    return result;
}

QList<int> integers(const QJsonValue& array) {
    QList<int> result;
    for (const auto& item : array.toArray()) {
        result.append(item.toInt());
    }
    return result;
}

} // namespace invar::json
