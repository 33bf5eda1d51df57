#include "views/start/commit_picker.h"

#include "core/model/tr.h"
#include "views/common/widgets.h"

#include <QDir>
#include <QHeaderView>
#include <QKeyEvent>

namespace invar::views {

CommitPicker::CommitPicker()
    : m_title(headingLabel({}, 1.4)), m_status(new ElidedLabel("pickerStatus", true)),
      m_review(primaryButton("reviewChoice", Tr::tr("Review"))),
      m_prepare(pushButton("prepareChoice", {})) {
    m_words->setObjectName("commitSearch");
    m_words->setAccessibleName(Tr::tr("Search the commits"));
    m_words->setPlaceholderText(
        Tr::tr("Search messages, authors and ids, or type a range such as main...topic"));
    m_words->setClearButtonEnabled(true);
    forwardKeys(m_words, m_table, {Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown});
    m_branch->setObjectName("branch");
    m_branch->setAccessibleName(Tr::tr("Branch"));
    m_branch->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_branch->setMinimumContentsLength(22);
    prepareTable();
    QPushButton* back = pushButton("leavePicker", Tr::tr("Back"));
    auto* head = new QHBoxLayout;
    head->addWidget(m_title);
    head->addSpacing(12);
    head->addWidget(m_words, 1);
    head->addWidget(m_branch);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_status, 1);
    foot->addWidget(back);
    foot->addWidget(m_prepare);
    foot->addWidget(m_review);
    QVBoxLayout* layout = paneLayout(this);
    layout->setContentsMargins(20, 14, 20, 12);
    layout->setSpacing(10);
    layout->addLayout(head);
    layout->addWidget(m_table, 1);
    layout->addLayout(foot);
    setFocusProxy(m_words);

    connect(m_words, &QLineEdit::textChanged, this, &CommitPicker::search);
    connect(m_branch, &QComboBox::activated, this, &CommitPicker::search);
    connect(m_table, &QTableView::doubleClicked, this, &CommitPicker::choose);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CommitPicker::showChoice);
    connect(m_review, &QPushButton::clicked, this, &CommitPicker::choose);
    connect(m_prepare, &QPushButton::clicked, this,
            [this] { emit prepareClicked(m_query.folder, choice().value_or(Choice()).revision); });
    connect(back, &QPushButton::clicked, this, &CommitPicker::dismissed);
    connect(&m_model, &HistoryModel::referencesRead, this, &CommitPicker::listBranches);
    connect(&m_model, &HistoryModel::failed, this,
            [this](const Problem& problem) { m_status->setText(problem.cause); });
    connect(&m_model, &HistoryModel::advanced, this, [this] {
        proposeNewest();
        showChoice();
    });
}

void CommitPicker::showRepository(const QString& folder, const QString& cacheFolder) {
    if (folder != m_query.folder) {
        const QSignalBlocker blocker(m_words);
        m_words->clear();
        m_branch->clear();
    }
    m_query = {folder, cacheFolder};
    m_title->setText(QDir(QDir(folder).absolutePath()).dirName());
    m_title->setToolTip(plainToolTip(folder));
    m_words->selectAll();
    search();
}

void CommitPicker::showPreparation(const QString& text) {
    m_preparation = text;
    showChoice();
}

void CommitPicker::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit dismissed();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        choose();
    } else {
        event->ignore();
    }
}

void CommitPicker::prepareTable() {
    m_table->setObjectName("commits");
    m_table->setAccessibleName(Tr::tr("Commits"));
    m_table->setModel(&m_model);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::ContiguousSelection);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 12);
    QHeaderView* header = m_table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setSectionsClickable(false);
    header->setSectionResizeMode(HistoryModel::Subject, QHeaderView::Stretch);
    const int character = fontMetrics().horizontalAdvance('0');
    header->resizeSection(HistoryModel::Id,
                          QFontMetrics(theme::codeFont()).horizontalAdvance('0') * 10);
    header->resizeSection(HistoryModel::Author, character * 21);
    header->resizeSection(HistoryModel::Date, character * 17);
    header->resizeSection(HistoryModel::Status, character * 28);
}

void CommitPicker::search() {
    m_query.words = m_words->text();
    m_query.branch = m_branch->currentData().toString();
    m_model.search(m_query);
    showChoice();
}

void CommitPicker::listBranches() {
    const QString current = m_branch->currentData().toString();
    m_branch->clear();
    m_branch->addItem(Tr::tr("All branches"));
    for (const git::Reference& reference : m_model.references()) {
        if (reference.kind != git::Reference::Kind::Tag) {
            m_branch->addItem(reference.name, reference.name);
        }
    }
    m_branch->setCurrentIndex(std::max(0, m_branch->findData(current)));
}

void CommitPicker::proposeNewest() {
    QItemSelectionModel* selection = m_table->selectionModel();
    if (selection->hasSelection() || m_model.rowCount() == 0) {
        return;
    }
    const int row = m_model.commitAt(0).id.isEmpty() && m_model.rowCount() > 1 ? 1 : 0;
    // QTableView::selectRow() heeds the keys that are held, such as the Ctrl of Ctrl+L.
    selection->setCurrentIndex(m_model.index(row, 0),
                               QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void CommitPicker::showChoice() {
    const std::optional<Choice> made = choice();
    m_review->setEnabled(made.has_value());
    const bool isPreparing = !m_preparation.isEmpty();
    const QString description = made ? made->description : Tr::tr("Reading the history…");
    m_prepare->setEnabled(made.has_value() || isPreparing);
    m_prepare->setText(isPreparing ? Tr::tr("Stop preparing") : Tr::tr("Prepare for offline"));
    m_status->setText(isPreparing ? m_preparation : description);
}

/// What was typed is taken for a revision if it is a range, or if it finds nothing.
std::optional<CommitPicker::Choice> CommitPicker::choice() const {
    const QString typed = m_words->text().trimmed();
    const QItemSelection selected = m_table->selectionModel()->selection();
    if (selected.isEmpty()) {
        if (typed.isEmpty() || (m_model.isLoading() && !typed.contains(".."))) {
            return std::nullopt;
        }
        return Choice{
            typed,
            Tr::tr("No commit has these words. Enter reviews “%1” as a revision.").arg(typed)};
    }
    const Commit& newest =
        m_model.commitAt(std::ranges::min(selected, {}, &QItemSelectionRange::top).top());
    const Commit& oldest =
        m_model.commitAt(std::ranges::max(selected, {}, &QItemSelectionRange::bottom).bottom());
    if (newest.id.isEmpty()) {
        return Choice{{}, Tr::tr("Uncommitted work, against HEAD.")};
    }
    if (newest.id == oldest.id) {
        return Choice{
            newest.id,
            Tr::tr("%1, against its parent. Hold Shift to choose a range.").arg(newest.shortId())};
    }
    // A root commit has no parent, so a range can only begin after it.
    const QString base = oldest.parent.isEmpty() ? oldest.id : oldest.parent;
    return Choice{base + ".." + newest.id,
                  Tr::tr("The range %1..%2, as one change.").arg(base.left(7), newest.shortId())};
}

void CommitPicker::choose() {
    if (const std::optional<Choice> made = choice()) {
        emit chosen(m_query.folder, made->revision);
    }
}

} // namespace invar::views
