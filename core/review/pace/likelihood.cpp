#include "core/review/pace/likelihood.h"

#include "core/checks/findings.h"

#include <QRegularExpression>

#include <queue>

namespace invar::review {
namespace {

using compare::MethodOutline;
using IsStart = std::function<bool(const MethodOutline&)>;

constexpr int outOfReach = 1000;

/// `Cart` for shop.CartTest, and `cart` for tests.test_cart.
QString subjectOf(const QString& unit) {
    static const QRegularExpression marks(R"(^(Test|test_)|(Tests?(Case)?|_tests?)$)");
    return unit.section('.', -1).remove(marks);
}

/// For each test class, the fewest written calls that lead from its code to one of some methods.
QHash<QString, int> distancesTo(const IsStart& isStart, const std::vector<MethodOutline>& methods) {
    std::vector<std::vector<int>> callers(methods.size());
    std::vector<int> distances(methods.size(), outOfReach);
    std::queue<int> frontier;
    for (int index = 0; index < std::ssize(methods); ++index) {
        for (const languages::CallSite& site : methods[index].calls) {
            for (const int target : site.targets) {
                callers.at(target).push_back(index);
            }
        }
        if (isStart(methods[index])) {
            distances[index] = 0;
            frontier.push(index);
        }
    }
    QHash<QString, int> ofClasses;
    for (; !frontier.empty(); frontier.pop()) {
        const int reached = frontier.front();
        if (const QString& owner = methods[reached].unit; !ofClasses.contains(owner)) {
            ofClasses.insert(owner, distances[reached]);
        }
        for (const int caller : callers[reached]) {
            if (distances[caller] == outOfReach) {
                distances[caller] = distances[reached] + 1;
                frontier.push(caller);
            }
        }
    }
    return ofClasses;
}

/// The signs that a test class reaches the change.
class Signs {
public:
    explicit Signs(const compare::Correspondence& methods) {
        QSet<const MethodOutline*> changed;
        for (const compare::MethodPair& pair : methods.methods()) {
            if (checks::isChangedSource(pair)) {
                changed.insert(pair.outline[Side::New]);
                m_changedSource.insert(pair.latest().unit);
                m_changedNames.insert(pair.latest().unit.section('.', -1));
            } else if (pair.isEdited() && pair.latest().isTest) {
                m_changedTests.insert(pair.latest().unit);
            }
        }
        const std::vector<MethodOutline>& latest = methods.outline(Side::New).methods;
        m_toMethod = distancesTo(
            [&](const MethodOutline& method) { return changed.contains(&method); }, latest);
        // A test that inherits its methods shows what it is about only by what it constructs.
        m_toClass = distancesTo(
            [&](const MethodOutline& method) {
                return method.kind == MethodOutline::Kind::Constructor
                       && m_changedSource.contains(method.unit);
            },
            latest);
    }

    /// The less, the likelier.
    std::tuple<bool, bool, int> remotenessOf(const QString& owner) const {
        const QString name = owner.section('$', 0, 0);
        return {!m_changedNames.contains(subjectOf(name)), !m_changedTests.contains(name),
                m_toMethod.value(name, outOfReach) + m_toClass.value(name, outOfReach)};
    }

private:
    QSet<QString> m_changedNames;
    QSet<QString> m_changedSource;
    QSet<QString> m_changedTests;
    QHash<QString, int> m_toMethod;
    QHash<QString, int> m_toClass;
};

} // namespace

Ranking rankUnits(const QList<languages::TestUnit>& units, const compare::Correspondence& methods) {
    const Signs signs(methods);
    std::map<std::pair<std::tuple<bool, bool, int>, QString>, bool> order;
    for (const languages::TestUnit& unit : units) {
        const auto remoteness = signs.remotenessOf(unit.owner);
        order[{remoteness, unit.name}] = remoteness != std::tuple(true, true, 2 * outOfReach);
    }
    Ranking ranking;
    for (const auto& [key, isLikely] : order) {
        ranking.units.append(key.second);
        ranking.likely += isLikely ? 1 : 0;
    }
    return ranking;
}

} // namespace invar::review
