#include "views/common/latest_job.h"

#include <QCoreApplication>
#include <QCoroFuture>
#include <QPointer>
#include <QtConcurrentRun>

namespace invar::views {
namespace {

/// Apart from the global pool, all of whose threads an analysis uses.
QThreadPool* poolOfViews() {
    static QPointer<QThreadPool> pool;
    if (!pool) {
        pool = new QThreadPool(QCoreApplication::instance());
        pool->setMaxThreadCount(4);
    }
    return pool;
}

} // namespace

QCoro::Task<> LatestJob::start(Work work) {
    const QPointer<LatestJob> self(this);
    const int generation = ++m_generation;
    // GCC 12 frees temporaries in a co_await expression twice, so the future is named first.
    QFuture<Delivery> whenDone = QtConcurrent::run(poolOfViews(), work);
    const Delivery deliver = co_await whenDone;
    if (self && generation == m_generation) {
        deliver();
    }
}

} // namespace invar::views
