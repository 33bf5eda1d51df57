#include "core/generate/subject.h"

#include "core/model/json.h"

#include <algorithm>
#include <set>

namespace invar::generate {
namespace {

using compare::MethodId;
using compare::MethodOutline;
using compare::MethodPair;
using Callers = std::vector<std::set<MethodId>>;

constexpr int farthestEntry = 3;
constexpr qsizetype mostEntries = 40;

Callers callersIn(const compare::Correspondence& methods) {
    QHash<const MethodOutline*, MethodId> ids;
    for (MethodId id = 0; id < std::ssize(methods.methods()); ++id) {
        ids.insert(methods[id].outline[Side::Old], id);
        ids.insert(methods[id].outline[Side::New], id);
    }
    Callers callers(methods.methods().size());
    for (const Side side : allSides) {
        const std::vector<MethodOutline>& outlines = methods.outline(side).methods;
        for (const MethodOutline& caller : outlines) {
            for (const languages::CallSite& site :
                 caller.isTest ? QList<languages::CallSite>() : caller.calls) {
                for (const int target : site.targets) {
                    callers[ids.value(&outlines.at(target))].insert(ids.value(&caller));
                }
            }
        }
    }
    return callers;
}

QMap<QString, int> entriesOf(std::vector<MethodId> level, const Callers& callers,
                             const compare::Correspondence& methods) {
    QMap<QString, int> entries;
    for (int distance = 0; distance <= farthestEntry; ++distance) {
        std::vector<MethodId> next;
        for (const MethodId method : level) {
            const QString& id = methods[method].latest().id;
            if (!entries.contains(id) && (distance == 0 || entries.size() < mostEntries)) {
                entries.insert(id, distance);
                next.insert(next.end(), callers[method].begin(), callers[method].end());
            }
        }
        level = next;
    }
    return entries;
}

bool isHidden(MethodId method, const Callers& callers, const compare::Correspondence& methods) {
    std::set<MethodId> others = callers[method];
    others.erase(method);
    return !methods[method].latest().isPublic && !others.empty()
           && std::ranges::all_of(others,
                                  [&](MethodId caller) { return methods[caller].isEdited(); });
}

QList<int> changedLinesOf(const MethodOutline* method, Side side, const QList<SourceFile>& files) {
    const auto file = std::ranges::find_if(files, [&](const SourceFile& each) {
        return method != nullptr && each.path[side] == method->location.file;
    });
    if (file == files.end()) {
        return {};
    }
    QList<int> lines = method->lines;
    lines.removeIf([&](int line) { return !file->isEdited(side, line); });
    return lines;
}

/// A method that only one commit has can still change what other calls do, as an override does.
bool mayChangeCalls(MethodId method, const Callers& callers,
                    const compare::Correspondence& methods) {
    const MethodPair& pair = methods[method];
    const auto isUnedited = [&](MethodId caller) { return !methods[caller].isEdited(); };
    return pair.isOnBothSides() || pair.latest().role != MethodOutline::Role::Other
           || std::ranges::any_of(callers[method], isUnedited);
}

bool isCallable(const MethodPair& pair) {
    const MethodOutline::Kind kind = pair.latest().kind;
    return pair.isOnBothSides() && pair.latest().runs
           && (kind == MethodOutline::Kind::Method || kind == MethodOutline::Kind::Constructor);
}

bool hasUnit(const languages::Outline& outline, const QString& unit) {
    return std::ranges::count(outline.methods, unit, &MethodOutline::unit) > 0;
}

bool hasContract(const MethodPair& pair) {
    return pair.latest().role == MethodOutline::Role::Equality || pair.latest().name == "compareTo";
}

std::vector<Subject> classesAmong(const std::vector<MethodId>& wanted, const Callers& callers,
                                  const compare::Correspondence& methods) {
    std::map<QString, Subject> byUnit;
    for (const MethodId method : wanted) {
        byUnit[methods[method].latest().unit].methods.push_back(method);
    }
    std::vector<Subject> subjects;
    for (auto& [unit, subject] : byUnit) {
        subject.isAdded = !hasUnit(methods.outline(Side::Old), unit);
        const auto isWorthIt = [&, isAdded = subject.isAdded](MethodId method) {
            return isAdded ? hasContract(methods[method])
                           : mayChangeCalls(method, callers, methods);
        };
        if (hasUnit(methods.outline(Side::New), unit)
            && std::ranges::any_of(subject.methods, isWorthIt)) {
            subjects.push_back(subject);
        }
    }
    return subjects;
}

std::vector<Subject> functionsAmong(const std::vector<MethodId>& wanted,
                                    const compare::Correspondence& methods) {
    std::vector<Subject> subjects;
    for (const MethodId method : wanted) {
        if (isCallable(methods[method])) {
            subjects.push_back({{method}});
        }
    }
    return subjects;
}

/// Also those that were renamed or got another type, since an executor knows only one name.
QStringList fieldsOfOneSide(const compare::Correspondence& methods) {
    Sided<QSet<QString>> fields;
    for (const Side side : allSides) {
        for (const languages::TypeOutline& type : methods.outline(side).types) {
            for (const languages::FieldOutline& field : type.fields) {
                fields[side].insert(type.name + '.' + field.name + ' ' + field.type);
            }
        }
    }
    QStringList names;
    for (const QString& field :
         (fields[Side::Old] | fields[Side::New]) - (fields[Side::Old] & fields[Side::New])) {
        names.append(field.section(' ', 0, 0));
    }
    names.sort();
    return names;
}

void complete(Subject& subject, const Callers& callers, const Setting& setting) {
    const compare::Correspondence& methods = setting.methods;
    subject.entries = entriesOf(subject.methods, callers, methods);
    for (const MethodId method : subject.methods) {
        for (const Side side : allSides) {
            subject.changedLines[method][side] =
                changedLinesOf(methods[method].outline[side], side, setting.files);
        }
        if (!subject.isAdded && isHidden(method, callers, methods)) {
            subject.hidden.append(methods[method].latest().id);
        }
    }
}

} // namespace

QJsonObject Subject::toJson(const Setting& setting, Side side) const {
    QList<int> lines;
    QList<int> changed;
    for (const MethodId method : methods) {
        if (const MethodOutline* own = setting.methods[method].outline[side]) {
            lines += own->lines;
            changed += changedLines.at(method)[side];
        }
    }
    const auto runsOnBothSides = [&](MethodId method) {
        const MethodPair& pair = setting.methods[method];
        return pair.isOnBothSides() && pair.latest().kind != MethodOutline::Kind::Initializer;
    };
    const MethodOutline& first = outline(setting, side);
    return {{"unit", first.unit},
            {"file", first.location.file},
            {"id", first.id},
            {"line", first.location.line},
            {"lines", json::toArray(lines, std::identity())},
            {"changed_lines", json::toArray(changed, std::identity())},
            {"parts_at_edit", std::ranges::all_of(methods, runsOnBothSides)},
            {"entries", QJsonArray::fromStringList(entries.keys())},
            {"hidden", QJsonArray::fromStringList(hidden)},
            {"ignored_fields", QJsonArray::fromStringList(
                                   isAdded ? QStringList() : fieldsOfOneSide(setting.methods))}};
}

QStringList Subject::ids(const Setting& setting) const {
    QStringList all;
    for (const MethodId method : methods) {
        all.append(setting.methods[method].id);
    }
    return all;
}

const MethodOutline& Subject::outline(const Setting& setting, Side side) const {
    const MethodPair& pair = setting.methods[methods.front()];
    return pair.outline[side] == nullptr ? pair.latest() : *pair.outline[side];
}

MethodId Subject::methodAt(const Setting& setting, Side side, int line) const {
    MethodId innermost = trace::noMethod;
    int start = -1;
    for (const MethodId method : methods) {
        const MethodOutline* own = setting.methods[method].outline[side];
        if (own != nullptr && own->location.line > start && own->lines.contains(line)) {
            innermost = method;
            start = own->location.line;
        }
    }
    return innermost;
}

std::vector<Subject> findSubjects(const Setting& setting,
                                  const std::function<bool(const MethodPair&)>& isWanted) {
    const compare::Correspondence& methods = setting.methods;
    const Callers callers = callersIn(methods);
    const std::vector<MethodId> wanted = methods.methodsWhere(isWanted);
    std::vector<Subject> subjects = methods.dialect().isDynamic
                                        ? functionsAmong(wanted, methods)
                                        : classesAmong(wanted, callers, methods);
    for (Subject& subject : subjects) {
        complete(subject, callers, setting);
    }
    return subjects;
}

Subject subjectOnNewSide(const Setting& setting, std::vector<MethodId> methods) {
    Subject subject{.methods = std::move(methods), .isAdded = true};
    complete(subject, callersIn(setting.methods), setting);
    return subject;
}

} // namespace invar::generate
