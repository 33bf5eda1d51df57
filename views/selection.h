#pragma once

#include "core/model/report.h"

#include <QObject>

#include <memory>

namespace invar::views {

/// What the reviewer is looking at.
struct Focus {
    static constexpr int none = -1;

    QString method;
    /// Set if a whole file is shown, and no method.
    QString file;
    Mode mode = Mode::Source;
    /// An index into the changes of the method in that mode.
    int change = 0;
    /// Indices into the report's lists. Either takes the change's place in the evidence pane.
    int finding = none;
    int test = none;

    bool operator==(const Focus&) const = default;
};

/// The report and the focus that all panes observe. No pane speaks to another.
class Selection : public QObject {
    Q_OBJECT

public:
    const Report& report() const { return *m_report; }
    const Focus& focus() const { return m_focus; }
    /// The analysis has not ended, so only the source diff is known.
    bool isPending() const { return m_isPending; }

    /// Null if no method has the focus, or if it has not been analysed yet.
    const Method* method() const { return m_report->findMethod(m_focus.method); }
    const Change* change() const;
    const Finding* finding() const;
    const Test* test() const;

    /// Starts afresh, on the most important thing in the report.
    void showReport(Report report, bool isPending);
    /// The same review with more methods. The focus and the history stay.
    void extendReport(Report report);

    void setFocus(const Focus& focus);
    void selectMethod(const QString& id);
    void selectMode(Mode mode);
    void selectChange(int change);

    bool canGoBack() const { return !m_past.isEmpty(); }
    bool canGoForward() const { return !m_future.isEmpty(); }
    void goBack();
    void goForward();

signals:
    /// Followed by focusChanged.
    void reportChanged();
    void focusChanged();

private:
    Focus firstFocus() const;
    void travel(QList<Focus>& from, QList<Focus>& to);

    std::unique_ptr<const Report> m_report = std::make_unique<Report>();
    bool m_isPending = true;
    Focus m_focus;
    QList<Focus> m_past;
    QList<Focus> m_future;
};

} // namespace invar::views
