#include "views/source/search_bar.h"

#include "core/model/tr.h"
#include "views/common/widgets.h"

#include <QKeyEvent>

namespace invar::views {

SearchBar::SearchBar(DiffView& view, const Actions& actions)
    : m_view(view), m_count(new ElidedLabel("searchCount", true)) {
    m_words->setObjectName("search");
    m_words->setAccessibleName(Tr::tr("Find in the file"));
    m_words->setPlaceholderText(Tr::tr("Find in the file"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 10, 4);
    layout->addWidget(m_words, 2);
    layout->addWidget(flatButton("findPrevious", "↑", actions[Action::FindPrevious]));
    layout->addWidget(flatButton("findNext", "↓", actions[Action::FindNext]));
    layout->addWidget(m_count, 1);
    fillBackground(this, theme::shade());
    hide();

    actions.on(Action::Find, this, [this] {
        show();
        refresh();
        m_words->selectAll();
        m_words->setFocus();
    });
    actions.on(Action::FindNext, this, [this] { step(1); });
    actions.on(Action::FindPrevious, this, [this] { step(-1); });
    connect(m_words, &QLineEdit::textEdited, this, [this] {
        refresh();
        step(1);
    });
}

void SearchBar::refresh() {
    m_matches = isHidden() ? QList<Match>() : m_view.document().find(m_words->text());
    m_current = -1;
    showMatch();
}

void SearchBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        m_view.setFocus();
        hide();
        refresh();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        step(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    } else {
        event->ignore();
    }
}

void SearchBar::step(int direction) {
    if (!m_matches.isEmpty()) {
        const qsizetype next = m_current < 0 ? std::min(direction, 0) : m_current + direction;
        m_current = (next + m_matches.size()) % m_matches.size();
        m_view.placeCursor(m_matches[m_current].side, m_matches[m_current].line);
        showMatch();
    }
}

void SearchBar::showMatch() {
    const auto count = static_cast<int>(m_matches.size());
    const QString all =
        m_words->text().isEmpty() ? QString() : Tr::tr("%n match(es)", nullptr, count);
    m_count->setText(m_current < 0 ? all : Tr::tr("%1 of %2").arg(m_current + 1).arg(count));
    m_view.setSearch({isHidden() ? QString() : m_words->text(),
                      m_current < 0 ? std::nullopt : std::optional(m_matches[m_current])});
}

} // namespace invar::views
