#include "core/suite/coverage.h"

namespace invar::suite {
namespace {

using Place = std::pair<compare::MethodId, int>;

void append(const Cover& tests, Cover& cover) {
    cover.insert(cover.end(), tests.begin(), tests.end());
}

Cover sortedOnce(Cover cover) {
    std::ranges::sort(cover);
    cover.erase(std::ranges::unique(cover).begin(), cover.end());
    return cover;
}

class Coverage {
public:
    explicit Coverage(const compare::Correspondence& methods) : m_methods(methods) {}

    void add(const trace::Activity& activity, const Cover& tests) {
        for (const Place& place : activity.lines) {
            if (place.first != trace::noMethod && place.second != trace::format::anyLine) {
                append(tests, m_covers[place]);
            }
        }
        QSet<QString> owners;
        for (const compare::MethodId method : activity.methods()) {
            m_called.insert(method);
            owners.insert(m_methods[method].latest().owner);
        }
        for (const QString& owner : std::as_const(owners)) {
            append(tests, m_users[owner]);
        }
    }

    /// The recording has an initialiser's lines only for the first test that used the class.
    void shareInitializers(const trace::Activity& initialization) {
        for (auto& [place, cover] : m_covers) {
            const compare::MethodOutline& method = m_methods[place.first].latest();
            const bool isOfInitializer = method.kind == compare::MethodOutline::Kind::Initializer;
            if (isOfInitializer || onlyInitializes(place.first, initialization)) {
                append(m_users.value(method.owner), cover);
            }
        }
    }

    std::vector<Cover> covers() const {
        std::vector<Cover> all;
        for (const auto& [place, cover] : m_covers) {
            if (!cover.empty()) {
                all.push_back(sortedOnce(cover));
            }
        }
        return all;
    }

private:
    bool onlyInitializes(compare::MethodId method, const trace::Activity& initialization) const {
        return !m_called.contains(method) && initialization.of(method).calls > 0;
    }

    const compare::Correspondence& m_methods;
    std::map<Place, Cover> m_covers;
    /// By the name of a class, the tests that run any of its methods.
    QHash<QString, Cover> m_users;
    QSet<compare::MethodId> m_called;
};

} // namespace

std::vector<Cover> coversOf(const trace::Recording& recording,
                            const compare::Correspondence& methods, const Candidates& candidates) {
    Coverage coverage(methods);
    QHash<QString, Cover> units;
    for (const auto& [id, test] : recording.tests) {
        if (candidates.contains(id)) {
            coverage.add(test.activity, {candidates[id]});
            units[test.result.name.unit].push_back(candidates[id]);
        }
    }
    for (const auto& [unit, activity] : recording.fixtures) {
        coverage.add(activity, units.value(unit));
    }
    coverage.shareInitializers(recording.classInitialization);
    return coverage.covers();
}

} // namespace invar::suite
