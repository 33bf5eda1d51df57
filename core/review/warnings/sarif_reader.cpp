#include "core/review/warnings/sarif_reader.h"

#include "core/model/text_encoding.h"
#include "core/model/tr.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUrl>

namespace invar::review {
namespace {

[[noreturn]] void failOnSarif(const QString& fileName, const QString& flaw) {
    throw Failure(
        {.stage = "analyser",
         .cause = Tr::tr("%1 is not valid SARIF: %2").arg(fileName, flaw),
         .remedy = Tr::tr("Have the analyser write SARIF 2.1, and nothing else, there.")});
}

/// Braces hold the number of an argument, and doubled ones stand for themselves.
QString withArguments(const QString& text, const QJsonArray& arguments) {
    static const QRegularExpression placeholder(R"(\{\{|\}\}|\{(\d+)\})");
    QString result;
    qsizetype copied = 0;
    for (auto matches = placeholder.globalMatch(text); matches.hasNext() && !arguments.isEmpty();) {
        const QRegularExpressionMatch match = matches.next();
        result += text.mid(copied, match.capturedStart() - copied);
        result += match.hasCaptured(1) ? arguments.at(match.captured(1).toInt()).toString()
                                       : match.captured().left(1);
        copied = match.capturedEnd();
    }
    return result + text.mid(copied);
}

bool counts(const QJsonValue& result) {
    const auto suppresses = [](const QJsonValue& each) {
        return each["status"].toString("accepted") == "accepted";
    };
    const QJsonArray suppressions = result["suppressions"].toArray();
    return !QStringList{"pass", "notApplicable", "informational"}.contains(
               result["kind"].toString())
           && result["baselineState"] != "absent" && std::ranges::none_of(suppressions, suppresses);
}

class RunReader {
public:
    RunReader(QJsonValue run, const AnalysedTree& tree) : m_run(std::move(run)), m_tree(tree) {
        for (const QString& file : tree.files) {
            m_filesByName.insert(file.section('/', -1), file);
        }
    }

    std::optional<Warning> read(const QJsonValue& result) const {
        const QJsonValue rule = ruleOf(result);
        const QJsonValue place = result["locations"][0]["physicalLocation"];
        const QString path = pathOf(place["artifactLocation"]);
        const QString file = fileAt(path);
        if (!counts(result) || (file.isEmpty() && !path.isEmpty())) {
            return std::nullopt;
        }
        const QJsonValue message = result["message"];
        const QString text = rule["messageStrings"][message["id"].toString()]["text"].toString(
            message["text"].toString());
        return Warning{
            .rule = result["ruleId"].toString(result["rule"]["id"].toString(rule["id"].toString())),
            .message = withArguments(text, message["arguments"].toArray()).simplified(),
            .file = file,
            .line = std::max(0, place["region"]["startLine"].toInt())};
    }

private:
    QJsonValue ruleOf(const QJsonValue& result) const {
        const QJsonArray rules = m_run["tool"]["driver"]["rules"].toArray();
        const auto named = std::ranges::find_if(
            rules, [&](const QJsonValue& rule) { return rule["id"] == result["ruleId"]; });
        return named != rules.end()
                   ? QJsonValue(*named)
                   : rules.at(result["ruleIndex"].toInt(result["rule"]["index"].toInt(-1)));
    }

    QString pathOf(QJsonValue location) const {
        if (!location["uri"].isString() && location["index"].isDouble()) {
            location = m_run["artifacts"][location["index"].toInt()]["location"];
        }
        const QString base =
            m_run["originalUriBaseIds"][location["uriBaseId"].toString()]["uri"].toString();
        const auto decoded = [](QString uri) {
            static const QRegularExpression scheme("^file:(//[^/]*)?");
            return QUrl::fromPercentEncoding(uri.remove(scheme).toUtf8()).replace('\\', '/');
        };
        const QString path = decoded(location["uri"].toString());
        return path.isEmpty() || path.startsWith('/') || base.isEmpty()
                   ? path
                   : decoded(base) + '/' + path;
    }

    /// Empty if the commit has no such file.
    QString fileAt(const QString& path) const {
        const QString clean = QDir::cleanPath(path);
        QString relative =
            clean.startsWith('/') ? QDir(m_tree.root).relativeFilePath(clean) : clean;
        QStringList candidates = m_filesByName.values(relative.section('/', -1));
        if (candidates.contains(relative)) {
            return relative;
        }
        // An analyser in a container sees the repository at another place.
        const bool isOutside = relative.startsWith("../");
        candidates.removeIf([&](const QString& file) {
            return isOutside ? !clean.endsWith('/' + file) : !file.endsWith('/' + relative);
        });
        return candidates.isEmpty()
                   ? QString()
                   : std::ranges::max(candidates, {}, [&](const QString& file) {
                         return std::pair(isOutside ? file.size() : -file.size(), file);
                     });
    }

    QJsonValue m_run;
    const AnalysedTree& m_tree;
    QMultiHash<QString, QString> m_filesByName;
};

QJsonArray runsIn(const QByteArray& content, const QString& fileName) {
    const QByteArray text = decodeText(content).toUtf8();
    QJsonParseError error;
    const QJsonDocument log = QJsonDocument::fromJson(text, &error);
    if (text.trimmed().isEmpty()) {
        failOnSarif(fileName, Tr::tr("it is empty."));
    }
    if (log.isNull()) {
        failOnSarif(fileName, Tr::tr("%1 in line %2.")
                                  .arg(error.errorString())
                                  .arg(text.left(error.offset).count('\n') + 1));
    }
    if (!log["runs"].isArray() || !log["version"].toString("2").startsWith('2')) {
        failOnSarif(fileName, Tr::tr("it has no list of “runs” of version 2."));
    }
    return log["runs"].toArray();
}

} // namespace

QList<Warning> readSarif(const QByteArray& content, const QString& fileName,
                         const AnalysedTree& tree) {
    QList<Warning> warnings;
    for (const auto& item : runsIn(content, fileName)) {
        const QJsonValue run = item;
        // By the standard, a run that found nothing has an empty list, and one that failed has
        // none.
        if (!run["results"].isArray()) {
            failOnSarif(fileName, Tr::tr("a run has no list of “results”."));
        }
        if (run["invocations"][0]["executionSuccessful"] == false
            && run["results"].toArray().isEmpty()) {
            throw Failure({.stage = "analyser",
                           .cause = Tr::tr("%1 says that the analyser failed.").arg(fileName),
                           .remedy = Tr::tr("Run it in a fresh clone to see why.")});
        }
        const RunReader reader(run, tree);
        for (const auto& result : run["results"].toArray()) {
            if (!result.toObject().contains("message")) {
                failOnSarif(fileName, Tr::tr("a result has no “message”."));
            }
            if (const std::optional<Warning> warning = reader.read(result)) {
                warnings.append(*warning);
            }
        }
    }
    return warnings;
}

} // namespace invar::review
