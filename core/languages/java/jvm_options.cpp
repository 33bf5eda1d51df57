#include "core/languages/java/jvm_options.h"

#include <QRegularExpression>

#include <algorithm>

namespace invar::java {
namespace {

constexpr qint64 defaultStackBytes = 1 << 20;
/// HotSpot refuses a larger one.
constexpr qint64 mostStackBytes = 1 << 30;
/// The frame of a small method is up to five and a half times as large when it is traced.
constexpr int stackGrowth = 6;

/// HotSpot then draws identity hashes from one global generator (0), or makes them all 1 (2).
QStringList perturbingOptions(languages::Perturbation perturbation) {
    if (perturbation == languages::Perturbation::None
        || perturbation == languages::Perturbation::Unobserved) {
        return {};
    }
    const bool isScrambled = perturbation == languages::Perturbation::Scrambled;
    return {"-XX:+UnlockExperimentalVMOptions", isScrambled ? "-XX:hashCode=0" : "-XX:hashCode=2"};
}

/// A suite is over before most of what the optimising compiler does has paid off, so it waits fifty
/// times as long. Copying the probe into each traced method would be most of the rest of its work.
QStringList compilerOptions(languages::Perturbation perturbation) {
    if (perturbation == languages::Perturbation::Unobserved) {
        return {};
    }
    QStringList options{"-XX:Tier4InvocationThreshold=250000",
                        "-XX:Tier4MinInvocationThreshold=30000", "-XX:Tier4CompileThreshold=750000",
                        "-XX:Tier4BackEdgeThreshold=2000000", "-XX:CompileCommand=quiet"};
    for (const char* method :
         {"record.CallStack::push", "record.Frame::pop", "record.Frame::record",
          "values.Snapshotter::push", "values.Snapshotter::reduce"}) {
        options.append(QString("-XX:CompileCommand=dontinline,invar.agent.") + method);
    }
    return options;
}

qint64 stackBytesIn(const QStringList& arguments) {
    static const QRegularExpression option(R"(^-Xss(\d{1,9})([kKmMgG]?)$)");
    const qsizetype last = arguments.lastIndexOf(option);
    if (last < 0) {
        return defaultStackBytes;
    }
    const QRegularExpressionMatch match = option.match(arguments[last]);
    const qsizetype unit = QStringList{"", "k", "m", "g"}.indexOf(match.captured(2).toLower());
    return match.captured(1).toLongLong() << (10 * unit);
}

} // namespace

QStringList testJvmOptions(languages::Perturbation perturbation) {
    // Without the last option, a hot exception loses its message at a time that varies.
    const QStringList general{"-XX:+IgnoreUnrecognizedVMOptions", "-XX:-UsePerfData",
                              "-XX:-OmitStackTraceInFastThrow"};
    return general + compilerOptions(perturbation) + perturbingOptions(perturbation);
}

QString largeStackOption(const QStringList& ownArguments) {
    const qint64 own = std::min(stackBytesIn(ownArguments), mostStackBytes);
    return "-Xss" + QString::number(std::min(own * stackGrowth, mostStackBytes));
}

} // namespace invar::java
