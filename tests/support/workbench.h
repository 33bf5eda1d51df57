#pragma once

#include "app/workbench/main_window.h"
#include "views/calls/graph_items.h"
#include "views/common/row_list.h"
#include "views/source/diff_view.h"

#include <QTest>

namespace invar::testing {

/// Covers Maven's first download of its plug-ins.
inline constexpr int analysisTimeout = 300'000;

/// The real window, read and clicked as a user would. What cannot be found throws.
class Workbench {
public:
    /// On the start page.
    Workbench();
    explicit Workbench(const review::Options& options);

    /// Waits until the analysis has ended, in whatever way.
    void waitForAnalysis() const;

    /// Of several, the visible one.
    template <typename Widget = QWidget>
    Widget* part(const QString& name) const {
        auto* found = dynamic_cast<Widget*>(find(name));
        return found != nullptr ? found : throw std::runtime_error("no part " + name.toStdString());
    }
    bool shows(const QString& name) const {
        return find(name) != nullptr && find(name)->isVisible();
    }
    /// Of a label or a field. Empty if it is hidden.
    QString text(const QString& name) const;
    QStringList titles(const QString& list) const;
    /// Each with its mark, cells, detail and badge.
    QStringList rows(const QString& list) const;
    QString selectedIn(const QString& list) const;
    /// The new side's lines that are not folded, a changed one after `+`, and annotations after
    /// `@`.
    QStringList source() const;
    /// Of the nodes, sorted.
    QStringList nodes() const;
    QString centre() const;

    void click(const QString& button) const;
    void clickRow(const QString& list, const QString& title) const;
    void clickTab(const QString& tabs, int index) const;
    /// As source() lists it.
    void clickSource(const QString& line) const;
    void clickNode(const QString& title) const;
    void clickEdge(const QString& title) const;
    /// Opens the list and moves there with the keys.
    void pick(const QString& comboBox, const QString& item) const;
    /// Both go to whatever has the keys.
    void press(QKeyCombination key) const;
    void type(const QString& text) const;
    void answerFileDialog(const QString& path) const;

    app::MainWindow window;

private:
    QWidget* holderOfKeys() const;
    void restoreFocus() const;
    void activateTopWindow() const;
    QWidget* find(const QString& name) const;
    QString lineOf(const views::DiffRow& row) const;
    void clickScene(const QPointF& point) const;
    template <typename Item>
    QList<Item*> items() const;
};

} // namespace invar::testing
