invar_library(invar_views
    SOURCES
        calls/calls_pane.cpp
        calls/graph_items.cpp
        calls/graph_layout.cpp
        calls/neighbourhood.cpp
        common/row_delegate.cpp
        common/row_list.cpp
        common/tabs.cpp
        common/theme.cpp
        common/widgets.cpp
        evidence/evidence_pane.cpp
        evidence/witness_model.cpp
        header/banner.cpp
        header/header_bar.cpp
        invariants/invariant_pane.cpp
        invariants/invariant_rows.cpp
        outline/outline_pane.cpp
        outline/outline_rows.cpp
        selection.cpp
        source/diff_rows.cpp
        source/diff_view.cpp
        source/highlighter.cpp
        source/source_pane.cpp
    LINKS invar_model invar_run Qt6::Widgets KF6::SyntaxHighlighting
    HEADERS_OF invar_views)
set_target_properties(invar_views PROPERTIES AUTOMOC ON)
target_precompile_headers(invar_views PRIVATE
    <QtCore/QDateTime> <QtGui/QPainter> <QtWidgets/QApplication> <QtWidgets/QBoxLayout>
    <QtWidgets/QLabel> <QtWidgets/QListView> <algorithm> <functional> <memory>)
