#include "core/checks/threads/thread_safety.h"

#include "core/checks/threads/claims.h"
#include "core/checks/threads/field_graphs.h"
#include "core/model/tr.h"
#include "core/trace/value_text.h"

namespace invar::checks::threads {
namespace {

using compare::MethodPair;
using languages::TypeOutline;

constexpr qsizetype mostCitations = 12;
constexpr qsizetype mostNamedAccesses = 3;

/// The gravest first.
enum class Concern : std::uint8_t { Lost, Contradicted, Undocumented, LostUnawares, Gained };

bool isLoss(Concern concern) {
    return concern == Concern::Lost || concern == Concern::LostUnawares;
}

/// One class on one side.
struct Estimate {
    Claim claim;
    bool isSafe = false;
    bool locks = false;
    /// In the project's own code.
    QList<GuardedAccess> unguarded;
    /// The names of the fields that change under a lock, and are never used without one.
    QSet<QString> guardedFields;
    /// It locks, or has a field that is volatile or holds a concurrent object.
    bool synchronises = false;

    QStringList unguardedFields() const {
        QStringList names;
        for (const GuardedAccess& access : unguarded) {
            names.append(access.field->name);
        }
        names.removeDuplicates();
        return names;
    }
    /// The model alone is no reason to accuse a class.
    bool isShownUnsafe() const { return !isSafe && !unguarded.isEmpty(); }
};

std::optional<Estimate> estimateOf(const QString& name, const QString& compiledName,
                                   const languages::Outline& outline,
                                   const java::Bytecode& bytecode) {
    const TypeOutline* type = outline.findType(name);
    const java::CompiledClass* compiled = bytecode.findClass(compiledName);
    if (type == nullptr || compiled == nullptr) {
        return std::nullopt;
    }
    const Sharing sharing = Sharing::of(*compiled, bytecode);
    const auto isOwn = [&](const java::Routine* routine) { return routine->owner == compiledName; };
    Estimate estimate{Claim::of(*type), seemsThreadSafe(sharing),
                      std::ranges::any_of(sharing.lockers, isOwn), sharing.unguarded()};
    estimate.unguarded.removeIf([&](const GuardedAccess& access) {
        return !isOwn(access.routine) && outline.findType(access.routine->owner) == nullptr;
    });
    const auto isVolatile = [](const java::Declaration* field) {
        return field->is(java::Access::Volatile);
    };
    estimate.synchronises = estimate.locks || !sharing.concurrentFields.isEmpty()
                            || std::ranges::any_of(sharing.fields, isVolatile);
    const QStringList open = estimate.unguardedFields();
    for (const GuardedAccess& access : sharing.accesses) {
        const bool isGuarded =
            access.guard == Guard::Lock
            || (access.guard == Guard::None && access.field->is(java::Access::Volatile));
        if (isGuarded && access.kind != FieldAccess::Kind::Read
            && !open.contains(access.field->name)) {
            estimate.guardedFields.insert(access.field->name);
        }
    }
    return estimate;
}

class ClassCheck {
public:
    ClassCheck(const Evidence& evidence, const TypeOutline& type,
               const Sided<java::Bytecode>& bytecode)
        : m_evidence(evidence), m_methods(evidence.experiment.methods), m_type(type),
          m_before(
              estimateOf(type.name, oldName(), m_methods.outline(Side::Old), bytecode[Side::Old])),
          m_now(estimateOf(type.name, type.name, m_methods.outline(Side::New), bytecode[Side::New])
                    .value_or(Estimate())) {}

    std::optional<Concern> concern() const {
        if (hasLostSafety() && (mindsThreads() || mayBeSharedUnawares())) {
            return mindsThreads() ? Concern::Lost : Concern::LostUnawares;
        }
        if (isContradicted()) {
            return Concern::Contradicted;
        }
        if (!m_before && m_now.locks && m_now.claim.kind == Claim::Kind::Silent) {
            return Concern::Undocumented;
        }
        const bool gains =
            m_before && m_before->isShownUnsafe() && m_now.isSafe && m_now.unguarded.isEmpty();
        return gains && mindsThreads() ? std::optional(Concern::Gained) : std::nullopt;
    }

    Finding describe(Concern concern) const {
        Finding finding{.rule = Rule::ThreadSafety,
                        .title = titleOf(concern).arg(trace::showType(m_type.name)),
                        .citations = citations()};
        QStringList sentences{estimateIn(concern), unguardedSentence(finding.citations),
                              adviceOn(concern)};
        sentences.removeAll(QString());
        finding.message = sentences.join(' ');
        const MethodPair* method = leadingMethod();
        finding.method = method == nullptr ? QString() : method->id;
        finding.file = method == nullptr ? m_type.file : QString();
        const auto cited = std::ranges::find(finding.citations, finding.method, &Citation::method);
        finding.line = cited == finding.citations.end() ? 0 : cited->line;
        return finding;
    }

private:
    /// The old outline knows a renamed class by its new name, but for the ids of its methods.
    QString oldName() const {
        const auto& methods = m_methods.outline(Side::Old).methods;
        const auto own = std::ranges::find(methods, m_type.name, &compare::MethodOutline::owner);
        return own == methods.end() ? m_type.name : own->id.section('(', 0, 0).section('.', 0, -2);
    }

    bool mindsThreads() const {
        const auto showsIt = [](const Estimate& side) {
            return side.synchronises || side.claim.kind != Claim::Kind::Silent;
        };
        return showsIt(m_now) || (m_before && showsIt(*m_before));
    }

    /// Its owner often guards a nested class, and nobody takes a bean with setters for thread-safe.
    bool mayBeSharedUnawares() const {
        const auto isHidden = [](const GuardedAccess& access) {
            return access.kind != FieldAccess::Kind::Read
                   && !access.routine->name.startsWith("set");
        };
        return !m_type.name.contains('$') && std::ranges::any_of(m_now.unguarded, isHidden);
    }

    bool hasLostSafety() const {
        if (!m_before || m_now.claim.kind == Claim::Kind::Unsafe) {
            return false;
        }
        const QStringList open = m_now.unguardedFields();
        const bool flips = m_before->isSafe && m_now.isShownUnsafe()
                           && open.size() > m_before->unguardedFields().size();
        // One forgotten lock changes little of the graphs.
        const auto wasGuarded = [&](const QString& field) {
            return m_before->guardedFields.contains(field);
        };
        return flips || std::ranges::any_of(open, wasGuarded);
    }

    /// An old contradiction counts only if the review is about code that has a part in it.
    bool isContradicted() const {
        const bool isNewClaim = !m_before || m_before->claim.kind != m_now.claim.kind;
        if (m_now.claim.kind == Claim::Kind::Unsafe) {
            // A class may well refuse to promise what it happens to keep.
            return m_now.isSafe && m_now.locks && m_now.unguarded.isEmpty()
                   && (isNewClaim || !m_before->isSafe);
        }
        const auto isReviewed = [&](const GuardedAccess& access) {
            const MethodPair* method = methodOf(access);
            return method != nullptr && m_evidence.isUnderReview(*method);
        };
        return m_now.claim.kind == Claim::Kind::Safe && m_now.isShownUnsafe()
               && (isNewClaim || std::ranges::any_of(m_now.unguarded, isReviewed));
    }

    const MethodPair* methodOf(const FieldAccess& access) const {
        const auto found = std::ranges::find_if(m_methods.methods(), [&](const MethodPair& pair) {
            return pair.outline[Side::New] != nullptr && pair.latest().id == access.routine->id;
        });
        return found == m_methods.methods().end() ? nullptr : &*found;
    }

    /// One that the commit changed and that has an unguarded access, as far as there is one.
    const MethodPair* leadingMethod() const {
        QList<const MethodPair*> candidates;
        for (const GuardedAccess& access : m_now.unguarded) {
            candidates.append(methodOf(access));
        }
        candidates.removeAll(nullptr);
        for (const MethodPair& pair : m_methods.methods()) {
            if (pair.outline[Side::New] != nullptr && pair.latest().owner == m_type.name) {
                candidates.append(&pair);
            }
        }
        const auto best = std::ranges::max_element(candidates, {}, [&](const MethodPair* pair) {
            return std::pair(m_evidence.isUnderReview(*pair), !pair->latest().name.startsWith('<'));
        });
        return best == candidates.end() ? nullptr : *best;
    }

    QList<Citation> citations() const {
        const PerEnum<FieldAccess::Kind, QString> verbs{
            {Tr::tr("%1 reads %2"), Tr::tr("%1 writes %2"), Tr::tr("%1 reads and writes %2"),
             Tr::tr("%1 changes %2")}};
        QList<Citation> all;
        QSet<std::pair<const MethodPair*, QString>> told;
        for (const GuardedAccess& access : m_now.unguarded) {
            const MethodPair* method = methodOf(access);
            if (method != nullptr && !told.contains({method, access.field->name})
                && all.size() < mostCitations) {
                told.insert({method, access.field->name});
                all.append({method->id, access.line(),
                            verbs[access.kind].arg(method->latest().name, access.field->name)});
            }
        }
        return all;
    }

    QString titleOf(Concern concern) const {
        if (isLoss(concern)) {
            return Tr::tr("%1: may no longer be thread-safe");
        }
        if (concern == Concern::Undocumented) {
            return Tr::tr("%1: thread safety is not documented");
        }
        return m_now.isSafe ? Tr::tr("%1: now seems thread-safe")
                            : Tr::tr("%1: claims to be thread-safe, and may not be");
    }

    QString estimateIn(Concern concern) const {
        if (isLoss(concern)) {
            return m_before->isSafe && !m_now.isSafe
                       ? Tr::tr("By an estimate from its code, the class was thread-safe, and no "
                                "longer is.")
                       : Tr::tr("By an estimate from its code, the class no longer guards all that "
                                "it did.");
        }
        return m_now.isSafe && m_now.unguarded.isEmpty()
                   ? Tr::tr("By an estimate from its code, the class is thread-safe.")
                   : Tr::tr("By an estimate from its code, the class is not thread-safe.");
    }

    QString unguardedSentence(const QList<Citation>& cited) const {
        QStringList accesses;
        for (const Citation& citation : cited.mid(0, mostNamedAccesses)) {
            accesses.append(
                Tr::tr("%1 (line %2)").arg(citation.text, QString::number(citation.line)));
        }
        return cited.isEmpty() ? QString()
                               : Tr::tr("No lock guards %1: %2.")
                                     .arg(m_now.unguardedFields().join(", "), accesses.join("; "));
    }

    QString adviceOn(Concern concern) const {
        if (m_now.claim.kind != Claim::Kind::Silent) {
            return Tr::tr("Its documentation says: “%1”").arg(m_now.claim.text);
        }
        // It is for the source, and so is not translated.
        const QString sentence = m_now.isSafe && m_now.unguarded.isEmpty()
                                     ? "This class is thread-safe."
                                     : "This class is not thread-safe.";
        return isLoss(concern)
                   ? QString()
                   : Tr::tr("If that is meant, its Javadoc could say: “%1”").arg(sentence);
    }

    const Evidence& m_evidence;
    const compare::Correspondence& m_methods;
    const TypeOutline& m_type;
    std::optional<Estimate> m_before;
    Estimate m_now;
};

} // namespace

QList<const TypeOutline*> classesToJudge(const Evidence& evidence) {
    static const QRegularExpression local(R"(\$\d)");
    QSet<QString> files;
    for (const SourceFile& file : evidence.experiment.files) {
        files.insert(file.path[Side::New]);
    }
    for (const MethodPair& pair : evidence.experiment.methods.methods()) {
        if (evidence.isUnderReview(pair)) {
            files.insert(pair.latest().location.file);
        }
    }
    const languages::Outline& outline = evidence.experiment.methods.outline(Side::New);
    QList<const TypeOutline*> classes;
    for (const TypeOutline& type : outline.types) {
        if (!type.isTest && files.contains(type.file) && !type.name.contains(local)) {
            classes.append(&type);
        }
    }
    return classes;
}

QList<Finding> findThreadSafetyChanges(const Evidence& evidence,
                                       const Sided<java::Bytecode>& bytecode) {
    std::multimap<Concern, Finding> found;
    for (const TypeOutline* type : classesToJudge(evidence)) {
        const ClassCheck check(evidence, *type, bytecode);
        if (const std::optional<Concern> concern = check.concern()) {
            found.emplace(*concern, check.describe(*concern));
        }
    }
    QList<Finding> findings;
    for (const auto& [concern, finding] : found) {
        findings.append(finding);
    }
    return findings;
}

} // namespace invar::checks::threads
