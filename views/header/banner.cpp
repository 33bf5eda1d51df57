#include "views/header/banner.h"

#include "core/model/tr.h"
#include "views/common/widgets.h"

namespace invar::views {
namespace {

constexpr int mostLogLines = 5;

QString joined(const QList<Problem>& problems, QString Problem::* part) {
    QStringList texts;
    for (const Problem& problem : problems) {
        texts.append(problem.*part);
    }
    texts.removeDuplicates();
    return texts.join('\n').trimmed();
}

} // namespace

Banner::Banner() : m_cause(plainLabel("bannerCause")), m_remedy(plainLabel("bannerRemedy")) {
    setObjectName("banner");
    m_cause->setFont(theme::bold(font()));
    m_log->setObjectName("bannerLog");
    m_log->setAccessibleName(Tr::tr("Log"));
    m_log->setTabChangesFocus(true);
    m_log->setReadOnly(true);
    m_log->setFont(theme::codeFont());
    m_log->setFrameShape(QFrame::NoFrame);
    m_action->setObjectName("bannerAction");
    auto* texts = new QVBoxLayout;
    texts->addWidget(m_cause);
    texts->addWidget(m_log);
    texts->addWidget(m_remedy);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 10);
    layout->setSpacing(14);
    layout->addLayout(texts, 1);
    layout->addWidget(m_action, 0, Qt::AlignVCenter);
    texts->setSpacing(6);
    connect(m_action, &QPushButton::clicked, this, &Banner::actionClicked);
    hide();
}

void Banner::display(const QList<Problem>& problems, theme::Tone tone, const QString& action) {
    const QString log = joined(problems, &Problem::log);
    const auto lines = static_cast<int>(std::min<qsizetype>(log.count('\n') + 1, mostLogLines));
    fillBackground(this, theme::wash(tone));
    m_cause->setText(joined(problems, &Problem::cause));
    m_remedy->setText(joined(problems, &Problem::remedy));
    m_log->setPlainText(log);
    m_log->setFixedHeight(m_log->fontMetrics().lineSpacing() * (lines + 1));
    m_log->setVisible(!log.isEmpty());
    m_action->setText(action);
    m_action->setVisible(!action.isEmpty());
    show();
}

} // namespace invar::views
