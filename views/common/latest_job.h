#pragma once

#include <QCoroTask>
#include <QObject>

#include <functional>

namespace invar::views {

/// Runs work off the window's thread. Only the result of the latest counts, and none once this is
/// gone.
class LatestJob : public QObject {
public:
    /// Runs on the window's thread.
    using Delivery = std::function<void()>;
    /// It must not throw, nor touch a widget.
    using Work = std::function<Delivery()>;

    QCoro::Task<> start(Work work);
    void drop() { ++m_generation; }

private:
    int m_generation = 0;
};

} // namespace invar::views
