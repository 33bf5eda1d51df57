#include "core/trace/daikon/program.h"

#include "core/model/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace invar::trace::daikon {
namespace {

using Moment = Variable::Moment;

/// What a procedure does to its own copy of an argument is nothing to its callers. A text is no
/// copy: in C it is what the argument points to.
bool isPassedByValue(const DeclaredVariable& variable) {
    return variable.isParameter && variable.name != "this" && !variable.isArray
           && variable.type != CellType::Text;
}

/// The compiler adds it to every enum, and all that is true of it is obvious.
bool isListOfEnumConstants(const DeclaredVariable& variable) {
    return variable.name.find(".$VALUES") != std::string::npos;
}

/// Empty if the record has none.
std::string readNonce(LineReader& lines) {
    const auto first = lines.next();
    if (first == "this_invocation_nonce") {
        return std::string(lines.require());
    }
    if (first) {
        lines.putBack();
    }
    return {};
}

void expectName(const DeclaredVariable& variable, LineReader& lines) {
    if (lines.skip(variable.name)) {
        return;
    }
    if (const std::string_view name = lines.require(); name != variable.name) {
        lines.fail(Tr::tr("The variable %1 should come here, and not %2.")
                       .arg(excerptOf(variable.name), excerptOf(name)));
    }
}

void expectModifiedBit(LineReader& lines) {
    if (lines.skip("1") || lines.skip("2")) {
        return;
    }
    if (const std::string_view bit = lines.require(); bit != "0" && bit != "1" && bit != "2") {
        lines.fail(Tr::tr("A modified bit is 0, 1 or 2, and not %1.").arg(excerptOf(bit)));
    }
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
    point.sampled.name = point.declaration.name;
    const QString tableName = parts.hasMatch() ? parts.captured(1) + ":::EXIT" : point.sampled.name;
    Table& table = m_tables.try_emplace(tableName, Table{PointTable(m_pool)}).first->second;
    point.table = &table;
    table.points.push_back(&point);
    if (parts.hasMatch()) {
        point.role = parts.captured(2) == "ENTER" ? Role::Entry : Role::Exit;
    }
    if (point.role == Role::Entry) {
        table.entry = &point;
    }
    if (!table.hasExit) {
        table.values.takeComparability(point.declaration);
        table.hasExit = point.role == Role::Exit;
    }
    bindVariables(point, lines);
}

void Program::bindVariables(DeclaredPoint& point, const LineReader& lines) {
    for (const DeclaredVariable& variable : point.declaration.variables) {
        Moment moment = point.role == Role::Entry ? Moment::Entry : Moment::Exit;
        if (point.role == Role::Other || isPassedByValue(variable)) {
            moment = Moment::Throughout;
        }
        if (!isListOfEnumConstants(variable)
            && (point.role != Role::Exit || !isPassedByValue(variable))) {
            point.bindings.push_back(
                point.table->values.bind(point.sample.size(), variable, moment));
        }
        point.sample.push_back(variable.constant ? parse(*variable.constant, variable, lines)
                                                 : ParsedValue());
    }
}

void Program::readSample(std::string_view pointName, LineReader& lines) {
    DeclaredPoint& point = pointNamed(pointName, lines);
    const std::string nonce = readNonce(lines);
    readValues(point, lines);
    if (!point.parents) {
        bindParents(point);
    }
    for (const auto& [parent, bindings] : *point.parents) {
        parent->table->values.put(point.sample, bindings, parent->soleObjects);
        commit(*parent);
    }
    if (point.role == Role::Entry) {
        point.table->openCalls[nonce].push_back(point.sample);
    } else if (point.role == Role::Exit) {
        closeCall(point, nonce, lines);
    } else {
        point.table->values.put(point.sample, point.bindings, point.soleObjects);
        commit(point);
    }
}

Program::DeclaredPoint& Program::pointNamed(std::string_view name, const LineReader& lines) {
    const QByteArray written = QByteArrayView(name).toByteArray();
    if (DeclaredPoint* known = m_byWrittenName.value(written)) {
        return *known;
    }
    DeclaredPoint* declared = m_byName.value(unescapedName(name));
    if (declared == nullptr) {
        lines.fail(Tr::tr("%1 is not a declared program point.").arg(excerptOf(name)),
                   Tr::tr("If the declarations are in a .decls file, name that file too."));
    }
    m_byWrittenName.insert(written, declared);
    return *declared;
}

void Program::readValues(DeclaredPoint& point, LineReader& lines) {
    auto value = point.sample.begin();
    for (const DeclaredVariable& variable : point.declaration.variables) {
        if (!variable.constant) {
            expectName(variable, lines);
            *value = parse(lines.require(), variable, lines);
            expectModifiedBit(lines);
        }
        ++value;
    }
    if (!lines.wasLineWhole() && point.declaration.variables.empty()) {
        throw Truncated();
    }
}

ParsedValue Program::parse(std::string_view text, const DeclaredVariable& variable,
                           const LineReader& lines) {
    try {
        return m_parser.parse(text, variable);
    } catch (const BadValue&) {
        lines.fail(Tr::tr("%1 is no value for the variable %2.")
                       .arg(excerptOf(text), excerptOf(variable.name)));
    }
}

void Program::bindParents(DeclaredPoint& point) {
    std::map<DeclaredPoint*, Bindings>& parents = point.parents.emplace();
    for (std::size_t index = 0; index < point.declaration.variables.size(); ++index) {
        for (const auto& [parent, twin] : twinsOf(point.declaration.variables[index])) {
            if (parent != &point && !isListOfEnumConstants(*twin)) {
                parents[parent].push_back(
                    parent->table->values.bind(index, *twin, Moment::Throughout));
            }
        }
    }
    for (const auto& [parent, bindings] : parents) {
        point.sampled.parents.append(parent->sampled.name);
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
            const bool isAlike = twin != parent->declaration.variables.end()
                                 && twin->type == variable.type
                                 && twin->isArray == variable.isArray;
            if (isAlike && twins.emplace(parent, &*twin).second) {
                pending.append(&*twin);
            }
        }
    }
    return twins;
}

RowId Program::commit(DeclaredPoint& point) {
    Table& table = *point.table;
    const RowId row = table.values.commit(reinterpret_cast<quintptr>(&point));
    if (row == std::ssize(table.pointOfRow)) {
        table.pointOfRow.push_back(&point);
        point.sampled.rows.push_back(row);
    }
    ++point.sampled.samples;
    return row;
}

void Program::closeCall(DeclaredPoint& exit, const std::string& nonce, const LineReader& lines) {
    Table& table = *exit.table;
    const auto open = table.openCalls.find(nonce);
    if (open == table.openCalls.end()) {
        lines.failAt(lines.lineNumber(),
                     Tr::tr("The sample of %1 that ends here has no entry before it.")
                         .arg(exit.declaration.name));
    }
    table.values.put(open->second.back(), table.entry->bindings, exit.soleOnEntry);
    table.values.put(exit.sample, exit.bindings, exit.soleObjects);
    table.values.putThrowing(false);
    commit(exit);
    open->second.pop_back();
    if (open->second.empty()) {
        table.openCalls.erase(open);
    }
}

void Program::endFile(bool isWhole) {
    for (auto& [name, table] : m_tables) {
        for (const auto& [nonce, samples] : std::exchange(table.openCalls, {})) {
            for (const Sample& sample : samples) {
                table.values.put(sample, table.entry->bindings, table.entry->soleObjects);
                if (isWhole) {
                    table.values.putThrowing(true);
                }
                const auto newRow = static_cast<RowId>(table.pointOfRow.size());
                if (commit(*table.entry) == newRow && isWhole) {
                    table.thrown.push_back(newRow);
                }
            }
        }
    }
}

SampledProcedure Program::finishProcedure(const QString& name, Table& table) {
    const auto hasExit = [&](RowId row) { return table.pointOfRow[row]->role == Role::Exit; };
    SampledProcedure procedure{.table = table.values.finish(hasExit),
                               .entry = table.entry->sampled,
                               .combinedExit = {name},
                               .thrown = table.thrown};
    procedure.entry.rows.clear();
    for (RowId row = 0; row < procedure.table.rowCount; ++row) {
        procedure.entry.rows.push_back(row);
        if (hasExit(row)) {
            procedure.combinedExit.rows.push_back(row);
        }
    }
    SoleObjects atAllExits;
    for (DeclaredPoint* point : table.points) {
        if (point->role == Role::Exit && point->sampled.samples > 0) {
            table.entry->soleObjects.merge(point->soleOnEntry);
            point->soleObjects.merge(point->soleOnEntry);
            atAllExits.merge(point->soleObjects);
            point->sampled.soleObjects = table.values.finishedIds(point->soleObjects);
            procedure.exits.push_back(point->sampled);
            procedure.entry.samples += point->sampled.samples;
            procedure.combinedExit.samples += point->sampled.samples;
            procedure.combinedExit.parents = point->sampled.parents;
        }
    }
    procedure.entry.soleObjects = table.values.finishedIds(table.entry->soleObjects);
    procedure.combinedExit.soleObjects = table.values.finishedIds(atAllExits);
    return procedure;
}

SampledState Program::finishState(Table& table) {
    const DeclaredPoint& point = *table.points.front();
    SampledState state{table.values.finish([](RowId) { return false; }), point.sampled};
    state.point.soleObjects = table.values.finishedIds(point.soleObjects);
    return state;
}

SampledProgram Program::finish() {
    for (DeclaredPoint& point : m_points) {
        if (!point.parents && point.sampled.samples > 0) {
            bindParents(point);
        }
    }
    SampledProgram program;
    for (auto& [name, table] : m_tables) {
        if (table.pointOfRow.empty()) {
            continue;
        }
        if (table.entry != nullptr) {
            program.procedures.push_back(finishProcedure(name, table));
        } else {
            program.states.push_back(finishState(table));
        }
    }
    return program;
}

} // namespace invar::trace::daikon
