#include "core/trace/daikon/program.h"

#include "core/model/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace invar::trace::daikon {
namespace {

using Moment = Variable::Moment;

/// What a procedure does to its own copy of an argument is nothing to its callers.
bool isPassedByValue(const DeclaredVariable& variable) {
    return variable.isParameter && variable.name != "this" && !variable.isArray;
}

} // namespace

void Program::declare(Declaration declaration, const LineReader& lines) {
    static const QRegularExpression ofProcedure(R"(^(.*):::(ENTER|EXIT\d*)$)");
    if (const DeclaredPoint* known = m_byName.value(declaration.name)) {
        if (known->declaration != declaration) {
            lines.fail(
                Tr::tr("%1 was declared before, with other variables.").arg(declaration.name));
        }
        return;
    }
    const QRegularExpressionMatch parts = ofProcedure.match(declaration.name);
    DeclaredPoint& point = m_points.emplace_back(DeclaredPoint{std::move(declaration)});
    m_byName.insert(point.declaration.name, &point);
    point.table =
        &m_tables[parts.hasMatch() ? parts.captured(1) + ":::EXIT" : point.declaration.name];
    if (parts.hasMatch()) {
        point.role = parts.captured(2) == "ENTER" ? Role::Entry : Role::Exit;
    }
    if (point.role == Role::Entry) {
        point.table->entry = &point;
    }
    for (std::size_t index = 0; index < point.declaration.variables.size(); ++index) {
        const DeclaredVariable& variable = point.declaration.variables[index];
        Moment moment = point.role == Role::Entry ? Moment::Entry : Moment::Exit;
        if (point.role == Role::Other || isPassedByValue(variable)) {
            moment = Moment::Throughout;
        }
        if (point.role != Role::Exit || !isPassedByValue(variable)) {
            point.bindings.push_back(point.table->values.bind(index, variable, moment));
        }
    }
}

void Program::readSample(std::string_view pointName, LineReader& lines) {
    auto known = m_byWrittenName.find(pointName);
    if (known == m_byWrittenName.end()) {
        DeclaredPoint* declared = m_byName.value(unescapedName(pointName));
        if (declared == nullptr) {
            lines.fail(Tr::tr("%1 is not a declared program point.").arg(excerptOf(pointName)),
                       Tr::tr("If the declarations are in a .decls file, name that file too."));
        }
        known = m_byWrittenName.emplace(pointName, declared).first;
    }
    DeclaredPoint& point = *known->second;
    std::string nonce;
    m_lines = &lines;
    readValues(point, lines, nonce);
    if (!point.parents) {
        bindParents(point);
    }
    for (const auto& [parent, bindings] : *point.parents) {
        put(m_sample, point, *parent, bindings);
        commit(*parent);
    }
    if (point.role == Role::Entry) {
        point.table->openCalls[nonce].push_back(m_sample);
    } else if (point.role == Role::Exit) {
        closeCall(point, nonce);
    } else {
        put(m_sample, point, point, point.bindings);
        commit(point);
    }
}

void Program::readValues(const DeclaredPoint& point, LineReader& lines, std::string& nonce) {
    if (const auto first = lines.next(); first == "this_invocation_nonce") {
        nonce = lines.require();
    } else if (first) {
        lines.putBack();
    }
    m_sample.clear();
    for (const DeclaredVariable& variable : point.declaration.variables) {
        if (variable.constant) {
            m_sample.add(*variable.constant, lines.lineNumber());
            continue;
        }
        if (const std::string_view name = lines.require(); name != variable.name) {
            lines.fail(Tr::tr("The variable %1 should come here, and not %2.")
                           .arg(excerptOf(variable.name), excerptOf(name)));
        }
        const std::string_view value = lines.require();
        m_sample.add(value, lines.lineNumber());
        if (const std::string_view bit = lines.require(); bit != "0" && bit != "1" && bit != "2") {
            lines.fail(Tr::tr("A modified bit is 0, 1 or 2, and not %1.").arg(excerptOf(bit)));
        }
    }
    if (!lines.wasLineWhole() && point.declaration.variables.empty()) {
        throw Truncated();
    }
}

void Program::bindParents(DeclaredPoint& point) {
    std::map<DeclaredPoint*, Bindings>& parents = point.parents.emplace();
    for (std::size_t index = 0; index < point.declaration.variables.size(); ++index) {
        for (const auto& [parent, twin] : twinsOf(point.declaration.variables[index])) {
            if (parent != &point) {
                parents[parent].push_back(
                    parent->table->values.bind(index, *twin, Moment::Throughout));
            }
        }
    }
}

std::map<Program::DeclaredPoint*, const DeclaredVariable*>
Program::twinsOf(const DeclaredVariable& variable) const {
    std::map<DeclaredPoint*, const DeclaredVariable*> twins;
    for (QList<const DeclaredVariable*> pending{&variable}; !pending.isEmpty();) {
        for (const auto& [pointName, name] : pending.takeLast()->parents.asKeyValueRange()) {
            DeclaredPoint* parent = m_byName.value(pointName);
            if (parent == nullptr || parent->role != Role::Other) {
                continue;
            }
            const auto twin =
                std::ranges::find(parent->declaration.variables, name, &DeclaredVariable::name);
            if (twin != parent->declaration.variables.end()
                && twins.emplace(parent, &*twin).second) {
                pending.append(&*twin);
            }
        }
    }
    return twins;
}

void Program::put(const RawSample& sample, const DeclaredPoint& from, const DeclaredPoint& to,
                  const Bindings& bindings) const {
    if (const std::optional<std::size_t> bad = to.table->values.put(sample, bindings)) {
        const QString cause = Tr::tr("%1 is no value for the variable %2.");
        m_lines->failAt(
            sample.lineOf(*bad),
            cause.arg(excerptOf(sample[*bad]), excerptOf(from.declaration.variables[*bad].name)));
    }
}

void Program::commit(DeclaredPoint& point) {
    Table& table = *point.table;
    if (table.values.commit(reinterpret_cast<quintptr>(&point)) == std::ssize(table.pointOfRow)) {
        table.pointOfRow.push_back(&point);
    }
    ++point.sampled.samples;
}

void Program::closeCall(DeclaredPoint& exit, const std::string& nonce) {
    Table& table = *exit.table;
    const auto open = table.openCalls.find(nonce);
    if (open == table.openCalls.end()) {
        m_lines->failAt(m_lines->lineNumber(),
                        Tr::tr("The sample of %1 that ends here has no entry before it.")
                            .arg(exit.declaration.name));
    }
    put(open->second.back(), *table.entry, exit, table.entry->bindings);
    put(m_sample, exit, exit, exit.bindings);
    commit(exit);
    open->second.pop_back();
    if (open->second.empty()) {
        table.openCalls.erase(open);
    }
}

void Program::endFile() {
    for (auto& [name, table] : m_tables) {
        for (const auto& [nonce, samples] : std::exchange(table.openCalls, {})) {
            for (const RawSample& sample : samples) {
                put(sample, *table.entry, *table.entry, table.entry->bindings);
                commit(*table.entry);
            }
        }
    }
}

void Program::finishTable(Table& table) {
    const auto hasExit = [&](RowId row) { return table.pointOfRow[row]->role == Role::Exit; };
    RowAppender& rows = table.values.rows();
    table.finished = rows.take(rows.complete(hasExit));
    for (RowId row = 0; row < table.finished.rowCount; ++row) {
        table.pointOfRow[row]->sampled.rows.push_back(row);
        if (hasExit(row)) {
            table.entry->sampled.rows.push_back(row);
            table.combinedExit.rows.push_back(row);
        }
    }
}

std::vector<const SampledPoint*> Program::finish() {
    std::vector<const SampledPoint*> points;
    for (auto& [name, table] : m_tables) {
        finishTable(table);
        table.combinedExit.name = name;
        table.combinedExit.table = &table.finished;
        points.push_back(&table.combinedExit);
    }
    for (DeclaredPoint& point : m_points) {
        Table& table = *point.table;
        point.sampled.name = point.declaration.name;
        point.sampled.table = &table.finished;
        point.sampled.isEntry = point.role == Role::Entry;
        for (const auto& [parent, bindings] :
             point.parents.value_or(std::map<DeclaredPoint*, Bindings>())) {
            point.sampled.parents.push_back(&parent->sampled);
        }
        if (point.role == Role::Exit && point.sampled.samples > 0) {
            table.entry->sampled.samples += point.sampled.samples;
            table.combinedExit.samples += point.sampled.samples;
            table.combinedExit.wider = {&table.entry->sampled};
            table.combinedExit.parents = point.sampled.parents;
            point.sampled.wider = {&table.entry->sampled, &table.combinedExit};
        }
        // A procedure's only exit has nothing to add to the combined one.
        if (point.role != Role::Exit || point.sampled.rows != table.combinedExit.rows) {
            points.push_back(&point.sampled);
        }
    }
    std::erase_if(points, [](const SampledPoint* point) { return point->rows.empty(); });
    std::ranges::sort(points, {}, &SampledPoint::name);
    return points;
}

} // namespace invar::trace::daikon
