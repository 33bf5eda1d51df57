#pragma once

#include <QTabBar>

namespace invar::views {

/// Flat tabs, each with a count beside its title unless that is zero.
class Tabs : public QTabBar {
public:
    Tabs(const QString& objectName, const QStringList& titles);

    void setBadge(int index, int number);
    int badge(int index) const { return tabData(index).toInt(); }

    /// Keeps room for a badge on every tab, so that the tabs do not move as the counts change.
    void reserveBadges() { m_reservesBadges = true; }

    QSize minimumSizeHint() const override { return {1, sizeHint().height()}; }

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override;
    void paintEvent(QPaintEvent* event) override;

private:
    int badgeWidth(int index) const;
    void paintTab(QPainter& painter, int index) const;

    bool m_reservesBadges = false;
};

} // namespace invar::views
