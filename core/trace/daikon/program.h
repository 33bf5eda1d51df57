#pragma once

#include "core/trace/daikon/point_table.h"

#include <QHash>

#include <deque>

namespace invar::trace::daikon {

struct SampledPoint {
    /// Daikon's name. The combined exit, which no trace holds, is `NAME:::EXIT`.
    QString name;
    /// Sorted and distinct.
    Rows rows;
    /// With repeats.
    qint64 samples = 0;
    /// The names of the object and class points that also saw these samples.
    QStringList parents;
    /// The references that always held one and the same object, with how many samples each had.
    std::map<VariableId, qint64> soleObjects;
};

/// An object, a class or any other point that belongs to no procedure.
struct SampledState {
    SampleTable table;
    SampledPoint point;
};

struct SampledProcedure {
    SampleTable table;
    SampledPoint entry;
    SampledPoint combinedExit;
    std::vector<SampledPoint> exits;
    /// The calls that have no exit, in files that are whole.
    Rows thrown;
};

/// Only what has samples.
struct SampledProgram {
    std::vector<SampledState> states;
    std::vector<SampledProcedure> procedures;
};

/// Gathers the declarations and samples of any number of files.
class Program {
public:
    /// A declaration may be repeated, but not changed.
    void declare(Declaration declaration, const LineReader& lines);
    /// Reads what follows the line with the point's name, to the end of the record.
    void readSample(std::string_view pointName, LineReader& lines);
    /// Calls that never returned count at their entry. Nonces start afresh with the next file.
    void endFile(bool isWhole);

    SampledProgram finish();

private:
    enum class Role : std::uint8_t { Entry, Exit, Other };
    struct DeclaredPoint;

    struct Table {
        PointTable values;
        std::vector<DeclaredPoint*> points;
        DeclaredPoint* entry = nullptr;
        bool hasExit = false;
        /// For each row, the point that it ended at.
        std::vector<DeclaredPoint*> pointOfRow;
        Rows thrown;
        /// By nonce. Without nonces, the innermost call is the last under the empty one.
        std::unordered_map<std::string, std::vector<Sample>> openCalls;
    };

    struct DeclaredPoint {
        Declaration declaration;
        Role role = Role::Other;
        Table* table = nullptr;
        Bindings bindings;
        /// Holds the constants from the start, and the values of the last record.
        Sample sample;
        /// The object and class points above it. Found at the first sample.
        std::optional<std::map<DeclaredPoint*, Bindings>> parents;
        SoleObjects soleObjects;
        /// Of the entry, in the calls that ended here.
        SoleObjects soleOnEntry;
        SampledPoint sampled;
    };

    void bindVariables(DeclaredPoint& point, const LineReader& lines);
    DeclaredPoint& pointNamed(std::string_view name, const LineReader& lines);
    void readValues(DeclaredPoint& point, LineReader& lines);
    ParsedValue parse(std::string_view text, const DeclaredVariable& variable,
                      const LineReader& lines);
    void bindParents(DeclaredPoint& point);
    /// The same variable at the points that it names as parents, and at theirs.
    std::map<DeclaredPoint*, const DeclaredVariable*>
    twinsOf(const DeclaredVariable& variable) const;
    static RowId commit(DeclaredPoint& point);
    static void closeCall(DeclaredPoint& exit, const std::string& nonce, const LineReader& lines);
    static SampledState finishState(Table& table);
    static SampledProcedure finishProcedure(const QString& name, Table& table);

    std::shared_ptr<ValuePool> m_pool = std::make_shared<ValuePool>();
    ValueParser m_parser{*m_pool};
    std::deque<DeclaredPoint> m_points;
    QHash<QString, DeclaredPoint*> m_byName;
    QHash<QByteArray, DeclaredPoint*> m_byWrittenName;
    /// By the procedure's combined exit, or by the point for one that belongs to none.
    std::map<QString, Table> m_tables;
};

/// Returns a warning if the file is cut short; its whole records are then kept. Throws a Failure
/// with the file and line for anything that is not version 2 of the format.
std::optional<QString> readFile(const QString& path, Program& program);
std::optional<QString> readFile(QIODevice& file, const QString& name, Program& program);

} // namespace invar::trace::daikon
