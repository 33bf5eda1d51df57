#pragma once

#include "core/generate/random.h"
#include "core/generate/terms.h"

#include <QMap>

namespace invar::generate {

/// Draws numbers and texts: small ones, boundaries, the literals of the code and their neighbours.
class Values {
public:
    /// Where numbers have any size, a large one mostly makes a call run out of time or memory.
    Values(Random& random, bool numbersAreBounded);

    /// Those that are near the edit come more often. Only the literals among them count.
    void add(QList<Term> terms, bool areNear);
    /// Values that the trial has come again, since code mostly minds whether they are equal.
    void beginTrial(Trial trial = {});
    /// The size of something in the trial, as an index or a length may be.
    void noteSize(qsizetype size);
    /// No more numbers that are larger than a million.
    void beModest() { m_isModest = true; }

    /// Zero bits stand for any size.
    Term draw(Term::Kind kind, int bits = 0);
    /// A neighbour of a literal.
    Term varied(Term literal, int bits = 0);
    int length();

private:
    using Pool = QMap<Term::Kind, QStringList>;

    QString fresh(Term::Kind kind, int bits);
    /// Empty if the code has none of that kind.
    std::optional<QString> literal(Term::Kind kind);
    QString integer(int bits);
    QString real(int bits);
    QString text();
    QString piece();
    QString nearInteger(const QString& digits, int bits);
    QString nearReal(const QString& digits, int bits);
    QString nearText(QString text);

    Random& m_random;
    bool m_numbersAreBounded;
    bool m_isModest = false;
    qsizetype m_commonTextsDrawn = 0;
    Pool m_near;
    Pool m_far;
    Pool m_inTrial;
};

} // namespace invar::generate
