#include "core/generate/kinds.h"

#include <QFile>
#include <QRegularExpression>

// Resources of a static library are linked only if named, and only outside any namespace.
static void linkModels() {
    Q_INIT_RESOURCE(models);
}

namespace invar::generate {
namespace {

QStringList wordsOf(const QString& name) {
    static const QRegularExpression gaps(R"([^A-Za-z]+|(?<=[a-z])(?=[A-Z]))");
    QStringList words = name.split(gaps, Qt::SkipEmptyParts);
    std::ranges::transform(words, words.begin(),
                           [](const QString& word) { return word.toLower(); });
    return words;
}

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

learn::Classifier shippedModel() {
    linkModels();
    QFile file(":/models/value-kinds.tsv");
    file.open(QIODevice::ReadOnly);
    return learn::Classifier::fromText(file.readAll());
}

} // namespace

const QStringList& allKinds() {
    static const QStringList kinds{"none",     "bool",     "int",      "float", "str",
                                   "bytes",    "list",     "tuple",    "dict",  "set",
                                   "iterator", "callable", "resource", "object"};
    return kinds;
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

QStringList textsNamed(const QString& name) {
    // No host has a name in the domain "invalid".
    static const QStringList addresses{"http://a.invalid/",
                                       "https://a.invalid/b/c.html?d=1&e=2#f",
                                       "http://user:secret@a.invalid:8080/b",
                                       "//a.invalid/b",
                                       "a.invalid/b",
                                       "/b/../c d",
                                       "HTTP://A.invalid/%7Eb"};
    static const QStringList hosts{"a.invalid", "b.a.invalid", "A.invalid:8080", "é.invalid",
                                   "http://a.invalid"};
    static const QStringList paths{"a.txt", "a/b.tar.gz", "a/", "./a", "a/../b", ".a"};
    static const QStringList encodings{"utf-8", "ascii", "latin-1", "utf-16"};
    static const QHash<QString, QStringList> texts{
        {"url", addresses},
        {"uri", addresses},
        {"proxy", addresses},
        {"host", hosts},
        {"hostname", hosts},
        {"domain", hosts},
        {"path", paths},
        {"filename", paths},
        {"encoding", encodings},
        {"charset", encodings},
        {"version", {"1", "1.0", "2.10.3", "1.0a1", "1.0.post1", "1.0+b"}},
        {"date", {"2020-02-29", "2020-02-29T13:05:00", "Sat, 29 Feb 2020 13:05:00 GMT"}},
        {"email", {"a@a.invalid", "a.b+c@a.invalid"}},
        {"method", {"GET", "POST", "HEAD", "get"}}};
    const QString word = wordsOf(name).value(wordsOf(name).size() - 1);
    return texts.value(word.endsWith('s') ? word.chopped(1) : word);
}

QMap<QString, double> predictKinds(const Slot& slot, const QString& owner) {
    static const learn::Classifier model = shippedModel();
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
