#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

#include <type_traits>

namespace invar::json {

QStringList strings(const QJsonValue& array);
QList<int> integers(const QJsonValue& array);

template <typename List, typename Convert>
QJsonArray toArray(const List& items, Convert convert) {
    QJsonArray array;
    for (const auto& item : items) {
        array.append(convert(item));
    }
    return array;
}

template <typename Convert>
auto fromArray(const QJsonValue& array, Convert convert) {
    QList<std::invoke_result_t<Convert, QJsonObject>> items;
    for (const auto& item : array.toArray()) {
        items.append(convert(item.toObject()));
    }
    return items;
}

} // namespace invar::json
