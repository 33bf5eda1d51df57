#include "core/review/exports/markup.h"

#include "core/model/tr.h"
#include "core/review/text_report.h"

namespace invar::review {

Html::Html(const QString& text)
    : m_markup(printable(QString(text).replace('\t', "    ")).toHtmlEscaped()) {}

Html Html::element(const QString& name, const Html& content) {
    const QString tag = name.section('.', 0, 0);
    const QString classes = name.section('.', 1).replace('.', ' ');
    const QString attributes = classes.isEmpty() ? QString() : " class=\"" + classes + '"';
    return raw('<' + tag + attributes + '>' + content.m_markup + "</" + tag + '>');
}

Html Html::details(const Html& summary, const Html& content, bool isOpen) {
    return raw(isOpen ? "\n<details open>" : "\n<details>") + element("summary", summary) + content
           + raw("</details>");
}

QString Html::page(const QString& title, const QString& styleSheet, const Html& body) {
    static const QString skeleton = R"(<!DOCTYPE html>
<html lang="%1">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%2</title>
<style>
%3</style>
</head>
<body>%4</body>
</html>
)";
    return skeleton.arg(languageInUse().replace('_', '-'), Html(title).m_markup, styleSheet,
                        body.m_markup);
}

Html& Html::operator+=(const Html& more) {
    m_markup += more.m_markup;
    return *this;
}

Html Html::raw(const QString& markup) {
    Html html;
    html.m_markup = markup;
    return html;
}

} // namespace invar::review
