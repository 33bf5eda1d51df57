invar_library(invar_views
    SOURCES
        actions.cpp
        calls/calls_pane.cpp
        calls/graph_image.cpp
        calls/graph_items.cpp
        calls/graph_layout.cpp
        calls/neighbourhood.cpp
        common/chart_parts.cpp
        common/dialogs.cpp
        common/dock_shares.cpp
        common/latest_job.cpp
        common/method_chooser.cpp
        common/outlined_style.cpp
        common/pane.cpp
        common/row_delegate.cpp
        common/row_list.cpp
        common/tabs.cpp
        common/theme.cpp
        common/widgets.cpp
        common/window_memory.cpp
        common/word_diff.cpp
        dialogs/export_dialog.cpp
        dialogs/finishing_form.cpp
        dialogs/help_dialog.cpp
        dialogs/personal_dialog.cpp
        dialogs/settings_dialog.cpp
        evidence/charts.cpp
        evidence/distribution.cpp
        evidence/evidence.cpp
        evidence/evidence_pane.cpp
        evidence/evidence_rows.cpp
        evidence/example_rows.cpp
        evidence/values_page.cpp
        header/banner.cpp
        header/field_button.cpp
        header/header_bar.cpp
        header/stack_bar.cpp
        header/status_line.cpp
        invariants/hypothesis_box.cpp
        invariants/invariant_pane.cpp
        invariants/invariant_rows.cpp
        invariants/proof_row.cpp
        invariants/search_row.cpp
        notes/description_pane.cpp
        notes/note_editor.cpp
        notes/notebook.cpp
        outline/outline_pane.cpp
        outline/outline_rows.cpp
        review_page.cpp
        selection.cpp
        source/annotations.cpp
        source/diff_document.cpp
        source/diff_painter.cpp
        source/diff_rows.cpp
        source/diff_view.cpp
        source/highlighter.cpp
        source/search_bar.cpp
        source/source_pane.cpp
        start/commit_picker.cpp
        start/history_model.cpp
        start/start_page.cpp
        suite/history_dialog.cpp
        suite/minimize_dialog.cpp
        suite/selection_dialog.cpp
        suite/subset_view.cpp
        suite/task_dialog.cpp
        suite/timeline_chart.cpp
    LINKS invar_review KF6::SyntaxHighlighting QCoro6::Core QCoro6::Coro Qt6::Charts Qt6::Svg Qt6::Widgets
    HEADERS_OF invar_views)
set_target_properties(invar_views PROPERTIES AUTOMOC ON)
target_precompile_headers(invar_views PRIVATE
    <QtCore/QDateTime> <QtCore/QRegularExpression> <QtCore/QTimer> <QtGui/QKeyEvent> <QtGui/QPainter>
    <QtWidgets/QApplication> <QtWidgets/QBoxLayout> <QtWidgets/QCheckBox> <QtWidgets/QComboBox>
    <QtWidgets/QLabel> <QtWidgets/QLineEdit> <QtWidgets/QListView> <QCoroTask>
    <algorithm> <functional> <memory>)
