#pragma once

#include "core/generate/formats.h"
#include "core/generate/terms.h"

#include <QMap>

namespace invar::generate {

/// Draws numbers and texts: small ones, boundaries, the literals of the code and their neighbours.
class Values {
public:
    /// Where numbers have any size, a large one mostly makes a call run out of time or memory.
    Values(Random& random, bool numbersAreBounded);

    /// Those that are nearer to the edit come more often.
    enum class Nearness : std::uint8_t { Changed, Near, Far };

    /// Only the literals among them count.
    void add(QList<Term> terms, Nearness nearness);
    void addLiteralsOf(const Surface& surface);
    /// Any text may be of a format that the name of the code speaks of.
    void addFormatsWithin(const QString& name);
    /// Values that the trial has come again, since code mostly minds whether they are equal.
    void beginTrial(const Trial& trial = {});
    void noteInTrial(QList<Term> terms);
    /// The size of something in the trial, as an index or a length may be.
    void noteSize(qsizetype size);
    /// No more numbers that are larger than a million.
    void beModest() { m_isModest = true; }

    /// Zero bits stand for any size.
    Term draw(Term::Kind kind, int bits = 0);
    /// A text is mostly of the format that the name of its place speaks of.
    Term drawFor(const QString& name, Term::Kind kind, int bits = 0);
    /// A neighbour of a literal.
    Term varied(Term literal, int bits = 0);
    int length();

private:
    using Pool = QMap<Term::Kind, QStringList>;

    QString fresh(Term::Kind kind, int bits);
    /// Empty if the code has none of that kind.
    std::optional<QString> literal(Term::Kind kind);
    QString integer(int bits);
    QString nearPowerOfTen(int bits);
    QString real(int bits);
    QString text();
    QString piece();
    std::optional<QString> characterNearLiteral();
    QString word();
    QString separator();
    QString nearInteger(const QString& digits, int bits);
    QString nearReal(const QString& digits, int bits);
    QString nearText(QString text);
    QString inOtherCase(const QString& text);

    Random& m_random;
    bool m_numbersAreBounded;
    bool m_isModest = false;
    qsizetype m_commonTextsDrawn = 0;
    Formats m_formats;
    QStringList m_usualFormats;
    QMap<Nearness, Pool> m_literals;
    Pool m_inTrial;
};

} // namespace invar::generate
