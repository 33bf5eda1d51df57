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
    if (m_csv.rows().size() < 2 || m_csv.rows().first().cells.size() < 2) {
        fail(1, Tr::tr("It has no figures."));
    }
}

QHash<QString, double> Figures::column(const QString& heading) const {
    const Csv::Row& headings = m_csv.rows().first();
    const auto isIt = [&](const QString& cell) {
        return comparable(cell).compare(comparable(heading), Qt::CaseInsensitive) == 0;
    };
    if (std::ranges::count_if(headings.cells.mid(1), isIt) != 1) {
        fail(headings.line,
             Tr::tr("Exactly one column must have the heading “%1”. The headings are: %2.")
                 .arg(heading, headings.cells.mid(1).join(", ")));
    }
    const qsizetype place = std::find_if(headings.cells.begin() + 1, headings.cells.end(), isIt)
                            - headings.cells.begin();
    QHash<QString, double> figures;
    for (const auto& [line, cells] : m_csv.rows().mid(1)) {
        const std::optional<double> number = m_csv.numberOf(cells.value(place));
        if (!cells.mid(headings.cells.size()).join(QString()).isEmpty()) {
            fail(line, Tr::tr("It has more cells than there are headings."));
        }
        if (figures.contains(comparable(cells.first()))) {
            fail(line, Tr::tr("%1 has a figure already.").arg(cells.first()));
        }
        if (number) {
            figures.insert(comparable(cells.first()), *number);
        } else if (!cells.value(place).isEmpty()) {
            fail(line, Tr::tr("“%1” is no number.").arg(cells[place]));
        }
    }
    return figures;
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
