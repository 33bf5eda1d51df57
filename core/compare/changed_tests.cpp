#include "core/compare/changed_tests.h"

#include <QDir>

#include <algorithm>

namespace invar::compare {
namespace {

enum class Part : std::uint8_t { Source, Tests };

/// Marks the code of one part that is changed, or that depends on a change without calling it.
class ChangedCode {
public:
    ChangedCode(const Correspondence& methods, const Sided<trace::Recording>& suites, Part part,
                const IsChanged& isChanged, QStringList resources)
        : m_methods(methods), m_part(part), m_resources(std::move(resources)),
          m_isChanged(methods.methods().size()) {
        markWhere(isChanged);
        for (const Side side : allSides) {
            markReaders(suites[side].classInitialization);
            markCallers(suites[side].classInitialization);
        }
        const QSet<QString> classes = classesWithChangedInitializer();
        markWhere([&](const MethodPair& pair) {
            return classes.contains(pair.latest().owner)
                   || ((!classes.isEmpty() || methods.dialect().isDynamic)
                       && pair.hasOtherConstants());
        });
    }

    bool ranIn(const trace::Activity& activity) const {
        const auto isChanged = [&](MethodId method) { return m_isChanged[method]; };
        const auto isResource = [&](const auto& file) { return isChangedResource(file.first); };
        return std::ranges::any_of(activity.methods(), isChanged)
               || std::ranges::any_of(activity.files, isResource);
    }

private:
    bool isChangedResource(const QString& path) const {
        const QString clean = m_resources.isEmpty() ? path : QDir::cleanPath(path);
        return std::ranges::any_of(m_resources,
                                   [&](const QString& ending) { return clean.endsWith(ending); });
    }

    void markReaders(const trace::Activity& initialization) {
        for (const auto& [path, reader] : initialization.files) {
            if (reader != trace::noMethod && m_methods[reader].latest().isTest
                && isChangedResource(path)) {
                m_isChanged[reader] = true;
            }
        }
    }

    void markWhere(const IsChanged& test) {
        for (const MethodId method : m_methods.methodsWhere(test)) {
            m_isChanged[method] = m_methods[method].latest().isTest == (m_part == Part::Tests);
        }
    }

    /// A class initialiser belongs to no test, so a changed helper that it runs changes the class.
    void markCallers(const trace::Activity& initialization) {
        for (bool spread = true; spread;) {
            spread = false;
            for (const trace::Edge& edge : initialization.calls) {
                if (edge.from != trace::noMethod && m_isChanged[edge.to]
                    && !m_isChanged[edge.from]) {
                    m_isChanged[edge.from] = true;
                    spread = true;
                }
            }
        }
    }

    QSet<QString> classesWithChangedInitializer() const {
        QSet<QString> classes;
        for (std::size_t method = 0; method < m_isChanged.size(); ++method) {
            const MethodOutline& outline = m_methods.methods()[method].latest();
            if (m_isChanged[method] && outline.kind == MethodOutline::Kind::Initializer) {
                classes.insert(outline.owner);
            }
        }
        return classes;
    }

    const Correspondence& m_methods;
    Part m_part;
    QStringList m_resources;
    std::vector<bool> m_isChanged;
};

QSet<QString> changedFixtures(const ChangedCode& code, const trace::Recording& suite) {
    QSet<QString> units;
    for (const auto& [unit, activity] : suite.fixtures) {
        if (code.ranIn(activity)) {
            units.insert(unit);
        }
    }
    return units;
}

QSet<QString> testsThatRun(const ChangedCode& code, const Sided<trace::Recording>& suites) {
    QSet<QString> ids;
    for (const trace::Recording& suite : suites.values) {
        const QSet<QString> units = changedFixtures(code, suite);
        for (const auto& [id, test] : suite.tests) {
            if (code.ranIn(test.activity) || units.contains(test.result.name.unit)) {
                ids.insert(id);
            }
        }
    }
    return ids;
}

} // namespace

QSet<QString> findChangedTests(const Correspondence& methods, const Sided<trace::Recording>& suites,
                               const QStringList& resources) {
    const ChangedCode code(methods, suites, Part::Tests, &MethodPair::isEdited, resources);
    QSet<QString> changed = testsThatRun(code, suites);
    for (const Side side : allSides) {
        for (const auto& [id, test] : suites[side].tests) {
            if (suites[opposite(side)].find(id) == nullptr) {
                changed.insert(id);
            }
        }
    }
    return changed;
}

QSet<QString> findAffectedTests(const Correspondence& methods,
                                const Sided<trace::Recording>& suites, const IsChanged& isChanged) {
    return testsThatRun(ChangedCode(methods, suites, Part::Source, isChanged, {}), suites);
}

} // namespace invar::compare
