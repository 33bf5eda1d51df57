#pragma once

#include "views/common/latest_job.h"
#include "views/common/pane.h"
#include "views/common/row_list.h"
#include "views/common/tabs.h"
#include "views/context.h"

namespace invar::views {

/// The call behind what is in focus, its values in all calls, the tests that support it, the notes,
/// and what the analysis did not see.
class EvidencePane : public Pane {
public:
    enum Page : std::uint8_t { WitnessPage, PlotPage, TestsPage, NotesPage, LimitsPage };

    explicit EvidencePane(const Context& context);

private:
    void showFocus();
    void findSupport();
    void showNotes();
    void showLimits();

    Context m_context;
    Tabs* m_tabs;
    RowList* m_witness;
    RowList* m_tests;
    RowList* m_notes;
    RowList* m_limits;
    LatestJob m_supportJob;
};

} // namespace invar::views
