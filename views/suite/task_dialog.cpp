#include "views/suite/task_dialog.h"

#include "core/model/tr.h"

namespace invar::views {

TaskDialog::TaskDialog(QWidget* parent, const QString& title, review::Options options)
    : QDialog(parent), m_options(std::move(options)),
      m_cancel(pushButton("cancelTask", Tr::tr("Cancel"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(QString(title).replace("[*]", "[*][*]"));
    resize(860, 600);
    QPalette colours = m_problem->palette();
    colours.setColor(QPalette::WindowText, theme::ink(theme::Tone::Bad));
    m_problem->setPalette(colours);
    m_problem->hide();
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(140, 8);
    QPushButton* closer = pushButton("closeTask", Tr::tr("Close"));
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_bar);
    footer->addWidget(m_stage, 1);
    for (QPushButton* button : {m_cancel, closer}) {
        button->setAutoDefault(false);
        footer->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 18, 18, 14);
    layout->setSpacing(10);
    layout->addLayout(m_content, 1);
    layout->addWidget(m_problem);
    layout->addLayout(footer);
    connect(m_cancel, &QPushButton::clicked, this, &TaskDialog::stop);
    connect(closer, &QPushButton::clicked, this, &QDialog::close);
    setBusy(false);
}

TaskDialog::~TaskDialog() {
    stop();
    m_pool.waitForDone();
}

void TaskDialog::start(const Work& work) {
    stop();
    m_problem->hide();
    setBusy(true);
    // The listener needs the job that it is made for.
    const auto self = std::make_shared<const run::Job*>();
    m_job = std::make_shared<run::Job>([this, self](const run::Progress& progress) {
        post(**self, [this, progress] { showProgress(progress); });
    });
    *self = m_job.get();
    m_pool.start([this, work, job = m_job] {
        Delivery delivery;
        try {
            delivery = work(*job);
        } catch (const Failure& failure) {
            delivery = [this, problem = failure.problem()] { showFailure(problem); };
        } catch (const Cancelled&) {
            return;
        }
        post(*job, [this, job, delivery] {
            stop();
            delivery();
        });
    });
}

void TaskDialog::post(const run::Job& job, const Delivery& delivery) {
    QMetaObject::invokeMethod(this, [this, sender = &job, delivery] {
        if (sender == m_job.get()) {
            delivery();
        }
    });
}

void TaskDialog::showFailure(const Problem& problem) {
    m_problem->setText(QString(problem.cause + ' ' + problem.remedy).trimmed());
    m_problem->setToolTip(plainToolTip(problem.log));
    m_problem->show();
}

void TaskDialog::stop() {
    if (m_job) {
        std::exchange(m_job, nullptr)->cancel();
    }
    setBusy(false);
}

void TaskDialog::showProgress(const run::Progress& progress) {
    m_stage->setText(progress.stage);
    m_bar->setRange(0, progress.total);
    m_bar->setValue(progress.done);
}

void TaskDialog::setBusy(bool isBusy) {
    m_stage->clear();
    m_bar->setRange(0, 0);
    m_bar->setVisible(isBusy);
    m_cancel->setVisible(isBusy);
}

} // namespace invar::views
