#include "core/git/repository.h"
#include "core/review/exports/export.h"
#include "core/review/notes/lineage.h"
#include "core/run/process.h"

#include <QRegularExpression>
#include <QUrl>

namespace invar::review {
namespace {

constexpr int gerritSshPort = 29418;

/// The pull request is found by its commit, since the branch may not be checked out.
QString gitHubCommand(const QString& head, const QString& file) {
    const QString number = run::shellLine(
        {"gh", "pr", "list", "--search", head, "--json", "number", "--jq", ".[0].number"});
    return "gh api --method POST \"repos/{owner}/{repo}/pulls/$(" + number + ")/reviews\" "
           + run::shellLine({"--input", file});
}

QString gerritOverHttp(QUrl server, const Commit& head, const QString& file) {
    const QString changeId = Lineage::of(head).changeId;
    const QString path = server.path();
    // What comes before `/a/` is where the server has its pages.
    const QString root = path.contains("/a/") ? path.left(path.indexOf("/a/")) : QString();
    server.setUserInfo({});
    server.setPath(root + "/a/changes/" + (changeId.isEmpty() ? head.id : changeId) + "/revisions/"
                   + head.id + "/review");
    return run::shellLine({"curl", "--fail-with-body", "--netrc", "--header",
                           "Content-Type: application/json", "--data-binary", '@' + file,
                           server.toString(QUrl::FullyEncoded)});
}

QString gerritCommand(const Commit& head, const QString& file, const QString& remoteUrl) {
    const QUrl server(remoteUrl);
    if (server.scheme().startsWith("http")) {
        return gerritOverHttp(server, head, file);
    }
    const bool isKnown = server.scheme() == "ssh";
    const QString user = server.userName().isEmpty() ? QString() : server.userName() + '@';
    return run::shellLine({"ssh", "-p",
                           QString::number(isKnown ? server.port(gerritSshPort) : gerritSshPort),
                           "--", isKnown ? user + server.host() : "GERRIT_HOST", "gerrit", "review",
                           "--json", head.id})
           + " < " + run::shellLine({file});
}

} // namespace

QString postingCommand(const Report& report, ExportFormat format, const QString& file,
                       const QString& remoteUrl) {
    static const QRegularExpression commitId(R"(\A[0-9a-f]+\z)");
    const Commit& head = report.sides[Side::New];
    // A saved review may hold any text as an id, and ssh hands its words to another shell.
    if (report.isWorkTree || !head.id.contains(commitId)) {
        return {};
    }
    if (format == ExportFormat::GitHub) {
        return gitHubCommand(head.id, file);
    }
    return format == ExportFormat::Gerrit ? gerritCommand(head, file, remoteUrl) : QString();
}

QString originUrlOf(const QString& folder) {
    try {
        return git::Repository(folder).originUrl();
    } catch (const Failure&) {
        // A saved review is exported anywhere.
        return {};
    }
}

} // namespace invar::review
