#include "core/generate/kinds.h"

#include "core/generate/formats.h"
#include "core/learn/models.h"

namespace invar::generate {
namespace {

QString roleOf(const QString& name) {
    static const QHash<QChar, QString> roles{
        {'.', "field"}, {'(', "result"}, {'[', "element"}, {'{', "key"}};
    return roles.value(name.isEmpty() ? QChar() : name.front(), "parameter");
}

QStringList featuresOfWords(const QStringList& words, const QString& prefix) {
    if (words.isEmpty()) {
        return {};
    }
    QStringList features{prefix + "first:" + words.first(), prefix + "last:" + words.last()};
    for (const QString& word : words) {
        features.append(prefix + "word:" + word);
    }
    features << prefix + "end:" + words.last().right(1) << prefix + "end:" + words.last().right(2);
    return features;
}

} // namespace

const QStringList& allKinds() {
    static const QStringList kinds{"none",     "bool",     "int",      "float", "str",
                                   "bytes",    "list",     "tuple",    "dict",  "set",
                                   "iterator", "callable", "resource", "object"};
    return kinds;
}

const QMap<QString, Term::Kind>& scalarKinds() {
    using Kind = Term::Kind;
    static const QMap<QString, Kind> kinds{{"bool", Kind::Boolean},
                                           {"int", Kind::Integer},
                                           {"float", Kind::Real},
                                           {"str", Kind::Text},
                                           {"bytes", Kind::Bytes}};
    return kinds;
}

QString kindOf(const Term& term) {
    switch (term.kind) {
    case Term::Kind::Null:
        return "none";
    case Term::Kind::Sequence:
        return term.type;
    case Term::Kind::Map:
        return "dict";
    default:
        return scalarKinds().key(term.kind);
    }
}

bool isMeantForIterators(const Slot& slot, const QString& owner) {
    static const QStringList uses{"arg:iter:0", "arg:list:0", "arg:tuple:0"};
    return (slot.name == "[]" ? owner.endsWith("iterables") : slot.name.contains("iter"))
           || std::ranges::find_first_of(slot.uses, uses) != slot.uses.end();
}

QStringList featuresOf(const Slot& slot, const QString& owner) {
    const QString role = roleOf(slot.name);
    const QStringList words = wordsOf(slot.name);
    QStringList features{"role:" + role, "possible:" + slot.possible.join(',')};
    // What a call gives is named by the function, and an element by what holds it.
    const QString prefix = role == "result" ? QString() : role + ':';
    features +=
        words.isEmpty() ? featuresOfWords(wordsOf(owner), prefix) : featuresOfWords(words, {});
    for (const QString& use : slot.uses) {
        // Under another name, in a function that it is passed to.
        const bool isAName = use.startsWith("as:") || use.startsWith("keyword:");
        features += isAName ? featuresOfWords(wordsOf(use.section(':', 1)), {}).mid(0, 2)
                            : QStringList{use};
    }
    for (const QString& kind : slot.possible) {
        features.append("allows:" + kind);
    }
    for (const QString& kind : slot.tested) {
        features.append("tested:" + kind);
    }
    return features;
}

QMap<QString, double> predictKinds(const Slot& slot, const QString& owner) {
    static const learn::Classifier model =
        learn::Classifier::fromText(learn::shippedModel("value-kinds.tsv"));
    return predictKinds(slot, owner, model);
}

QMap<QString, double> predictKinds(const Slot& slot, const QString& owner,
                                   const learn::Classifier& model) {
    QMap<QString, double> chances = model.probabilities(featuresOf(slot, owner));
    chances.removeIf([&](const auto& entry) {
        return !slot.possible.contains(entry.key()) && !slot.tested.contains(entry.key());
    });
    return chances;
}

} // namespace invar::generate
