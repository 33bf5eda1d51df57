#include "core/review/notes/note_json.h"

#include "core/model/json.h"
#include "core/review/report_json.h"

namespace invar::review {
namespace {

QJsonObject anchorToJson(const Anchor& anchor) {
    return {
        {"kind", nameOf(anchor.kind)},   {"title", anchor.title},
        {"file", anchor.file},           {"side", nameOf(anchor.side)},
        {"line", anchor.line},           {"context", QJsonArray::fromStringList(anchor.context)},
        {"method", anchor.method},       {"mode", nameOf(anchor.mode)},
        {"invariant", anchor.invariant}, {"point", nameOf(anchor.point)},
        {"rule", anchor.rule},           {"test", anchor.test}};
}

Anchor anchorFromJson(const QJsonValue& json) {
    return {.kind = enumNamed<AnchorKind>(json["kind"].toString()),
            .title = json["title"].toString(),
            .file = json["file"].toString(),
            .side = enumNamed<Side>(json["side"].toString()),
            .line = json["line"].toInt(),
            .context = json::strings(json["context"]),
            .method = json["method"].toString(),
            .mode = enumNamed<Mode>(json["mode"].toString()),
            .invariant = json["invariant"].toString(),
            .point = enumNamed<PointKind>(json["point"].toString()),
            .rule = json["rule"].toString(),
            .test = json["test"].toString()};
}

} // namespace

QJsonObject noteToJson(const Note& note) {
    const Attachment& attachment = note.attachment;
    return {
        {"id", note.id},
        {"anchor", anchorToJson(note.anchor)},
        {"text", note.text},
        {"blocking", note.isBlocking},
        {"claim", attachment.claim},
        {"hypothesis", attachment.hypothesis},
        {"at_entry", attachment.isAtEntry},
        {"witness", attachment.witness ? QJsonValue(toJson(*attachment.witness)) : QJsonValue()},
        {"hypothesis_method", attachment.method},
        {"resolved", note.isResolved},
        {"decision", nameOf(note.decision)},
        {"written_in", note.writtenIn},
        {"commit_subject", note.commitSubject},
        {"created", note.created.toUTC().toString(Qt::ISODateWithMs)}};
}

Note noteFromJson(const QJsonObject& json) {
    Note note{.id = json["id"].toString(),
              .anchor = anchorFromJson(json["anchor"]),
              .text = json["text"].toString(),
              .isBlocking = json["blocking"].toBool(),
              .attachment = {json["claim"].toString(),
                             json["hypothesis"].toString(),
                             json["at_entry"].toBool(),
                             {},
                             json["hypothesis_method"].toString()},
              .created = QDateTime::fromString(json["created"].toString(), Qt::ISODateWithMs),
              .isResolved = json["resolved"].toBool(),
              .decision = enumNamed<Decision>(json["decision"].toString()),
              .writtenIn = json["written_in"].toString(),
              .commitSubject = json["commit_subject"].toString()};
    if (json["witness"].isObject()) {
        note.attachment.witness = witnessFromJson(json["witness"].toObject());
    }
    return note;
}

} // namespace invar::review
