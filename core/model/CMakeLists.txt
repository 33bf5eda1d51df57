invar_library(invar_model
    SOURCES
        call_map.cpp
        failure.cpp
        folders.cpp
        json.cpp
        method.cpp
        note.cpp
        proof_wording.cpp
        report.cpp
        settings.cpp
        source_file.cpp
        spelling.cpp
        suite_wording.cpp
        text_encoding.cpp
        tr.cpp
        warning_wording.cpp
        wording.cpp
        work_wording.cpp
    LINKS Qt6::Core Qt6::Concurrent invar_translations)
target_precompile_headers(invar_model PRIVATE
    <QtCore/QCoreApplication> <QtCore/QDateTime> <QtCore/QDir> <QtCore/QHash> <QtCore/QJsonArray>
    <QtCore/QJsonDocument> <QtCore/QJsonObject> <QtCore/QMap> <QtCore/QRegularExpression>
    <QtCore/QSet> <algorithm> <functional> <map> <memory> <optional> <span> <unordered_map>)
