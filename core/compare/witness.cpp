#include "core/compare/witness.h"

#include "core/trace/value_text.h"

#include <algorithm>

namespace invar::compare {
namespace {

/// A larger object is shown on one line.
constexpr int mostListedFields = 10;

/// The values of both calls at both moments, in the order in which their names first appear.
class ValueSheet {
public:
    explicit ValueSheet(const trace::Signature& signature) : m_signature(signature) {}

    void add(const trace::Call& call, Side source, const trace::CallMask& mask) {
        for (int slot = 0; slot < call.exit().slotCount(); ++slot) {
            const QString name = m_signature.slot(slot, call.threw()).name;
            const auto step = static_cast<quint64>(slot);
            if (name.isEmpty()) {
                continue;
            }
            const bool isUnconstructed = slot == 0 && m_signature.isConstructor;
            if (slot < call.entry().slotCount() && !isUnconstructed) {
                addSlot(name, call.entry().slot(slot), mask.entry.below(step), source,
                        &Line::onEntry);
            }
            addSlot(name, call.exit().slot(slot), mask.exit.below(step), source, &Line::onExit);
        }
    }

    QList<WitnessValue> values() const {
        QList<WitnessValue> result;
        for (const Line& line : m_lines) {
            if (line.onEntry != line.onExit && line.onEntry != Sided<QString>()) {
                result.append({"orig(" + line.name + ')', line.onEntry});
            }
            if (line.onExit != Sided<QString>()) {
                result.append({line.name, line.onExit});
            }
        }
        return result;
    }

private:
    struct Line {
        QString name;
        Sided<QString> onEntry;
        Sided<QString> onExit;
    };
    using Moment = Sided<QString> Line::*;

    /// Unstable values are left out: they would look like differences.
    void addSlot(const QString& name, const trace::Value& value, const trace::Mask& mask,
                 Side source, Moment moment) {
        const bool isListed = value.kind() == trace::Kind::Object && value.childCount() > 0
                              && value.childCount() <= mostListedFields && name != "exception";
        if (!isListed && mask.isEmpty()) {
            (line(name).*moment)[source] = trace::show(value);
        }
        for (int i = 0; isListed && i < value.childCount(); ++i) {
            const trace::Field& field = value.fields()[i];
            if (mask.below(field.step).isEmpty()) {
                (line(name + '.' + field.name).*moment)[source] = trace::show(value.at(i));
            }
        }
    }

    Line& line(const QString& name) {
        const auto found = std::ranges::find(m_lines, name, &Line::name);
        return found != m_lines.end() ? *found : m_lines.emplace_back(Line{name});
    }

    const trace::Signature& m_signature;
    std::vector<Line> m_lines;
};

} // namespace

std::optional<trace::Call> findCounterpart(const Occurrence& occurrence) {
    const trace::Call& call = occurrence.call;
    const trace::CallMask& mask = occurrence.test->mask(call.method());
    const quint64 entry = call.entryDigest(mask);
    std::optional<trace::Call> found;
    for (const trace::Call& other :
         occurrence.test->samples(opposite(occurrence.source), call.method())) {
        if (other.entryDigest(mask) == entry) {
            found = other;
            if (other.outcomeDigest(mask) != call.outcomeDigest(mask)) {
                break;
            }
        }
    }
    return found;
}

Witness describeCall(const Experiment& experiment, const Occurrence& occurrence,
                     const std::optional<trace::Call>& counterpart) {
    const MethodId method = occurrence.call.method();
    const trace::CallMask& mask = occurrence.test->mask(method);
    ValueSheet sheet(experiment.methods[method].latest().signature);
    sheet.add(occurrence.call, occurrence.source, mask);
    if (counterpart) {
        sheet.add(*counterpart, opposite(occurrence.source), mask);
    }
    Witness witness{.test = occurrence.test->name.id,
                    .side = occurrence.source,
                    .source = occurrence.source,
                    .isOnBothSources = counterpart.has_value(),
                    .values = sheet.values()};
    for (const MethodId frame : occurrence.call.stack()) {
        witness.stack.append(experiment.methods[frame].id);
    }
    return witness;
}

void involve(Witness& witness, const QString& name, const Sided<QString>& text) {
    const auto known = std::ranges::find(witness.values, name, &WitnessValue::name);
    if (known == witness.values.end()) {
        witness.values.append({name, text, true});
        return;
    }
    known->isInvolved = true;
    for (const Side source : allSides) {
        if (known->text[source].isEmpty()) {
            known->text[source] = text[source];
        }
    }
}

} // namespace invar::compare
