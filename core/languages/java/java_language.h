#pragma once

#include "core/languages/language.h"

namespace invar::java {

class JavaLanguage : public languages::Language {
public:
    QString name() const override { return "Java"; }
    trace::Dialect dialect() const override { return {}; }
    bool isSource(const QString& path) const override;
    bool isProject(const languages::Tree& tree) const override;
    bool isBuildFile(const QString& path) const override;
    QStringList placesOfTestResource(const QString& path) const override;

    languages::ProjectChoice chooseProject(const languages::Tree& tree,
                                           const QStringList& changed) const override;
    QString declaredEncoding(const languages::Tree& tree) const override;

    /// A toolchain is the home of a JDK.
    QString chooseToolchain(const languages::Tree& tree, const QString& project) const override;
    QString otherToolchain(const Problem& problem, const QStringList& tried) const override;
    QString toolchainDigest() const override;

    void build(const languages::Workspace& workspace, bool offline, run::Job& job) const override;
    void writeStructure(const languages::Workspace& workspace, const QString& file,
                        run::Job& job) const override;
    languages::Unbuilt unbuiltParts(const languages::Workspace& workspace) const override;
    QString dependencyDigest(const languages::Workspace& workspace) const override;
    QList<languages::Library> librariesOf(const languages::Workspace& workspace) const override;
    QSet<QString> methodsIn(const languages::Library& library,
                            const QSet<QString>& ids) const override;
    void adaptTests(const languages::Adaptation& adaptation, const QString& folder,
                    run::Job& job) const override;
    QList<languages::TestUnit> unitsOf(const languages::Workspace& workspace) const override;
    trace::RunResult runTests(const languages::RunRequest& request, const QString& scratch,
                              run::Job& job) const override;
    run::Command setUpExecutor(const languages::ExecutorRequest& request,
                               const QString& scratch) const override;
    QString commandToRun(const languages::Workspace& workspace,
                         const trace::TestName& test) const override;

    QString analyserName() const override { return "SpotBugs"; }
    languages::Analyser findAnalyser(const languages::Workspace& workspace, const QString& scratch,
                                     bool offline, run::Job& job) const override;

    QList<languages::Diagnosis> diagnose(const languages::Tree& tree) const override;
};

} // namespace invar::java
