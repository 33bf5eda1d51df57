#pragma once

#include <QTabBar>

namespace invar::views {

/// Flat tabs, each with a count beside its title unless that is zero.
class Tabs : public QTabBar {
public:
    Tabs(const QString& objectName, const QStringList& titles);

    void setBadge(int index, int number);
    int badge(int index) const { return tabData(index).toInt(); }

    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override { return tabSizeHint(index); }
    void paintEvent(QPaintEvent* event) override;

private:
    int badgeWidth(int index) const;
    void paintTab(QPainter& painter, int index) const;
};

} // namespace invar::views
