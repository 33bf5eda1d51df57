#include "core/generate/examples.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace invar::generate {
namespace {

using compare::MethodId;

constexpr qsizetype mostExamples = 5;
constexpr qsizetype mostConfirmed = 12;
/// A coin falls one way on the old side and the other on the new, in all these runs and in the one
/// before them, once in 8,192 times.
constexpr qsizetype confirmingRuns = 6;

QString digitsOf(const QList<int>& numbers) {
    QStringList texts;
    for (const int number : numbers) {
        texts.append(QString::number(number));
    }
    return texts.join(',');
}

bool hasExtremeValue(const Suspect& suspect) {
    return anyTerm(suspect.trial, isExtreme);
}

/// What a reader would call the same difference has the same character.
QString characterOf(const Suspect& suspect) {
    QStringList words{QString::number(suspect.distance)};
    anyTerm(suspect.trial, [&](const Term& term) {
        words += isExtreme(term) ? QStringList{nameOf(term.kind)} : QStringList();
        return false;
    });
    words.removeDuplicates();
    for (const Side side : allSides) {
        const StepResult& step = suspect.observations[side].steps[suspect.difference.step];
        words << nameOf(step.ending)
              << (step.value == "true" || step.value == "false" ? step.value : "");
    }
    return words.join(' ');
}

QStringList typesIn(const Trial& trial) {
    std::set<QString> types;
    anyTerm(trial, [&](const Term& term) {
        const bool counts = term.kind != Term::Kind::Call && term.kind != Term::Kind::Variable;
        types.insert(counts ? nameOf(term.kind) + term.type
                                  + (term.basis == Term::Basis::Doubtful ? "?" : "")
                            : "");
        return false;
    });
    return {types.begin(), types.end()};
}

QString keyOf(const Suspect& suspect) {
    return QStringList{QString::number(suspect.cause),
                       suspect.difference.isVisible ? "visible" : "",
                       characterOf(suspect),
                       suspect.trial.steps.last().text,
                       typesIn(suspect.trial).join(','),
                       digitsOf(suspect.observations[Side::Old].lines),
                       digitsOf(suspect.observations[Side::New].lines)}
        .join(' ');
}

bool isMisuse(const Suspect& suspect) {
    return std::ranges::count(suspect.difference.endings.values, Ending::Misused) > 0;
}

/// Less is clearer.
auto obscurityOf(const Suspect& suspect) {
    const bool slipped = std::ranges::count(suspect.difference.endings.values, Ending::Slipped) > 0;
    return std::tuple(hasBasis(suspect.trial, Term::Basis::Doubtful), hasExtremeValue(suspect),
                      !suspect.difference.isVisible, isMisuse(suspect),
                      hasBasis(suspect.trial, Term::Basis::Guessed), slipped,
                      sizeOf(suspect.trial));
}

/// The clearest, then one that needs an extreme value, then the farthest: those two surprise most.
QList<Suspect> mostTelling(QList<Suspect> suspects) {
    std::ranges::stable_sort(suspects, {}, obscurityOf);
    QMap<QString, int> seen;
    const bool showsStates = !suspects.first().difference.isVisible;
    QList<Suspect> telling;
    for (const Suspect& suspect : suspects) {
        // The second of a character steps in if the first is not confirmed.
        const bool isAsSound = (suspect.difference.isVisible || showsStates)
                               && (!isMisuse(suspect) || isMisuse(suspects.first()));
        if (isAsSound && ++seen[characterOf(suspect)] <= 2) {
            telling.append(suspect);
        }
    }
    std::ranges::stable_sort(
        telling.begin() + 1, telling.end(), std::greater(),
        [](const Suspect& each) { return std::pair(hasExtremeValue(each), each.distance); });
    return telling.mid(0, mostConfirmed);
}

/// What an invented object keeps to itself afterwards says nothing of a real one.
bool isInventedSecret(const Trial& trial, const Fact& fact) {
    static const QRegularExpression hidden(R"([.']_|^vars\()");
    const auto isInvented = [](const Term& term) {
        return term.kind == Term::Kind::Object && term.basis != Term::Basis::Known;
    };
    return fact.aspect == Fact::Aspect::State && fact.label.contains(hidden)
           && !fact.label.contains("result") && anyTerm(trial, isInvented);
}

bool repeatsIn(const StepResult& step, const Observation& again, const Suspect& suspect) {
    if (again.steps.size() != suspect.trial.steps.size()
        || again.steps.last().ending != step.ending) {
        return false;
    }
    const StepResult& other = again.steps.last();
    return suspect.fact < 0 ? other.value == step.value
                            : other.facts.value(suspect.fact) == step.facts.value(suspect.fact);
}

} // namespace

Suspects::Suspects(const Setting& setting, const Subject& subject, const Judge& judge)
    : m_setting(setting), m_subject(subject), m_judge(judge) {}

bool Suspects::consider(const Trial& trial, const Observations& observations) {
    const std::optional<Suspect> suspect = suspectIn(trial, observations);
    if (!suspect) {
        return false;
    }
    const auto [known, isNew] = m_smallest.try_emplace(keyOf(*suspect), *suspect);
    if (sizeOf(suspect->trial) < sizeOf(known->second.trial)) {
        known->second = *suspect;
    }
    return isNew;
}

bool Suspects::hasSound() const {
    return std::ranges::any_of(m_smallest, [&](const auto& entry) {
        const Suspect& suspect = entry.second;
        return suspect.difference.isVisible
               && m_judge.accepts(suspect.trial, suspect.difference, suspect.observations);
    });
}

std::map<MethodId, QList<Suspect>> Suspects::examine(Bench& bench, Shrinker& shrinker,
                                                     const run::Job& job) {
    std::map<MethodId, QList<Suspect>> byCause;
    for (const Suspect& suspect : inOrderOfPromise()) {
        if (shrinker.isExhausted() && (byCause.contains(suspect.cause) || m_sawNoise)) {
            continue;
        }
        if (const std::optional<Suspect> small = shrunk(suspect, bench, shrinker)) {
            byCause[small->cause].append(*small);
        }
    }
    if (byCause.empty()) {
        return {};
    }
    Bench scrambled(m_setting, m_subject, languages::Perturbation::Scrambled, job);
    scrambled.open(false);
    std::map<MethodId, QList<Suspect>> examples;
    for (const auto& [cause, suspects] : byCause) {
        QStringList shown;
        for (Suspect suspect : mostTelling(suspects)) {
            if (shown.size() < mostExamples && !shown.contains(characterOf(suspect))
                && confirm(suspect, bench, scrambled)) {
                shown.append(characterOf(suspect));
                examples[cause].append(suspect);
            }
        }
    }
    return examples;
}

std::optional<Suspect> Suspects::suspectIn(const Trial& trial,
                                           const Observations& observations) const {
    const std::optional<Difference> difference = m_judge.differenceIn(observations);
    if (!difference) {
        return std::nullopt;
    }
    Suspect suspect{trial, *difference, trace::noMethod, observations};
    suspect.trial.steps.resize(difference->step + 1);
    for (Observation& observation : suspect.observations.values) {
        observation.steps.resize(difference->step + 1);
    }
    suspect.cause = causeOf(suspect.observations);
    const bool isEditItself = m_setting.methods.dialect().isDynamic;
    const bool ranEdit = observations[Side::New].steps[difference->step].line != 0;
    suspect.distance =
        isEditItself ? 0
                     : m_subject.entries.value(suspect.trial.steps.last().text, ranEdit ? 0 : 1);
    return suspect.cause == trace::noMethod ? std::nullopt : std::optional(suspect);
}

/// The edit that ran last before the two sides first parted. Without any, another class's did.
MethodId Suspects::causeOf(const Observations& observations) const {
    MethodId cause = trace::noMethod;
    for (qsizetype index = 0; index < observations[Side::Old].steps.size(); ++index) {
        for (const Side side : allSides) {
            const MethodId method =
                m_subject.methodAt(m_setting, side, observations[side].steps[index].line);
            cause = method == trace::noMethod ? cause : method;
        }
        if (cause != trace::noMethod
            && observations[Side::Old].steps[index].state
                   != observations[Side::New].steps[index].state) {
            return cause;
        }
    }
    const auto initializer = std::ranges::find_if(m_subject.methods, [&](MethodId method) {
        return m_setting.methods[method].latest().kind == compare::MethodOutline::Kind::Initializer;
    });
    return cause == trace::noMethod && initializer != m_subject.methods.end() ? *initializer
                                                                              : cause;
}

/// Each cause and character gets its turn before any gets a second.
QList<Suspect> Suspects::inOrderOfPromise() const {
    QList<Suspect> all;
    for (const auto& [key, suspect] : m_smallest) {
        all.append(suspect);
    }
    std::ranges::stable_sort(all, {}, [](const Suspect& each) {
        return std::tuple(std::get<0>(obscurityOf(each)), !each.difference.isVisible,
                          typesIn(each.trial).size(), obscurityOf(each));
    });
    std::multimap<int, Suspect> byTurn;
    QMap<QString, int> turns;
    for (const Suspect& suspect : std::as_const(all)) {
        byTurn.emplace(turns[QString::number(suspect.cause) + characterOf(suspect)]++, suspect);
    }
    std::ranges::transform(byTurn, all.begin(), [](const auto& entry) { return entry.second; });
    return all;
}

std::optional<Suspect> Suspects::shrunk(const Suspect& suspect, Bench& bench, Shrinker& shrinker) {
    const Observations again = bench.run({suspect.trial}).first();
    for (const Side side : allSides) {
        const StepResult& first = suspect.observations[side].steps.last();
        const StepResult second = again[side].steps.value(suspect.difference.step);
        if (suspect.difference.isVisible
                ? first.visible != second.visible || first.value != second.value
                : first.state != second.state) {
            m_sawNoise = true;
            return std::nullopt;
        }
    }
    Suspect smallest = suspect;
    shrinker.shrink(suspect.trial, 1, [&](const Trial& trial, const Observations& observations) {
        const std::optional<Suspect> other = suspectIn(trial, observations);
        const bool holds = other && other->difference.isLike(suspect.difference)
                           && other->trial.steps.size() == trial.steps.size();
        smallest = holds ? *other : smallest;
        return holds;
    });
    return m_judge.accepts(smallest.trial, smallest.difference, smallest.observations)
               ? std::optional(smallest)
               : std::nullopt;
}

bool Suspects::confirm(Suspect& suspect, Bench& bench, Bench& scrambled) {
    const std::optional<Suspect> apart =
        suspectIn(suspect.trial, bench.run({suspect.trial}, true).first());
    if (!apart) {
        m_sawNoise = true;
        return false;
    }
    suspect = *apart;
    const Sided<StepResult> last{{suspect.observations[Side::Old].steps.last(),
                                  suspect.observations[Side::New].steps.last()}};
    const std::optional<qsizetype> fact = differingFact(last[Side::Old], last[Side::New]);
    if (!fact || isInventedSecret(suspect.trial, last[Side::Old].facts.value(*fact))) {
        return false;
    }
    suspect.fact = *fact;
    const bool repeats =
        std::ranges::all_of(scrambled.run(QList<Trial>(confirmingRuns, suspect.trial), true),
                            [&](const Observations& again) {
                                return std::ranges::all_of(allSides, [&](Side side) {
                                    return repeatsIn(last[side], again[side], suspect);
                                });
                            });
    m_sawNoise = m_sawNoise || !repeats;
    return repeats;
}

std::optional<qsizetype> differingFact(const StepResult& before, const StepResult& after) {
    const auto [first, second] =
        std::ranges::mismatch(before.facts, after.facts, {}, &Fact::value, &Fact::value);
    const bool areAlike = first == before.facts.end() || second == after.facts.end();
    const bool isOnlyMessage = before.ending == Ending::Threw && after.ending == Ending::Threw
                               && before.value != after.value;
    if (isOnlyMessage && (areAlike || first->aspect != Fact::Aspect::Exception)) {
        return -1;
    }
    if (areAlike || first->label != second->label) {
        return std::nullopt;
    }
    // Nothing says that an opaque object is not as good as the other.
    const bool isUnknown = std::min(first->sort, second->sort) != Fact::Sort::Value
                           && std::max(first->sort, second->sort) == Fact::Sort::Opaque;
    return isUnknown ? std::nullopt : std::optional(first - before.facts.begin());
}

} // namespace invar::generate
