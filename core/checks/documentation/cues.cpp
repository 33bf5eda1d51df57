#include "core/checks/documentation/cues.h"

#include "core/learn/classifier.h"
#include "core/learn/models.h"

#include <QRegularExpression>

namespace invar::checks::documentation {
namespace {

using languages::Oddity;

constexpr qsizetype longestPhrase = 4;

/// In the same words for both languages.
QStringList wordsIn(QString text) {
    static const QRegularExpression word(R"([a-z]+|-?\d+|[<>]=?)");
    static const QHash<QString, QString> synonyms{
        {"none", "null"},    {"nulls", "null"},   {"0", "zero"},       {"should", "must"},
        {"shall", "must"},   {"never", "not"},    {"non", "not"},      {"raise", "throw"},
        {"raises", "throw"}, {"raised", "throw"}, {"throws", "throw"}, {"thrown", "throw"}};
    static const QRegularExpression cannot(R"(\b(can ?not|can't|may not|mustn't)\b)");
    text = text.toLower().replace(cannot, "must not").replace("nonnull", "not null");
    QStringList words;
    for (auto matches = word.globalMatch(text); matches.hasNext();) {
        const QString next = matches.next().captured();
        words.append(synonyms.value(next, next));
    }
    return words;
}

const QStringList& keywordsOf(Oddity oddity) {
    static const QStringList ofNumbers{"negative", "positive", "zero", "greater", "least", "range",
                                       "between",  "<",        ">",    ">=",      "<="};
    static const PerEnum<Oddity, QStringList> keywords{
        {QStringList{"null", "nullable"}, ofNumbers, ofNumbers, {"empty", "blank"}}};
    return keywords[oddity];
}

const QRegularExpression& failing() {
    static const QRegularExpression words(
        R"((?i)\b(exceptions?|errors?|throw[sn]?|raise[sd]?|fails?)\b)");
    return words;
}

/// Too few libraries word a range alike for its phrases to be learnt one by one.
bool rulesOut(const QString& text, Oddity oddity) {
    static const QString ofZero =
        R"((?<!not )(?<!be not )\bpositive|(greater than|>) zero(?! or)|(least|>=|from) 1\b|not (be )?zero)";
    static const PerEnum<Oddity, QRegularExpression> patterns{
        {QRegularExpression("not (be )?null|null not"),
         QRegularExpression(ofZero
                            + "|not (be )?negative|(least|>=|from|between) zero|zero (based|or)"),
         QRegularExpression(ofZero), QRegularExpression("not (be )?(null n?or )?(empty|blank)")}};
    const QString words = wordsIn(text).join(' ');
    static const QRegularExpression allowance(R"(\b(if|or negative|negative or)\b)");
    return words.contains(patterns[oddity]) && !words.contains(allowance);
}

bool speaksOf(const QString& text, Oddity oddity) {
    const QStringList words = wordsIn(text);
    return std::ranges::find_first_of(words, keywordsOf(oddity)) != words.end();
}

bool namesParameter(const QString& text, const QString& name) {
    static const QRegularExpression anyOfThem(
        R"((?i)\b(any|all|either|every|arguments?|parameters?|inputs?)\b)");
    return text.contains(QRegularExpression("(?i)\\b" + QRegularExpression::escape(name) + "\\b"))
           || text.contains(anyOfThem);
}

/// Each run of a few words that has a keyword.
QStringList phrasesIn(const QStringList& texts, Oddity oddity) {
    QStringList phrases;
    for (const QString& text : texts) {
        const QStringList words = wordsIn(text);
        for (qsizetype first = 0; first < words.size(); ++first) {
            for (qsizetype size = 2; size <= std::min(longestPhrase, words.size() - first);
                 ++size) {
                const QStringList phrase = words.mid(first, size);
                if (std::ranges::find_first_of(phrase, keywordsOf(oddity)) != phrase.end()) {
                    phrases.append(phrase.join(' '));
                }
            }
        }
    }
    return phrases;
}

/// Its own entry, or else the sentences that name it, as far as they speak of the oddity.
QStringList textsOnParameter(const Promise& promise, const QString& name, Oddity oddity) {
    for (const ParameterText& parameter : promise.parameters) {
        if (parameter.name == name && speaksOf(parameter.text, oddity)) {
            return {name + ": " + parameter.text};
        }
    }
    QStringList texts = promise.sentences;
    texts.removeIf([&](const QString& text) {
        return !speaksOf(text, oddity) || !namesParameter(text, name);
    });
    return texts;
}

QStringList sentencesOfClassOn(const Promise& promise, const QString& name) {
    QStringList sentences = promise.ofClass.sentences;
    sentences.removeIf([&](const QString& sentence) { return !namesParameter(sentence, name); });
    return sentences;
}

QList<Clause> clausesOn(const Promise& promise, const QString& name, Oddity oddity) {
    QList<Clause> clauses = promise.clauses;
    clauses.removeIf([&](const Clause& clause) {
        return !speaksOf(clause.text, oddity) || !namesParameter(clause.text, name);
    });
    return clauses;
}

QStringList cuesOfArgument(const Behaviour& behaviour, const Promise& promise,
                           const QString& name) {
    const Oddity oddity = behaviour.oddities[name];
    const QStringList texts = textsOnParameter(promise, name, oddity);
    QStringList cues{texts.isEmpty() ? "unspoken" : "spoken of", "as " + behaviour.exception()};
    cues += phrasesIn(texts, oddity);
    for (const Clause& clause : clausesOn(promise, name, oddity)) {
        cues.append(behaviour.lineage.contains(clause.exception) ? "its clause"
                                                                 : "another's clause");
    }
    const QStringList ofClass = sentencesOfClassOn(promise, name);
    // What is said of the parameter itself goes before what is said of all.
    for (const QString& phrase : texts.isEmpty() ? phrasesIn(ofClass, oddity) : QStringList()) {
        cues << "class: " + phrase << phrase;
    }
    for (QString& cue : cues) {
        cue.prepend(nameOf(oddity) + " | ");
    }
    const auto forbidsIt = [&](const QString& text) {
        return rulesOut(text, oddity) || text.contains(failing());
    };
    if (std::ranges::any_of(texts, forbidsIt)) {
        cues.append("ruled out");
    }
    return cues;
}

QStringList cuesOfException(const Behaviour& behaviour, const Promise& promise) {
    QStringList cues{behaviour.exception(),
                     promise.clauses.isEmpty() ? "lists none" : "lists some"};
    if (!promise.sentences.filter(failing()).isEmpty() && promise.clauses.isEmpty()) {
        cues.append("speaks of failing");
    }
    const QStringList ofClass = exceptionsNamedIn(promise.ofClass.sentences.join(' '));
    if (std::ranges::find_first_of(behaviour.lineage, ofClass) != behaviour.lineage.end()) {
        cues.append("class names it");
    }
    if (behaviour.oddities.isEmpty()) {
        cues.append("plain input as " + behaviour.exception());
    }
    return cues;
}

} // namespace

QStringList cuesOf(const Behaviour& behaviour, const Promise& promise) {
    QStringList cues = cuesOfException(behaviour, promise);
    for (const QString& name : behaviour.oddities.keys()) {
        cues += cuesOfArgument(behaviour, promise, name);
    }
    // The model is linear, and the same words mean the opposite for a call that returned.
    const QString ifThrown = ruleBrokenBy(behaviour, promise) ? "unlisted" : "listed";
    const QString ending = behaviour.threw() ? ifThrown : "returned";
    for (QString& cue : cues) {
        cue.prepend(ending + " | ");
    }
    return cues << ending;
}

double doubtOf(const Behaviour& behaviour, const Promise& promise) {
    static const learn::Classifier model =
        learn::Classifier::fromText(learn::shippedModel("documented-exceptions.tsv"));
    return model.probabilities(cuesOf(behaviour, promise))[contradicts];
}

bool breaksStatedLimit(const Behaviour& behaviour, const Promise& promise) {
    return std::ranges::any_of(behaviour.oddities.keys(), [&](const QString& name) {
        const Oddity oddity = behaviour.oddities[name];
        const QStringList own = textsOnParameter(promise, name, oddity);
        const QStringList texts = own.isEmpty() ? sentencesOfClassOn(promise, name) : own;
        const auto rulesItOut = [&](const QString& text) { return rulesOut(text, oddity); };
        return clausesOn(promise, name, oddity).isEmpty() && std::ranges::any_of(texts, rulesItOut);
    });
}

QString sentenceOn(const Behaviour& behaviour, const Promise& promise) {
    QStringList candidates;
    for (const auto& [name, oddity] : behaviour.oddities.asKeyValueRange()) {
        for (const Clause& clause : clausesOn(promise, name, oddity)) {
            candidates.append(clause.text);
        }
        candidates += textsOnParameter(promise, name, oddity);
    }
    for (const Clause& clause : promise.clauses) {
        candidates.append(clause.text);
    }
    for (const Oddity oddity : behaviour.oddities) {
        std::ranges::copy_if(promise.sentences, std::back_inserter(candidates),
                             [&](const QString& text) { return speaksOf(text, oddity); });
    }
    return (candidates + promise.sentences.filter(failing()) + promise.sentences).value(0);
}

} // namespace invar::checks::documentation
