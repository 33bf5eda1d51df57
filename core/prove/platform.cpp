#include "core/prove/platform.h"

#include <QRegularExpression>

namespace invar::prove {
namespace {

/// Each pattern is for `owner.name(descriptor)result`, and the first that matches decides. In a
/// pattern, `~` stands for a parameter that can run no code: a primitive or a string.
const QList<std::pair<QRegularExpression, Intrinsic>>& knownMethods() {
    static const auto table = [] {
        const QList<std::pair<QString, Intrinsic>> rows{
            {R"(java.lang.Math.abs\([IJ]\))", Intrinsic::Absolute},
            {R"(java.lang.Math.min\((II|JJ)\))", Intrinsic::Minimum},
            {R"(java.lang.Math.max\((II|JJ)\))", Intrinsic::Maximum},
            {R"(java.lang.(Integer|Long).compare\()", Intrinsic::Compare},
            {R"(java.util.Objects.requireNonNull\(Ljava/lang/Object;~?\))",
             Intrinsic::RequireNonNull},
            {R"(java.util.Arrays.copyOf\([^)]*I\)|\[.*\.clone\()", Intrinsic::Copy},
            {R"(java.util.Arrays.fill\()", Intrinsic::Fill},
            {R"(java.lang.System.arraycopy\()", Intrinsic::ArrayCopy},
            {R"(java.lang.Object.(<init>|getClass)\()", Intrinsic::Total},
            {R"(java.lang.StringBuilder.(<init>\(\)|append\(~\)|toString\())", Intrinsic::Total},
            {R"(java.lang.invoke.StringConcatFactory.\w+\(~*\))", Intrinsic::Total},
            {R"(java.lang.invoke.LambdaMetafactory\.)", Intrinsic::Total},
            {R"(java.lang.\w+.valueOf\([ZBCSIJFD]\))", Intrinsic::Total},
            {R"(java.util.Arrays.(toString|hashCode|equals)\((\[[ZBCSIJFD])+\))",
             Intrinsic::Partial},
            {R"(java.lang.(String|StringBuilder|Math|Integer|Long|Short|Byte|Character|Boolean)"
             R"(|Double|Float)\.[\w<>]+\(~*\))",
             Intrinsic::Partial}};
        QList<std::pair<QRegularExpression, Intrinsic>> compiled;
        for (auto [pattern, intrinsic] : rows) {
            pattern.replace('~', "([ZBCSIJFD]|Ljava/lang/String;)");
            compiled.append({QRegularExpression("^(" + pattern + ')'), intrinsic});
        }
        return compiled;
    }();
    return table;
}

/// Such a constructor calls fillInStackTrace, and one that is given only a cause its toString.
bool makesPlainException(const java::Instruction& call, const java::Bytecode& bytecode) {
    static const QRegularExpression plain(
        R"(^\((I|Ljava/lang/String;(Ljava/lang/Throwable;)?)?\))");
    const auto fillsItsOwnTrace = [](const auto& entry) {
        return std::ranges::count(entry.second.routines, "fillInStackTrace", &java::Routine::name)
               > 0;
    };
    return call.name == "<init>" && call.owner.startsWith("java.")
           && call.descriptor.contains(plain)
           && bytecode.isA(call.owner, "java.lang.Throwable").value_or(false)
           && std::ranges::none_of(bytecode.classes(), fillsItsOwnTrace);
}

} // namespace

Intrinsic intrinsicOf(const java::Instruction& call, const java::Bytecode& bytecode) {
    const QString signature = call.owner + '.' + call.name + call.descriptor;
    for (const auto& [pattern, intrinsic] : knownMethods()) {
        if (signature.contains(pattern)) {
            return intrinsic;
        }
    }
    return makesPlainException(call, bytecode) ? Intrinsic::Total : Intrinsic::None;
}

} // namespace invar::prove
