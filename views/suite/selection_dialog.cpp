#include "views/suite/selection_dialog.h"

#include "core/model/suite_wording.h"
#include "core/model/tr.h"
#include "core/review/suite/selecting.h"
#include "views/suite/subset_view.h"

namespace invar::views {

SelectionDialog::SelectionDialog(QWidget* parent, const review::Options& options)
    : TaskDialog(parent, Tr::tr("Tests that the change can affect"), options) {
    auto* view = new SubsetView;
    content()->addWidget(view);
    start([view, options](run::Job& job) -> Delivery {
        const TestSelection selection = review::selectTests(review::Review(options), job);
        return [view, selection] { view->display(selection, wording::summary(selection)); };
    });
}

} // namespace invar::views
