#include "core/checks/documentation/promise.h"

#include <QRegularExpression>

namespace invar::checks::documentation {
namespace {

using languages::MethodOutline;
using languages::Outline;
using languages::TypeOutline;

/// An override may give the parameters other names.
void renameParameters(Comment& comment, const MethodOutline& method) {
    comment.parameters.removeIf(
        [](const ParameterText& each) { return each.name.startsWith('<'); });
    const QList<trace::Parameter>& declared = method.signature.parameters;
    const auto isDeclared = [&](const ParameterText& each) {
        return std::ranges::count(declared, each.name, &trace::Parameter::name) > 0;
    };
    if (comment.parameters.size() == declared.size()
        && !std::ranges::all_of(comment.parameters, isDeclared)) {
        for (qsizetype index = 0; index < declared.size(); ++index) {
            comment.parameters[index].name = declared[index].name;
        }
    }
}

Comment commentOnClassOf(const MethodOutline& method, const Outline& outline) {
    const TypeOutline* owner = outline.findType(method.owner);
    QStringList names{method.owner, method.unit};
    names += owner == nullptr ? QStringList() : owner->supertypes;
    names.removeDuplicates();
    Comment all;
    for (const QString& name : std::as_const(names)) {
        if (const TypeOutline* type = outline.findType(name)) {
            const Comment comment = Comment::parse(type->documentation);
            all.sentences += comment.sentences;
            all.clauses += comment.clauses;
        }
    }
    return all;
}

QStringList commentsOn(const MethodOutline& method, const Outline& outline) {
    QStringList comments = QStringList{method.documentation} + method.inheritedDocumentation;
    // Python documents a constructor with its class.
    if (const TypeOutline* owner =
            method.name == "__init__" ? outline.findType(method.owner) : nullptr) {
        comments.append(owner->documentation);
    }
    comments.removeAll(QString());
    return comments;
}

/// What the method says of a null argument goes before what its class says of all.
bool speaksOfItsNull(const Behaviour& behaviour, const Promise& promise) {
    static const QRegularExpression null(R"(\b(null|None)\b)");
    return std::ranges::any_of(promise.parameters, [&](const ParameterText& parameter) {
        return behaviour.oddities.keys(languages::Oddity::Null).contains(parameter.name)
               && parameter.text.contains(null);
    });
}

/// Python's protocols tell how these methods fail.
QStringList exceptionsOfProtocol(const QString& name) {
    static const QHash<QString, QStringList> exceptions{
        {"__getattr__", {"AttributeError"}}, {"__getattribute__", {"AttributeError"}},
        {"__setattr__", {"AttributeError"}}, {"__delattr__", {"AttributeError"}},
        {"__getitem__", {"LookupError"}},    {"__setitem__", {"LookupError"}},
        {"__delitem__", {"LookupError"}},    {"__missing__", {"KeyError"}}};
    return exceptions.value(name);
}

bool isWhole(const QStringList& lineage) {
    return lineage.contains("Throwable") || lineage.contains("BaseException");
}

} // namespace

std::optional<Promise> Promise::of(const MethodOutline& method, const Outline& outline) {
    const QStringList comments = commentsOn(method, outline);
    if (comments.isEmpty() || method.isPrivate || method.isTest || method.hasForeignContract) {
        return std::nullopt;
    }
    Promise promise{{},
                    commentOnClassOf(method, outline),
                    method.declaredExceptions + exceptionsOfProtocol(method.name)};
    for (const QString& text : comments) {
        Comment comment = Comment::parse(text);
        renameParameters(comment, method);
        promise.clauses += comment.clauses;
        promise.parameters += comment.parameters;
        promise.sentences += comment.sentences;
    }
    const bool saysNothing =
        promise.clauses.isEmpty() && promise.parameters.isEmpty() && promise.sentences.isEmpty();
    return saysNothing ? std::nullopt : std::optional(promise);
}

QStringList lineageOf(const QString& exception, const Outline& outline) {
    if (exception.isEmpty()) {
        return {};
    }
    const auto isIt = [&](const TypeOutline& type) {
        return type.name == exception
               || (!exception.contains('.') && simpleName(type.name) == exception);
    };
    const auto own = std::ranges::find_if(outline.types, isIt);
    QStringList lineage{exception};
    lineage +=
        own == outline.types.end() ? outline.platformExceptions.value(exception) : own->supertypes;
    std::ranges::transform(lineage, lineage.begin(), simpleName);
    lineage.removeDuplicates();
    return lineage;
}

std::optional<Rule> ruleBrokenBy(const Behaviour& behaviour, const Promise& promise) {
    QStringList named = promise.declaredExceptions;
    const bool listsSome = !promise.clauses.isEmpty();
    for (const Clause& clause : promise.clauses) {
        named.append(clause.exception);
    }
    for (const Clause& clause :
         speaksOfItsNull(behaviour, promise) ? QList<Clause>() : promise.ofClass.clauses) {
        named.append(clause.exception);
    }
    for (const QString& sentence : promise.sentences) {
        named += exceptionsNamedIn(sentence);
    }
    for (const ParameterText& parameter : promise.parameters) {
        named += exceptionsNamedIn(parameter.text);
    }
    const bool isNamed =
        std::ranges::find_first_of(behaviour.lineage, named) != behaviour.lineage.end();
    // What is listed may be a supertype that only a library knows of.
    if (!behaviour.threw() || isNamed || (listsSome && !isWhole(behaviour.lineage))) {
        return std::nullopt;
    }
    return listsSome ? Rule::WrongExceptionDocumented : Rule::UndocumentedException;
}

} // namespace invar::checks::documentation
