#include "core/suite/selection.h"

#include "core/model/tr.h"
#include "core/suite/code_changes.h"
#include "core/suite/file_changes.h"

#include <QRegularExpression>

namespace invar::suite {
namespace {

QSet<QString> idsOf(const QList<trace::TestName>& tests) {
    QSet<QString> ids;
    for (const trace::TestName& test : tests) {
        ids.insert(test.id);
    }
    return ids;
}

bool lists(const QSet<QString>& ids, const QString& testId) {
    return ids.contains(testId) || ids.contains(withoutInvocation(testId));
}

bool describes(const CodeBase& code, const QString& path) {
    return path.isEmpty()
           || std::ranges::any_of(code.structure().types, [&](const TypeStructure& type) {
                  return ('/' + path).endsWith('/' + type.file);
              });
}

class Selector {
public:
    explicit Selector(const Revision& revision)
        : m_revision(revision), m_before(*revision.code[Side::Old]),
          m_after(*revision.code[Side::New]), m_impact(m_before),
          m_reach(m_before, m_after, revision.recording, m_impact),
          m_changed(changedTypes(m_before, m_after)),
          m_listed{{idsOf(revision.listed[Side::Old]), idsOf(revision.listed[Side::New])}} {}

    TestSelection select() {
        followChanges();
        TestSelection selection;
        for (const auto& [id, test] : m_revision.recording.tests) {
            if (isGone(test.result.name)) {
                continue;
            }
            const std::optional<Reason> reason = reasonFor(test);
            (reason ? selection.chosen : selection.leftOut)
                .append(
                    {id, test.result.name.unit, test.result.duration, reason.value_or(Reason())});
            selection.classLevel += reason || runsChangedType(test) ? 1 : 0;
        }
        for (const trace::TestName& test : m_revision.listed[Side::New]) {
            if (!m_listed[Side::Old].contains(test.id)
                && m_revision.recording.find(test.id) == nullptr) {
                selection.chosen.append(
                    {test.id, test.unit, {}, {Reason::Kind::NewTest, Tr::tr("It is new.")}});
                ++selection.classLevel;
            }
        }
        std::ranges::sort(selection.chosen, {}, &ChosenTest::id);
        return selection;
    }

private:
    void followChanges() {
        m_impact.doubt(m_revision.doubt);
        addCodeChanges(m_changed, m_before, m_after, m_impact);
        m_reach.followHazards();
        for (const SourceFile& file : m_revision.files) {
            const bool isDescribed = describes(m_before, file.path[Side::Old])
                                     && describes(m_after, file.path[Side::New]);
            addFileChange(file, m_revision.language, isDescribed, m_reach, m_impact);
        }
        m_reach.followHazards();
    }

    bool isGone(const trace::TestName& test) const {
        return lists(m_listed[Side::Old], test.id) && !lists(m_listed[Side::New], test.id)
               && m_revision.brokenUnits.isEmpty();
    }

    std::optional<Reason> reasonFor(const trace::TestRun& test) const {
        if (const auto found = m_reach.reasons().constFind(test.result.name.id);
            found != m_reach.reasons().cend()) {
            return *found;
        }
        const QString doubt = m_impact.doubt().isEmpty() ? doubtAbout(test) : m_impact.doubt();
        return doubt.isEmpty() ? std::nullopt : std::optional(Reason{Reason::Kind::Doubt, doubt});
    }

    QString doubtAbout(const trace::TestRun& test) const {
        const trace::TestName& name = test.result.name;
        if (m_revision.brokenUnits.contains(name.unit)) {
            return Tr::tr("The new commit cannot load it.");
        }
        const bool isCutShort = test.result.outcome >= Outcome::Timeout
                                || !m_revision.recording.limits.filter(name.unit).isEmpty();
        if (isCutShort && !m_revision.files.isEmpty()) {
            return Tr::tr("Not all that it does was recorded.");
        }
        if (showsOwnCode(test)) {
            return {};
        }
        const bool isExposed =
            test.result.outcome != Outcome::Skipped && m_impact.hasSpoiledDeclarations();
        return isExposed || hasChangedHome(name)
                   ? Tr::tr("Its own code was not seen to run, and may depend on the change.")
                   : QString();
    }

    /// A skipped test does not, nor a doctest or one in another language.
    bool showsOwnCode(const trace::TestRun& test) const {
        return std::ranges::any_of(test.activity.methods(), [&](RoutineId routine) {
            return m_before.ownerOf(routine).isTest && !m_before.routine(routine).isInitializer;
        });
    }

    bool hasChangedHome(const trace::TestName& test) const {
        const QSet<QString> classes = m_before.supertypesOf(test.id.section('#', 0, 0));
        return std::ranges::any_of(
                   m_changed,
                   [&](const TypeStructure* type) { return classes.contains(type->name); })
               || std::ranges::any_of(m_revision.files, [&](const SourceFile& file) {
                      return file.latestPath().endsWith(test.unit);
                  });
    }

    /// Or its shared set-up does.
    bool runsChangedType(const trace::TestRun& test) const {
        const auto runsOne = [&](const trace::Activity& activity) {
            return std::ranges::any_of(activity.methods(), [&](RoutineId routine) {
                return m_changed.contains(&m_before.ownerOf(routine));
            });
        };
        const auto fixture = m_revision.recording.fixtures.find(test.result.name.unit);
        return runsOne(test.activity)
               || (fixture != m_revision.recording.fixtures.end() && runsOne(fixture->second));
    }

    const Revision& m_revision;
    const CodeBase& m_before;
    const CodeBase& m_after;
    Impact m_impact;
    Reach m_reach;
    QList<const TypeStructure*> m_changed;
    Sided<QSet<QString>> m_listed;
};

} // namespace

TestSelection selectTests(const Revision& revision) {
    return Selector(revision).select();
}

QString withoutInvocation(const QString& testId) {
    static const QRegularExpression invocation(R"((?s)^(.*?(?:#|::)[^[(]*)[[(].*$)");
    const QRegularExpressionMatch match = invocation.match(testId);
    return match.hasMatch() ? match.captured(1) : testId;
}

} // namespace invar::suite
