#pragma once

#include "core/review/review.h"

/// The work that other machines can take on. Each unit leaves its result in the cache.
namespace invar::review {

enum class Executor : std::uint8_t { Local, Slurm };

struct Unit {
    enum class Kind : std::uint8_t { RecordOld, RecordNew, Infer, Analyse };

    Kind kind = Kind::Analyse;
    Options options;
    /// Of the group of classes to infer.
    int share = 0;
};

/// Returns for each the problems that its commits have, which are no failure of the unit. Throws a
/// Failure.
QList<QList<Problem>> spread(const QList<Unit>& units, run::Job& job);
/// Records both sides and infers each of the review's Options::shares.
void spreadAnalysis(const Review& review, run::Job& job);

/// For a worker, with a file that `spread` wrote.
void runUnit(const QString& file, int index, run::Job& job);
/// In this process.
QList<Problem> runUnit(const Unit& unit, run::Job& job);

} // namespace invar::review

template <>
struct invar::EnumNames<invar::review::Executor> {
    static constexpr std::array names{"local", "slurm"};
};

template <>
struct invar::EnumNames<invar::review::Unit::Kind> {
    static constexpr std::array names{"record-old", "record-new", "infer", "analyse"};
};
