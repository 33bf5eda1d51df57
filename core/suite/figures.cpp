#include "core/suite/figures.h"

#include "core/model/failure.h"
#include "core/model/tr.h"
#include "core/model/wording.h"
#include "core/run/files.h"
#include "core/suite/selection.h"

namespace invar::suite {
namespace {

QByteArray contentOf(const QString& path) {
    try {
        return run::readFile(path);
    } catch (const Failure& failure) {
        throw Failure({.stage = "usage", .cause = failure.problem().cause});
    }
}

QString comparable(const QString& name) {
    return name.normalized(QString::NormalizationForm_C);
}

/// The most exact first.
QStringList namesFor(const QString& id) {
    const QString method = withoutInvocation(id);
    return {id, wording::shortTest(id), method, wording::shortTest(method)};
}

} // namespace

Figures::Figures(QString path) : m_path(std::move(path)), m_csv(contentOf(m_path)) {
    if (m_csv.openQuote() != 0) {
        fail(m_csv.openQuote(), Tr::tr("A quotation mark is never closed."));
    }
    if (m_csv.rows().size() < 2) {
        fail(1, Tr::tr("It has no figures."));
    }
}

QHash<QString, double> Figures::column(const QString& heading) const {
    const auto [row, place] = placeOf(heading);
    const qsizetype width = m_csv.rows()[row].cells.size();
    QHash<QString, double> figures;
    for (const auto& [line, cells] : m_csv.rows().mid(row + 1)) {
        if (!cells.mid(width).join(QString()).isEmpty()) {
            fail(line, Tr::tr("It has more cells than there are headings."));
        }
        if (cells.value(place).isEmpty()) {
            continue;
        }
        if (figures.contains(comparable(cells.first()))) {
            fail(line, Tr::tr("%1 has a figure already.").arg(cells.first()));
        }
        figures.insert(comparable(cells.first()), numberAt(line, cells[place]));
    }
    return figures;
}

/// A title may stand above the headings.
std::pair<qsizetype, qsizetype> Figures::placeOf(const QString& heading) const {
    const auto isIt = [&](const QString& cell) {
        return comparable(cell).compare(comparable(heading), Qt::CaseInsensitive) == 0;
    };
    const QList<Csv::Row>& rows = m_csv.rows();
    for (qsizetype row = 0; row < rows.size(); ++row) {
        const QStringList cells = rows[row].cells.mid(1);
        if (std::ranges::count_if(cells, isIt) == 1) {
            return {row, 1 + (std::ranges::find_if(cells, isIt) - cells.begin())};
        }
    }
    fail(rows.first().line,
         Tr::tr("Exactly one column must have the heading “%1”. The headings are: %2.")
             .arg(heading, rows.first().cells.mid(1).join(", ")));
}

double Figures::numberAt(int line, const QString& cell) const {
    const std::optional<double> number = m_csv.numberOf(cell);
    if (!number) {
        fail(line, Tr::tr("“%1” is no number.").arg(cell));
    }
    if (m_csv.isAmbiguous(cell)) {
        fail(line, Tr::tr("“%1” can be read in two ways. Write it without a mark for thousands, or "
                          "with another decimal place.")
                       .arg(cell));
    }
    return *number;
}

void Figures::fail(int line, const QString& cause) const {
    throw Failure(
        {.stage = "usage",
         .cause = Tr::tr("%1, line %2: %3").arg(m_path, QString::number(line), cause),
         .remedy = Tr::tr(
             "The file needs a row of headings, and then a test and its figures in each row.")});
}

MatchedFigures matchFigures(const QHash<QString, double>& figures, const QStringList& testIds) {
    MatchedFigures matched;
    QHash<QString, double> unused = figures;
    for (const QString& id : testIds) {
        QStringList names = namesFor(comparable(id));
        names.removeIf([&](const QString& name) { return !figures.contains(name); });
        matched.values.push_back(names.isEmpty() ? 0 : figures[names.first()]);
        matched.testsWithout += names.isEmpty() ? QStringList{id} : QStringList();
        for (const QString& name : std::as_const(names)) {
            unused.remove(name);
        }
    }
    matched.unknownNames = unused.keys();
    matched.unknownNames.sort();
    return matched;
}

} // namespace invar::suite
