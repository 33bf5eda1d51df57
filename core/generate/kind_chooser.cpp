#include "core/generate/kind_chooser.h"

#include "core/generate/kinds.h"
#include "core/generate/signatures.h"

#include <QRegularExpression>

#include <cmath>

namespace invar::generate {
namespace {

/// A kind that is so much less likely than the best is tried, but proves nothing.
constexpr double leastCredible = 0.25;

/// Code that asks for some kinds must be ready for one that it does not ask for.
QString kindNotTested(const Slot& slot) {
    if (slot.tested.size() == slot.tested.count("none")) {
        return {};
    }
    return slot.tested.contains("int") ? "str" : "int";
}

bool tradesMembers(const Slot& slot) {
    const auto isOfOneSide = [](const Slot& member) { return member.uses.contains(usedByOneSide); };
    return std::ranges::count_if(slot.members, isOfOneSide) >= 2;
}

} // namespace

KindChooser::Choice KindChooser::choose(const Slot& slot, const QString& owner) {
    Options& options = m_options[&slot];
    if (options.isEmpty()) {
        options = knownOptions(slot);
        if (declaredKinds(slot).isEmpty()) {
            offerGuesses(options, slot, owner);
        } else if (const QString other = kindNotTested(slot); slot.uses.contains(newlyTested)) {
            offer(options, {other.isEmpty() ? "none" : other, 0.3, true});
        }
        // The code itself says that it takes these, whatever is declared.
        if (!slot.guesses.isEmpty()) {
            offer(options, {"guess", 0.4, true});
        }
    }
    const Option chosen = m_random.pick(options, [](const Option& option) {
        return option.weight * std::pow(option.record.rate(), option.isGuess ? 2 : 1.5);
    });
    const bool isCredible = std::ranges::none_of(options, [&](const Option& other) {
        return leastCredible * other.weight * other.record.rate()
               > chosen.weight * chosen.record.rate();
    });
    const Term::Basis ofGuess = isCredible ? Term::Basis::Guessed : Term::Basis::Doubtful;
    m_choices.append({&slot, chosen.kind, lastNameIn(pathTo(slot, owner)),
                      chosen.isGuess ? ofGuess : Term::Basis::Known});
    return m_choices.last();
}

void KindChooser::learn(const Choices& choices, bool wereFit, const Observation& observation) {
    const auto isBlamed = [&](const Choice& choice) {
        return observation.blamed.contains(choice.name);
    };
    const bool blamesAll = std::ranges::none_of(choices, isBlamed);
    for (const Choice& choice : choices) {
        if (!wereFit && !blamesAll && !isBlamed(choice)) {
            continue;
        }
        for (Option& option : m_options[choice.slot]) {
            if (option.kind == choice.kind) {
                option.record.add(wereFit);
            } else if (!wereFit && !blamesAll && observation.wanted.contains(option.kind)) {
                option.weight = std::max(option.weight, 1.0);
            }
        }
    }
}

void KindChooser::offer(Options& options, const Option& option) {
    if (std::ranges::count(options, option.kind, &Option::kind) == 0) {
        options.append(option);
    }
}

void KindChooser::offerGuesses(Options& options, const Slot& slot, const QString& owner) {
    // Only a real object knows whether two of its members come to the same.
    if (!slot.guesses.isEmpty() && tradesMembers(slot)) {
        offer(options, {"guess", 1, true});
        return;
    }
    if (const QString other = kindNotTested(slot); !other.isEmpty()) {
        offer(options, {other, 0.5, true});
    }
    QMap<QString, double> chances = predictKinds(slot, owner.section('.', -1));
    // The model has learnt None from parameters that the tests never set.
    chances.remove("none");
    const double best = chances.isEmpty() ? 1 : *std::ranges::max_element(chances);
    // The probe sees few iterators, so the model hardly knows them.
    if (slot.possible.contains("iterator") && isMeantForIterators(slot, owner)) {
        offer(options, {"iterator", 0.4, true});
    }
    for (const auto& [kind, chance] : chances.asKeyValueRange()) {
        // A stand-in gets through most code, whatever the value would really be.
        const double least = kind == "object" ? 0.3 : 0.01;
        offer(options, {kind, std::max(std::pow(chance / best, 1.5), least), true});
    }
    if (!slot.guesses.isEmpty()) {
        offer(options, {"guess", 1, true});
    }
    if (slot.uses.contains("test")) {
        offer(options, {"none", 0.26, true});
    }
    if (options.isEmpty()) {
        offer(options, {"object", 1, true});
    }
}

KindChooser::Options KindChooser::knownOptions(const Slot& slot) const {
    Options options;
    const QStringList declared = declaredKinds(slot);
    if (!m_surface.constructorsOf(slot.classes).isEmpty()) {
        const bool isByName = !(slot.declared + slot.tested).contains("instance");
        offer(options, {"constructed", 1.5, isByName});
        // With no fields that are known to be needed, an unconstructed object is an empty shell.
        if (!isByName && slot.members.isEmpty()) {
            offer(options, {"instance", 0.05});
        }
    }
    QStringList kinds = declared + slot.tested;
    kinds.removeAll("any");
    for (const QString& kind : std::as_const(kinds)) {
        const double weight = declared.contains(kind) ? 1 : 0.6;
        offer(options, {kind, kind == "none" ? 0.35 : weight});
    }
    if (!slot.examples.isEmpty()) {
        offer(options, {"example", 0.6});
    }
    return options;
}

QString pathTo(const Slot& slot, const QString& owner) {
    const bool isMember = !slot.name.isEmpty() && QString(".([{").contains(slot.name.front());
    return isMember ? owner + slot.name : QString(slot.name).remove('^');
}

QString lastNameIn(const QString& path) {
    static const QRegularExpression last(R"(([^\W\d]\w*)[\W\d]*$)");
    return last.match(path).captured(1);
}

QStringList declaredKinds(const Slot& slot) {
    QStringList kinds = slot.declared;
    // That an assignment makes it None says nothing of its other values.
    return kinds.contains("any") || kinds == QStringList{"none"} ? QStringList() : kinds;
}

} // namespace invar::generate
