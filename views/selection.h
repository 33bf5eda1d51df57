#pragma once

#include "core/model/hypothesis.h"
#include "core/model/report.h"

#include <QObject>

#include <memory>

namespace invar::review {
class Inquiry;
}

namespace invar::views {

/// In the place of a file, it stands for the messages of the commits.
inline constexpr QLatin1String messagesPath("/COMMIT_MSG");

/// What the reviewer is looking at.
struct Focus {
    static constexpr int none = -1;

    QString method;
    /// Set if a whole file is shown, and no method.
    QString file;
    Mode mode = Mode::Source;
    /// An index into the changes of the method in that mode.
    int change = 0;
    // Any of these takes the change's place as what the evidence is about.
    int finding = none;
    int test = none;
    /// Among those of the method's latest side.
    int invariant = none;
    /// Among those of the hypothesis, the left side's first.
    int counterexample = none;
    /// A line to bring into view, such as that of a call.
    Side side = Side::New;
    int line = 0;
    /// The id of a note to open.
    QString note;
    /// The file is shown against the earlier round, and not against the old commit.
    bool isSinceLastRound = false;

    bool operator==(const Focus&) const = default;
};

struct SourceLine {
    QString file;
    Side side = Side::New;
    int line = 0;

    bool operator==(const SourceLine&) const = default;
};

/// The report and the focus that all panes observe. No pane speaks to another.
class Selection : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        /// The analysis has not ended, so only the source diff is known.
        Pending,
        /// The analysis goes on, and has results of some tests.
        Early,
        /// Any other method is analysed when it gets the focus.
        Live,
        /// It was saved or has stopped, so there is no more to it.
        Final
    };
    /// Unpacks the recorded calls the first time. Call it off the window's thread.
    using InquirySource = std::function<const review::Inquiry&()>;

    const Report& report() const { return *m_report; }
    const Focus& focus() const { return m_focus; }
    State state() const { return m_state; }
    bool isPending() const { return m_state == State::Pending; }

    /// Null if no method has the focus, or if it has not been analysed yet.
    const Method* method() const { return m_report->findMethod(m_focus.method); }
    /// Those of the report, or of its round if that has the focus.
    const QList<SourceFile>& files() const;
    /// The focused file, or the focused method's. Null if the report lacks it.
    const SourceFile* file() const;
    /// Empty unless the focused method is of a library.
    QString library() const;
    /// The latest that has the focused method.
    Side side() const { return method() == nullptr ? Side::New : method()->latestSide(); }
    /// The focused method is changed source, and calls can be generated for it now.
    bool canSearch() const;
    /// The focused method is Java source with invariants, and they can be proved now.
    bool canProve() const;
    /// The focused finding is a suggestion, in a review that has its repository.
    bool canDismiss() const;
    const Change* change() const;
    const Invariant* invariant() const;
    const Finding* finding() const;
    const Test* test() const;
    const Witness* counterexample() const;
    /// Empty if the focused method has no recorded calls.
    const InquirySource& inquiry() const { return m_inquiry; }

    /// The line that was last chosen in the source. A new focus clears it.
    const std::optional<SourceLine>& cursor() const { return m_cursor; }
    /// To the hypothesis on the focused method.
    const std::optional<Answer>& answer() const { return m_answer; }

    /// Starts afresh, on the most important thing in the report.
    void showReport(Report report, State state);
    /// The same review with more methods or files. The focus and the history stay.
    void extendReport(Report report, State state);
    /// The review of one commit of this range has ended. Only stepsChanged is emitted.
    void adoptStep(const Step& step);

    void setFocus(const Focus& focus);
    void selectMethod(const QString& id);
    void selectMode(Mode mode);
    void setCursor(const std::optional<SourceLine>& cursor) { m_cursor = cursor; }
    /// The focus no longer opens its note.
    void closeNote() { m_focus.note.clear(); }
    void setAnswer(std::optional<Answer> answer);

    bool canGoBack() const { return !m_past.isEmpty(); }
    bool canGoForward() const { return !m_future.isEmpty(); }
    void goBack();
    void goForward();

    /// For panes that were made after the report came.
    void announce();

signals:
    /// Followed by focusChanged.
    void reportChanged();
    void focusChanged();
    void answerChanged();
    void stepsChanged();

private:
    Focus firstFocus() const;
    void travel(QList<Focus>& from, QList<Focus>& to);
    void moveFrom(const Focus& before);
    void renewInquiry();

    std::unique_ptr<Report> m_report = std::make_unique<Report>();
    State m_state = State::Pending;
    Focus m_focus;
    QList<Focus> m_past;
    QList<Focus> m_future;
    std::optional<SourceLine> m_cursor;
    std::optional<Answer> m_answer;
    InquirySource m_inquiry;
};

} // namespace invar::views
