#include "tests/support/python.h"

#include "core/model/failure.h"

#include <QRegularExpression>
#include <QTest>

namespace invar::testing {

Files pythonProject(const QString& tool, const QString& more) {
    if (testTool(tool).isEmpty()) {
        throw Failure({.cause = "Run packaging/quickstart test, which installs " + tool});
    }
    return {{".invar.toml", QString("[python]\ninterpreter = '%1'\n%2").arg(testTool(tool), more)}};
}

void addPythonRows() {
    QTest::addColumn<QString>("python");
    QTest::newRow("python") << "python";
    for (const char* tool : {"python3.9", "python3.13"}) {
        if (!testTool(tool).isEmpty()) {
            QTest::newRow(tool) << tool;
        }
    }
}

Files module(const QString& path, const QString& text) {
    static const QRegularExpression firstIndent(R"(\A\n *)");
    const QString indent = firstIndent.match(text).captured();
    const QString plain = indent.isEmpty() ? text : QString(text).replace(indent, "\n");
    return {{path, plain.trimmed() + '\n'}};
}

Report pythonReviewOf(const Files& before, const Files& after, const QString& tool) {
    const Project project;
    project.commit(pythonProject(tool) + before);
    project.commit(after);
    return project.review();
}

QString messagesOf(const Report& report, Rule rule) {
    QStringList messages;
    for (const Finding& finding : report.findings) {
        if (finding.rule == rule) {
            messages.append(finding.message);
        }
    }
    return messages.join('\n');
}

} // namespace invar::testing
