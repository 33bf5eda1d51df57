#include "tests/training/recorded_kinds.h"

#include "core/generate/executor.h"
#include "core/generate/kinds.h"
#include "core/languages/python/python_language.h"
#include "core/review/loading.h"
#include "core/review/recorder.h"
#include "core/review/review.h"

#include <QRegularExpression>

namespace invar::training {
namespace {

using languages::Slot;
using trace::Kind;
using Values = QList<trace::Value>;

constexpr std::chrono::seconds timeForTests(30);
constexpr qsizetype mostValues = 200;

QString kindOfUnread(const QString& type) {
    static const QRegularExpression callable("function|method|partial|getter|^type$");
    static const QRegularExpression resource(R"(^_io\.|[Ll]ock$|ContextManager|^socket\.)");
    static const QRegularExpression iterator(
        R"(iterator|generator|^itertools\.|^(map|zip|filter|reversed|enumerate)$)");
    if (type.contains(resource)) {
        return "resource";
    }
    return type.contains(callable) ? "callable" : type.contains(iterator) ? "iterator" : "object";
}

/// Empty if the probe did not read it.
QString kindOf(const trace::Value& value) {
    static const QMap<Kind, QString> plain{
        {Kind::Null, "none"},    {Kind::Boolean, "bool"}, {Kind::Integer, "int"},
        {Kind::Real, "float"},   {Kind::Text, "str"},     {Kind::LongText, "str"},
        {Kind::Set, "set"},      {Kind::Map, "dict"},     {Kind::Object, "object"},
        {Kind::Cycle, "object"}, {Kind::Cut, ""}};
    if (plain.contains(value.kind())) {
        return plain[value.kind()];
    }
    if (generate::allKinds().contains(value.typeName())) {
        return value.typeName();
    }
    const bool isBoxed = value.kind() == Kind::Box && !value.typeName().startsWith("_io.");
    return isBoxed ? kindOf(value.at(0)) : kindOfUnread(value.typeName());
}

/// None only if there is nothing else.
QString usualKindOf(const Values& values) {
    QMap<QString, double> counts;
    for (const trace::Value& value : values) {
        counts[kindOf(value)] += value.isNull() ? 1e-6 : 1;
    }
    counts.remove({});
    return counts.isEmpty() ? QString() : std::ranges::max_element(counts).key();
}

bool leadsTo(const QString& member, const trace::Value& whole, int index) {
    if (whole.kind() == Kind::Object) {
        return member == '.' + whole.fields()[index].name;
    }
    if (whole.kind() == Kind::Map) {
        const trace::Value key = whole.at(index).at(0);
        return member == "[]" || member == "{}"
               || (key.kind() == Kind::Text && member == "['" + key.text() + "']");
    }
    return whole.isCollection() && (member == "[]" || member == QString("[%1]").arg(index));
}

Values valuesOf(const QString& member, const Values& wholes) {
    Values values;
    for (const trace::Value& whole : wholes) {
        for (int index = 0; index < whole.childCount() && values.size() < mostValues; ++index) {
            if (leadsTo(member, whole, index)) {
                values.append(whole.kind() == Kind::Map ? whole.at(index).at(member == "{}" ? 0 : 1)
                                                        : whole.at(index));
            }
        }
    }
    return values;
}

void addSites(const Slot& slot, const QString& owner, const Values& values,
              QMap<QString, Site>& sites) {
    const QString kind = usualKindOf(values);
    // The kinds of `self`, `*arguments` and `**keywords` need no guess.
    const bool isGiven = owner.isEmpty() && !slot.declared.isEmpty();
    if (!kind.isEmpty() && !isGiven) {
        sites.insert(generate::featuresOf(slot, owner).join(' ') + kind, {slot, owner, kind});
    }
    for (const Slot& member : slot.members) {
        addSites(member, slot.name, valuesOf(member.name, values), sites);
    }
}

/// By the names of its receiver and parameters.
QMap<QString, Values> inputsOf(compare::MethodId method, const trace::Signature& signature,
                               const trace::Recording& suite) {
    QMap<QString, Values> inputs;
    for (const auto& [id, test] : suite.tests) {
        for (const trace::Call& call : test.activity.of(method).samples) {
            for (int slot = signature.isConstructor ? 1 : 0; slot < call.entry().slotCount();
                 ++slot) {
                Values& values = inputs[signature.slot(slot, false).name];
                values += values.size() < mostValues ? Values{call.entry().slot(slot)} : Values();
            }
        }
    }
    return inputs;
}

QList<Site> sitesIn(const generate::Setting& setting, const trace::Recording& suite,
                    const run::Job& job) {
    generate::Executor executor(setting.language, {setting.workspaces[Side::New]}, job);
    QMap<QString, Site> sites;
    for (const compare::MethodId id : setting.methods.methodsWhere(
             [](const compare::MethodPair& pair) { return !pair.latest().isTest; })) {
        const QMap<QString, Values> inputs =
            inputsOf(id, setting.methods[id].latest().signature, suite);
        if (inputs.isEmpty()) {
            continue;
        }
        const generate::Subject subject{
            .methods = {id}, .isAdded = true, .changedLines = {{id, {}}}};
        executor.beginOpening({{"open", subject.toJson(setting, Side::New)},
                               {"describe", true},
                               {"annotations", false}});
        const languages::Surface surface = executor.finishOpening();
        for (const Slot& slot : surface.operations.value(0).inputs) {
            addSites(slot, {}, inputs.value(QString(slot.name).remove('^')), sites);
        }
    }
    return sites.values();
}

} // namespace

QList<Site> recordSites(const QString& repository) {
    const review::Review review({.folder = repository});
    const python::PythonLanguage language;
    const run::Cache cache(review.options().cacheFolder);
    run::Job job;
    const review::Builds builds = review::Builder(review.repository(), review.sourceOnly(),
                                                  language, cache, review.options(), job)
                                      .build(run::manifest::Depth::Everything);
    if (!builds.problems.isEmpty()) {
        throw Failure(builds.problems.first());
    }
    const compare::Correspondence methods(review::readOutlines(builds.sides), language.dialect());
    const review::Recorder recorder(language, builds.sides, methods, cache, review.options(), job);
    const Sided<trace::Recording> suites = recorder.recordSuites({.time = timeForTests});
    const generate::Setting setting{language,
                                    {{languages::Workspace(), builds.sides[Side::New].workspace}},
                                    methods,
                                    review.sourceOnly().files,
                                    {}};
    return sitesIn(setting, suites[Side::New], job);
}

} // namespace invar::training
