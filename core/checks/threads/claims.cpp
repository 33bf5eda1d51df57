#include "core/checks/threads/claims.h"

#include "core/checks/documentation/comment.h"

#include <QRegularExpression>

namespace invar::checks::threads {
namespace {

Claim::Kind kindOfSentence(const QString& sentence) {
    static const QString safe = R"((thread[- ]?safe\b|safe (for|to) [\w ]*(concurrent|threads)))";
    static const QString ofItself =
        R"((^\W*|^an? |\b(class|instances?|objects?|implementation|it|this|they|(?-i:[A-Z]\w+)) (is|are) ))";
    const auto pattern = [](const QString& text) {
        return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption);
    };
    static const QRegularExpression onThreads = pattern(R"(thread|synchroni[sz]|concurren)");
    static const QRegularExpression condition = pattern(
        R"(\b(if|unless|conditionally|provided|as long as|only|except|once|when|as thread)\b)");
    static const QRegularExpression denial =
        pattern(R"((\bnot|\bnon|n't|\bneither \w+ nor)[- ]?(guaranteed to be |designed to be )?()"
                + safe + "|synchroni[sz]ed)|thread[- ]?unsafe");
    static const QRegularExpression assertion =
        pattern(ofItself + R"(((?!not\b)(\w*[^\Ws]|always|stateless),? ){0,3}?)" + safe);
    static const QRegularExpression immutability =
        pattern(R"(\b(class|instances) (is|are) immutable\b)");
    if (sentence.contains(condition)) {
        return sentence.contains(onThreads) ? Claim::Kind::Qualified : Claim::Kind::Silent;
    }
    if (sentence.contains(denial)) {
        return Claim::Kind::Unsafe;
    }
    if (sentence.contains(assertion) || sentence.contains(immutability)) {
        return Claim::Kind::Safe;
    }
    return sentence.contains(onThreads) ? Claim::Kind::Qualified : Claim::Kind::Silent;
}

} // namespace

Claim Claim::of(const languages::TypeOutline& type) {
    static const QHash<QString, Kind> annotations{{"ThreadSafe", Kind::Safe},
                                                  {"Immutable", Kind::Safe},
                                                  {"NotThreadSafe", Kind::Unsafe},
                                                  {"Contract", Kind::Qualified}};
    for (const QString& name : type.annotations) {
        if (annotations.contains(name)) {
            return {annotations[name], '@' + name};
        }
    }
    Claim strongest;
    for (const QString& sentence : documentation::Comment::parse(type.documentation).sentences) {
        const Kind kind = kindOfSentence(sentence);
        if (strongest.kind >= Kind::Safe && kind >= Kind::Safe && kind != strongest.kind) {
            // It speaks of this class and of another, and which is which is not known.
            return {Kind::Qualified, sentence};
        }
        strongest = kind > strongest.kind ? Claim{kind, sentence} : strongest;
    }
    return strongest;
}

} // namespace invar::checks::threads
