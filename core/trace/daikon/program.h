#pragma once

#include "core/trace/daikon/point_table.h"

#include <QHash>

#include <deque>

namespace invar::trace::daikon {

/// A program point, ready for inference.
struct SampledPoint {
    /// Daikon's name. The combined exit, which no trace holds, is `NAME:::EXIT`.
    QString name;
    const SampleTable* table = nullptr;
    /// Sorted and distinct.
    Rows rows;
    /// With repeats.
    qint64 samples = 0;
    bool isEntry = false;
    /// Points with the same table whose rows include these: the entry, and the combined exit.
    std::vector<const SampledPoint*> wider;
    /// Object and class points that also saw these samples.
    std::vector<const SampledPoint*> parents;
};

/// Gathers the declarations and samples of any number of files.
class Program {
public:
    /// A declaration may be repeated, but not changed.
    void declare(Declaration declaration, const LineReader& lines);
    /// Reads what follows the line with the point's name, to the end of the record.
    void readSample(std::string_view pointName, LineReader& lines);
    /// Calls that never returned count at their entry. Nonces start afresh with the next file.
    void endFile();

    /// The points that have samples, by name. They live as long as this object.
    std::vector<const SampledPoint*> finish();

private:
    enum class Role : std::uint8_t { Entry, Exit, Other };
    struct DeclaredPoint;

    struct Table {
        PointTable values;
        SampleTable finished;
        /// For each row, the point that it ended at.
        std::vector<DeclaredPoint*> pointOfRow;
        DeclaredPoint* entry = nullptr;
        SampledPoint combinedExit;
        /// By nonce. Without nonces, the innermost call is the last under the empty one.
        std::unordered_map<std::string, std::vector<RawSample>> openCalls;
    };

    struct DeclaredPoint {
        Declaration declaration;
        Role role = Role::Other;
        Table* table = nullptr;
        Bindings bindings;
        /// The object and class points above it. Found at the first sample.
        std::optional<std::map<DeclaredPoint*, Bindings>> parents;
        SampledPoint sampled;
    };

    void readValues(const DeclaredPoint& point, LineReader& lines, std::string& nonce);
    void bindParents(DeclaredPoint& point);
    /// The same variable at the points that it names as parents, and at theirs.
    std::map<DeclaredPoint*, const DeclaredVariable*>
    twinsOf(const DeclaredVariable& variable) const;
    void put(const RawSample& sample, const DeclaredPoint& from, const DeclaredPoint& to,
             const Bindings& bindings) const;
    void commit(DeclaredPoint& point);
    void closeCall(DeclaredPoint& exit, const std::string& nonce);
    void finishTable(Table& table);

    std::deque<DeclaredPoint> m_points;
    QHash<QString, DeclaredPoint*> m_byName;
    std::map<std::string, DeclaredPoint*, std::less<>> m_byWrittenName;
    /// By the procedure's name, or the point's for one that belongs to none.
    std::map<QString, Table> m_tables;
    RawSample m_sample;
    /// Where the current sample comes from.
    const LineReader* m_lines = nullptr;
};

/// Returns a warning if the file is cut short; its whole records are then kept. Throws a Failure
/// with the file and line for anything that is not version 2 of the format.
std::optional<QString> readFile(const QString& path, Program& program);

} // namespace invar::trace::daikon
