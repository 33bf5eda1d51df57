#pragma once

#include <QDockWidget>
#include <QMainWindow>

namespace invar::views {

/// Lets docks grow and shrink with their window. Qt would give all new room to the centre.
class DockShares : public QObject {
public:
    DockShares(QMainWindow* window, const QList<QDockWidget*>& docks);

    /// Takes the docks' sizes as the wanted ones, once they have been laid out.
    void adopt();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Qt::Orientation directionOf(QDockWidget* dock) const;
    void measure();
    void apply() const;

    QMainWindow* m_window;
    QList<QDockWidget*> m_docks;
    /// Kept from one resize to the next, so that rounding and minimum sizes do not add up.
    QHash<QDockWidget*, double> m_shares;
};

} // namespace invar::views
