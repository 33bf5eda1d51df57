#include "app/option_values.h"

#include "core/model/failure.h"
#include "core/model/tr.h"

#include <QRegularExpression>

#include <cmath>

namespace invar::app {

[[noreturn]] void failUsage(const QString& cause) {
    throw Failure({.stage = "usage", .cause = cause, .remedy = Tr::tr("See “invar --help”.")});
}

int positiveNumber(const QCommandLineParser& parser, const QString& option, int fallback) {
    if (!parser.isSet(option)) {
        return fallback;
    }
    const int number = parser.value(option).toInt();
    if (number <= 0) {
        failUsage(Tr::tr("--%1 takes a whole number above zero, and not “%2”.")
                      .arg(option, parser.value(option)));
    }
    return number;
}

std::chrono::seconds durationOf(const QCommandLineParser& parser, const QString& option) {
    const QString text = parser.value(option);
    static const QRegularExpression duration(
        R"(^(?:(\d{1,3})h)?(?:(\d{1,5})m(?:in)?)?(?:(\d{1,6})s)?$)");
    const QRegularExpressionMatch match = duration.match(text.toLower().remove(' '));
    const auto time = std::chrono::hours(match.captured(1).toInt())
                      + std::chrono::minutes(match.captured(2).toInt())
                      + std::chrono::seconds(match.captured(3).toInt());
    if (time.count() == 0) {
        failUsage(
            Tr::tr("--%1 takes a time such as 90s, 5m or 1h30m, and not “%2”.").arg(option, text));
    }
    return time;
}

std::chrono::milliseconds fineDurationOf(const QCommandLineParser& parser, const QString& option) {
    static const QRegularExpression fine(R"(^(\d{1,6}(?:\.\d{1,3})?) ?(m?)s$)");
    constexpr double perSecond = 1000;
    const QRegularExpressionMatch match = fine.match(parser.value(option));
    const double count =
        match.captured(1).toDouble() * (match.captured(2).isEmpty() ? perSecond : 1);
    return count >= 1 ? std::chrono::milliseconds(std::llround(count)) : durationOf(parser, option);
}

} // namespace invar::app
