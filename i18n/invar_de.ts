<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Tr</name>
    <message>
        <source>See “invar --help”.</source>
        <translation>Siehe „invar --help“.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number above zero, and not “%2”.</source>
        <translation>--%1 erwartet eine ganze Zahl über null, nicht „%2“.</translation>
    </message>
    <message>
        <source>“%1” is not a rule. The rules are: %2.</source>
        <translation>„%1“ ist keine Regel. Die Regeln sind: %2.</translation>
    </message>
    <message>
        <source>--methods takes a regular expression: %1 at character %2.</source>
        <translation>--methods erwartet einen regulären Ausdruck: %1 bei Zeichen %2.</translation>
    </message>
    <message>
        <source>infer takes one or more .decls and .dtrace files.</source>
        <translation>infer erwartet eine oder mehrere .decls- und .dtrace-Dateien.</translation>
    </message>
    <message>
        <source>--worktree reviews uncommitted work against HEAD, and takes no revision.</source>
        <translation>--worktree vergleicht nicht committete Arbeit mit HEAD und nimmt keine Revision an.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. Write a range as OLD..NEW.</source>
        <translation>„%1“ ist ein Argument zu viel. Schreiben Sie einen Bereich als ALT..NEU.</translation>
    </message>
    <message>
        <source>--format takes one of %1, and not “%2”.</source>
        <translation>--format erwartet eines von %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>--format takes text or json, and not “%1”.</source>
        <translation>--format erwartet text oder json, nicht „%1“.</translation>
    </message>
    <message>
        <source>No temporary folder can be created: %1.</source>
        <translation>Es lässt sich kein temporärer Ordner anlegen: %1.</translation>
    </message>
    <message>
        <source>Point TMPDIR at a writable folder.</source>
        <translation>Setzen Sie TMPDIR auf einen beschreibbaren Ordner.</translation>
    </message>
    <message>
        <source>Trust this repository from now on?</source>
        <translation>Diesem Repository von nun an vertrauen?</translation>
    </message>
    <message>
        <source>This repository is not trusted yet. %1</source>
        <translation>Diesem Repository wird noch nicht vertraut. %1</translation>
    </message>
    <message>
        <source>To allow that for one call, add --trust.</source>
        <translation>Um das für einen Aufruf zu erlauben, ergänzen Sie --trust.</translation>
    </message>
    <message>
        <source>A saved review is not text.</source>
        <translation>Ein gespeichertes Review ist kein Text.</translation>
    </message>
    <message>
        <source>Name a file with --output.</source>
        <translation>Nennen Sie mit --output eine Datei.</translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s)</source>
        <translation>
            <numerusform>%n Stichprobe</numerusform>
            <numerusform>%n Stichproben</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot be started: %2.</source>
        <translation>%1 lässt sich nicht starten: %2.</translation>
    </message>
    <message>
        <source>“invar analyze” prints the review instead.</source>
        <translation>„invar analyze“ gibt das Review stattdessen aus.</translation>
    </message>
    <message>
        <source>There is no display to open the workbench on.</source>
        <translation>Es gibt keine Anzeige, auf der sich die Workbench öffnen ließe.</translation>
    </message>
    <message>
        <source>The demo repository is in %1
</source>
        <translation>Das Demo-Repository liegt in %1
</translation>
    </message>
    <message>
        <source>Cancelled.
</source>
        <translation>Abgebrochen.
</translation>
    </message>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>Die Ausgabe lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>Check the free disk space.</source>
        <translation>Prüfen Sie den freien Speicherplatz.</translation>
    </message>
    <message>
        <source> %1 s  </source>
        <translation> %1 s  </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) run</source>
        <translation>
            <numerusform>%n Test gelaufen</numerusform>
            <numerusform>%n Tests gelaufen</numerusform>
        </translation>
    </message>
    <message>
        <source>No editor was found.</source>
        <translation>Es wurde kein Editor gefunden.</translation>
    </message>
    <message>
        <source>“%1” cannot be started.</source>
        <translation>„%1“ lässt sich nicht starten.</translation>
    </message>
    <message>
        <source>Name your editor&apos;s command in the settings.</source>
        <translation>Nennen Sie den Befehl Ihres Editors in den Einstellungen.</translation>
    </message>
    <message>
        <source>This program only opens reviews.</source>
        <translation>Dieses Programm öffnet nur Reviews.</translation>
    </message>
    <message>
        <source>Your latest notes could not be saved. You can export them before you close.</source>
        <translation>Ihre letzten Notizen ließen sich nicht speichern. Sie können sie vor dem Schließen exportieren.</translation>
    </message>
    <message>
        <source>Open repository</source>
        <translation>Repository öffnen</translation>
    </message>
    <message>
        <source>Open saved review</source>
        <translation>Gespeichertes Review öffnen</translation>
    </message>
    <message>
        <source>Saved review</source>
        <translation>Gespeichertes Review</translation>
    </message>
    <message>
        <source>About Invar</source>
        <translation>Über Invar</translation>
    </message>
    <message>
        <source>Free software under the GPL, version 3. The German and Chinese texts are model-translated.</source>
        <translation>Freie Software unter der GPL, Version 3. Die deutschen und chinesischen Texte hat ein Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Do you trust this repository?</source>
        <translation>Vertrauen Sie diesem Repository?</translation>
    </message>
    <message>
        <source>Trust and analyse</source>
        <translation>Vertrauen und analysieren</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Reading the commit</source>
        <translation>Commit wird gelesen</translation>
    </message>
    <message>
        <source>The analysis was cancelled.</source>
        <translation>Die Analyse wurde abgebrochen.</translation>
    </message>
    <message>
        <source>What had finished is kept for the next time.</source>
        <translation>Was fertig war, bleibt für das nächste Mal erhalten.</translation>
    </message>
    <message>
        <source>Analyse again</source>
        <translation>Erneut analysieren</translation>
    </message>
    <message>
        <source>%1 at line %2</source>
        <translation>%1 in Zeile %2</translation>
    </message>
    <message>
        <source>%1: always %2</source>
        <translation>%1: immer %2</translation>
    </message>
    <message>
        <source>%1 returned %2 in every test; add one in which it returns %3.</source>
        <translation>%1 lieferte in jedem Test %2; ergänzen Sie einen mit dem Ergebnis %3.</translation>
    </message>
    <message>
        <source>%1: another result</source>
        <translation>%1: anderes Ergebnis</translation>
    </message>
    <message>
        <source>%1: another state</source>
        <translation>%1: anderer Zustand</translation>
    </message>
    <message>
        <source>%1: prints something else</source>
        <translation>%1: gibt etwas anderes aus</translation>
    </message>
    <message>
        <source>%1: another exception</source>
        <translation>%1: andere Ausnahme</translation>
    </message>
    <message>
        <source>%1: now throws</source>
        <translation>%1: wirft jetzt eine Ausnahme</translation>
    </message>
    <message>
        <source>%1: no longer throws</source>
        <translation>%1: wirft keine Ausnahme mehr</translation>
    </message>
    <message>
        <source>%1: %2 became %3</source>
        <translation>%1: aus %2 wurde %3</translation>
    </message>
    <message>
        <source>threw %1</source>
        <translation>warf %1</translation>
    </message>
    <message>
        <source>gave %1</source>
        <translation>lieferte %1</translation>
    </message>
    <message>
        <source>throws %1</source>
        <translation>wirft es %1</translation>
    </message>
    <message>
        <source>gives %1</source>
        <translation>liefert es %1</translation>
    </message>
    <message>
        <source>%1 %2, and now %3.</source>
        <translation>%1 %2; jetzt %3.</translation>
    </message>
    <message>
        <source>%1 printed %3 to %2, and now prints %4.</source>
        <translation>%1 gab %3 auf %2 aus und gibt jetzt %4 aus.</translation>
    </message>
    <message>
        <source>After %1, %2 was %3, and is now %4.</source>
        <translation>Nach %1 war %2 zuvor %3 und ist jetzt %4.</translation>
    </message>
    <message>
        <source>For %1, %2 was %3, and is now %4.</source>
        <translation>Für %1 war %2 zuvor %3 und ist jetzt %4.</translation>
    </message>
    <message>
        <source>%1: equal, with other hash codes</source>
        <translation>%1: gleich, aber mit anderen Hashcodes</translation>
    </message>
    <message>
        <source>%1 equals %2, but their hash codes are %3 and %4; add a test that equal objects have equal ones.</source>
        <translation>%1 ist gleich %2, doch ihre Hashcodes sind %3 und %4; ergänzen Sie einen Test, dass gleiche Objekte gleiche haben.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1: never runs</source>
        <translation>%1: läuft nie</translation>
    </message>
    <message>
        <source>No test runs %1; add one that calls it.</source>
        <translation>Kein Test führt %1 aus; ergänzen Sie einen mit diesem Aufruf.</translation>
    </message>
    <message>
        <source>%1: only one input</source>
        <translation>%1: nur eine Eingabe</translation>
    </message>
    <message>
        <source>The tests only ever call %1, with the same values; add one with others.</source>
        <translation>Die Tests rufen nur %1 auf, stets mit denselben Werten; ergänzen Sie einen mit anderen.</translation>
    </message>
    <message>
        <source>%1 at line %2: only one input</source>
        <translation>%1 in Zeile %2: nur eine Eingabe</translation>
    </message>
    <message>
        <source>The changed return at line %1 is reached only by %2; add tests that get there with other values.</source>
        <translation>Das geänderte return in Zeile %1 erreicht nur %2; ergänzen Sie Tests, die mit anderen Werten dorthin kommen.</translation>
    </message>
    <message>
        <source>%1 no longer passes</source>
        <translation>%1 besteht nicht mehr</translation>
    </message>
    <message>
        <source>%1 now passes</source>
        <translation>%1 besteht jetzt</translation>
    </message>
    <message>
        <source>%1 (as it was)</source>
        <translation>%1 (alte Fassung)</translation>
    </message>
    <message>
        <source>%1 ends otherwise</source>
        <translation>%1 endet anders</translation>
    </message>
    <message>
        <source>%1 %2: %3</source>
        <translation>%1 %2: %3</translation>
    </message>
    <message>
        <source>No test reaches the exits of %1 at lines %2; add one for each.</source>
        <translation>Kein Test erreicht die Ausgänge von %1 in den Zeilen %2; ergänzen Sie je einen.</translation>
    </message>
    <message>
        <source>No test reaches the throw of %1 at line %2; add one that provokes it.</source>
        <translation>Kein Test erreicht das throw von %1 in Zeile %2; ergänzen Sie einen, der es auslöst.</translation>
    </message>
    <message>
        <source>No test reaches the return of %1 at line %2; add one that leaves there.</source>
        <translation>Kein Test erreicht das return von %1 in Zeile %2; ergänzen Sie einen, der dort endet.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n exit(s) never reached</source>
        <translation>
            <numerusform>%1: %n Ausgang nie erreicht</numerusform>
            <numerusform>%1: %n Ausgänge nie erreicht</numerusform>
        </translation>
    </message>
    <message>
        <source>left as it was</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>a normal return</source>
        <translation>eine normale Rückkehr</translation>
    </message>
    <message>
        <source>%1 (size %2, digest %3)</source>
        <translation>%1 (Größe %2, Prüfsumme %3)</translation>
    </message>
    <message>
        <source>A git operation failed: %1.</source>
        <translation>Eine Git-Operation schlug fehl: %1.</translation>
    </message>
    <message>
        <source>Check the repository with “git fsck”, and check that the disk is not full.</source>
        <translation>Prüfen Sie das Repository mit „git fsck“, und ob der Datenträger voll ist.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation>Den Ordner %1 gibt es nicht.</translation>
    </message>
    <message>
        <source>Name the folder of a git repository.</source>
        <translation>Nennen Sie den Ordner eines Git-Repositorys.</translation>
    </message>
    <message>
        <source>%1 is not in a git repository.</source>
        <translation>%1 liegt in keinem Git-Repository.</translation>
    </message>
    <message>
        <source>Run Invar inside a repository, or name one with -C. “invar demo” creates one to try.</source>
        <translation>Starten Sie Invar in einem Repository oder nennen Sie eines mit -C. „invar demo“ legt eines zum Ausprobieren an.</translation>
    </message>
    <message>
        <source>The repository at %1 belongs to another user.</source>
        <translation>Das Repository in %1 gehört einem anderen Benutzer.</translation>
    </message>
    <message>
        <source>The repository at %1 cannot be opened: %2.</source>
        <translation>Das Repository in %1 lässt sich nicht öffnen: %2.</translation>
    </message>
    <message>
        <source>Review a plain, full clone of it.</source>
        <translation>Prüfen Sie einen gewöhnlichen, vollständigen Klon davon.</translation>
    </message>
    <message>
        <source>The repository has no commits yet.</source>
        <translation>Das Repository hat noch keine Commits.</translation>
    </message>
    <message>
        <source>Commit something first.</source>
        <translation>Committen Sie zuerst etwas.</translation>
    </message>
    <message>
        <source>The revision “%1” is ambiguous.</source>
        <translation>Die Revision „%1“ ist mehrdeutig.</translation>
    </message>
    <message>
        <source>Give more digits of the commit&apos;s id.</source>
        <translation>Geben Sie mehr Stellen der Commit-ID an.</translation>
    </message>
    <message>
        <source>The revision “%1” is unknown in this repository.</source>
        <translation>Die Revision „%1“ ist in diesem Repository unbekannt.</translation>
    </message>
    <message>
        <source>Check it with “git log”, or get it with “git fetch”.</source>
        <translation>Prüfen Sie sie mit „git log“ oder holen Sie sie mit „git fetch“.</translation>
    </message>
    <message>
        <source>The parent of %1 is missing: this is a shallow clone.</source>
        <translation>Der Vorgänger von %1 fehlt: Dies ist ein flacher Klon.</translation>
    </message>
    <message>
        <source>Get it with “git fetch --deepen=1”.</source>
        <translation>Holen Sie ihn mit „git fetch --deepen=1“.</translation>
    </message>
    <message>
        <source>%1 and %2 have no common ancestor.</source>
        <translation>%1 und %2 haben keinen gemeinsamen Vorfahren.</translation>
    </message>
    <message>
        <source>Compare them directly, with two dots.</source>
        <translation>Vergleichen Sie sie direkt, mit zwei Punkten.</translation>
    </message>
    <message>
        <source>“%1” is not a commit.</source>
        <translation>„%1“ ist kein Commit.</translation>
    </message>
    <message>
        <source>Name a commit, a branch or a tag.</source>
        <translation>Nennen Sie einen Commit, einen Branch oder ein Tag.</translation>
    </message>
    <message>
        <source>A bare repository has no uncommitted work.</source>
        <translation>Ein Bare-Repository hat keine nicht committete Arbeit.</translation>
    </message>
    <message>
        <source>Name a commit instead of --worktree.</source>
        <translation>Nennen Sie statt --worktree einen Commit.</translation>
    </message>
    <message>
        <source>Uncommitted work</source>
        <translation>Nicht committete Arbeit</translation>
    </message>
    <message>
        <source>“%1” does not work on this kind of value.</source>
        <translation>„%1“ passt nicht zu dieser Art von Wert.</translation>
    </message>
    <message>
        <source>A list needs one or more values of the same kind.</source>
        <translation>Eine Liste braucht einen oder mehrere Werte derselben Art.</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>einen Text</translation>
    </message>
    <message>
        <source>a whole array or collection</source>
        <translation>ein ganzes Array oder eine ganze Collection</translation>
    </message>
    <message>
        <source>something that is true or false</source>
        <translation>etwas, das wahr oder falsch ist</translation>
    </message>
    <message>
        <source>An operator, such as == or &amp;&amp;, is missing before this.</source>
        <translation>Davor fehlt ein Operator wie == oder &amp;&amp;.</translation>
    </message>
    <message>
        <source>The name of a field is missing.</source>
        <translation>Der Name eines Feldes fehlt.</translation>
    </message>
    <message>
        <source>A value is missing here.</source>
        <translation>Hier fehlt ein Wert.</translation>
    </message>
    <message>
        <source>This is nested more than %1 deep.</source>
        <translation>Das ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>“%1” is missing here.</source>
        <translation>Hier fehlt „%1“.</translation>
    </message>
    <message>
        <source>This is a statement, where a value is needed.</source>
        <translation>Das ist eine Aussage, wo ein Wert nötig ist.</translation>
    </message>
    <message>
        <source>This needs %1, and “%2” is none.</source>
        <translation>Hier braucht es %1, und „%2“ ist das nicht.</translation>
    </message>
    <message>
        <source>“%1” and “%2” are different kinds of value.</source>
        <translation>„%1“ und „%2“ sind Werte verschiedener Art.</translation>
    </message>
    <message>
        <source>%1 takes one value.</source>
        <translation>%1 erwartet einen Wert.</translation>
    </message>
    <message>
        <source>There is no function “%1”. Invar recorded fields, and calls no method.</source>
        <translation>Es gibt keine Funktion „%1“. Invar hat Felder aufgezeichnet und ruft keine Methode auf.</translation>
    </message>
    <message>
        <source>No value of “%1” was recorded here.</source>
        <translation>Für „%1“ wurde hier kein Wert aufgezeichnet.</translation>
    </message>
    <message>
        <source>“%1” has no meaning here.</source>
        <translation>„%1“ hat hier keine Bedeutung.</translation>
    </message>
    <message>
        <source>The closing quote is missing.</source>
        <translation>Das schließende Anführungszeichen fehlt.</translation>
    </message>
    <message>
        <source>After a backslash comes n, r, t, u, a quote or a backslash.</source>
        <translation>Auf einen Backslash folgt n, r, t, u, ein Anführungszeichen oder ein Backslash.</translation>
    </message>
    <message>
        <source>This is too long.</source>
        <translation>Das ist zu lang.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>No file is named like a test class.</source>
        <translation>Keine Datei heißt wie eine Testklasse.</translation>
    </message>
    <message>
        <source>Invar sees only what tests run. Add JUnit tests.</source>
        <translation>Invar sieht nur, was Tests ausführen. Ergänzen Sie JUnit-Tests.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) named like a test class</source>
        <translation>
            <numerusform>%n Datei heißt wie eine Testklasse</numerusform>
            <numerusform>%n Dateien heißen wie eine Testklasse</numerusform>
        </translation>
    </message>
    <message>
        <source>JDK</source>
        <translation>JDK</translation>
    </message>
    <message>
        <source>Java probe</source>
        <translation>Java-Sonde</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>The test class %1 could not be run: %2</source>
        <translation>Die Testklasse %1 ließ sich nicht ausführen: %2</translation>
    </message>
    <message>
        <source>It does not compile.</source>
        <translation>Sie lässt sich nicht kompilieren.</translation>
    </message>
    <message>
        <source>Review a range whose two ends compile, as OLD..NEW, or point JAVA_HOME at the JDK that the project needs.</source>
        <translation>Prüfen Sie als ALT..NEU einen Bereich, dessen beide Enden kompilieren, oder setzen Sie JAVA_HOME auf das JDK, das das Projekt braucht.</translation>
    </message>
    <message>
        <source>The tests could not be started.</source>
        <translation>Die Tests ließen sich nicht starten.</translation>
    </message>
    <message>
        <source>The test class %1 hung or ended the JVM outside a test, so some of its tests may not have run.</source>
        <translation>Die Testklasse %1 hing oder beendete die JVM außerhalb eines Tests; einige ihrer Tests liefen daher vielleicht nicht.</translation>
    </message>
    <message>
        <source>The invocations after %1 may not have run.</source>
        <translation>Die Aufrufe nach %1 liefen vielleicht nicht.</translation>
    </message>
    <message>
        <source>It ran longer than %1 s.</source>
        <translation>Er lief länger als %1 s.</translation>
    </message>
    <message>
        <source>The JVM ended with status %1.</source>
        <translation>Die JVM endete mit Status %1.</translation>
    </message>
    <message>
        <source>There are tests, but none of them started.</source>
        <translation>Es gibt Tests, aber keiner von ihnen startete.</translation>
    </message>
    <message>
        <source>Install one (on Debian: sudo apt install default-jdk-headless), or point JAVA_HOME at one.</source>
        <translation>Installieren Sie eines (unter Debian: sudo apt install default-jdk-headless) oder setzen Sie JAVA_HOME auf eines.</translation>
    </message>
    <message>
        <source>JAVA_HOME is %1, which is no JDK: it lacks bin/javac.</source>
        <translation>JAVA_HOME ist %1, und das ist kein JDK: bin/javac fehlt.</translation>
    </message>
    <message>
        <source>No JDK was found: javac is not on the PATH.</source>
        <translation>Es wurde kein JDK gefunden: javac ist nicht im PATH.</translation>
    </message>
    <message>
        <source>The JDK at %1 is version %2, and Invar needs a JDK %3 or later.</source>
        <translation>Das JDK in %1 hat Version %2, und Invar braucht JDK %3 oder neuer.</translation>
    </message>
    <message>
        <source>A part of Invar is missing: %1.</source>
        <translation>Ein Teil von Invar fehlt: %1.</translation>
    </message>
    <message>
        <source>“invar doctor” checks the JDK.</source>
        <translation>„invar doctor“ überprüft das JDK.</translation>
    </message>
    <message>
        <source>The tests of one commit cannot be compiled against the other.</source>
        <translation>Die Tests des einen Commits lassen sich nicht gegen den anderen kompilieren.</translation>
    </message>
    <message>
        <source>Its code cannot be parsed.</source>
        <translation>Ihr Code lässt sich nicht parsen.</translation>
    </message>
    <message>
        <source>%1 cannot be created.</source>
        <translation>%1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and the free disk space.</source>
        <translation>Prüfen Sie die Rechte des Ordners und den freien Speicherplatz.</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The name of this translation&apos;s locale, as in the name of its file.</extracomment>
        <translation>de</translation>
    </message>
    <message numerus="yes">
        <source>Behaviour changed in %n method(s)</source>
        <translation>
            <numerusform>Verhalten in %n Methode geändert</numerusform>
            <numerusform>Verhalten in %n Methoden geändert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Behaviour changed: %n test(s) with another outcome</source>
        <translation>
            <numerusform>Verhalten geändert: %n Test mit anderem Ausgang</numerusform>
            <numerusform>Verhalten geändert: %n Tests mit anderem Ausgang</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was %2</source>
        <translation>%1 war %2</translation>
    </message>
    <message>
        <source>Now stronger. Before, %1 in %2</source>
        <translation>Jetzt stärker. Zuvor: %1 in %2</translation>
    </message>
    <message>
        <source>Now weaker: %1 in %2</source>
        <translation>Jetzt schwächer: %1 in %2</translation>
    </message>
    <message>
        <source>Replaced: %1 in %2</source>
        <translation>Ersetzt: %1 in %2</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>besteht</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>scheitert</translation>
    </message>
    <message>
        <source>is skipped</source>
        <translation>wird übersprungen</translation>
    </message>
    <message>
        <source>does not compile</source>
        <translation>kompiliert nicht</translation>
    </message>
    <message>
        <source>times out</source>
        <translation>überschreitet die Zeit</translation>
    </message>
    <message>
        <source>crashes</source>
        <translation>stürzt ab</translation>
    </message>
    <message>
        <source>No test ran the change</source>
        <translation>Kein Test führte die Änderung aus</translation>
    </message>
    <message>
        <source>New code only</source>
        <translation>Nur neuer Code</translation>
    </message>
    <message>
        <source>No difference observed</source>
        <translation>Kein Unterschied beobachtet</translation>
    </message>
    <message>
        <source>Not analysed</source>
        <translation>Nicht analysiert</translation>
    </message>
    <message>
        <source>No test notices: each has the same outcome on both sources.</source>
        <translation>Kein Test bemerkt es: Jeder endet auf beiden Quellen gleich.</translation>
    </message>
    <message>
        <source>The same tests got different results from the two sources.</source>
        <translation>Dieselben Tests erhielten von den beiden Quellen verschiedene Ergebnisse.</translation>
    </message>
    <message>
        <source>Nothing is known about what the changed code does.</source>
        <translation>Es ist nichts darüber bekannt, was der geänderte Code tut.</translation>
    </message>
    <message>
        <source>Methods were added, and no existing one was edited.</source>
        <translation>Methoden kamen hinzu, und keine bestehende wurde bearbeitet.</translation>
    </message>
    <message>
        <source>The calls that the tests made gave the same results. Other inputs may not.</source>
        <translation>Die Aufrufe der Tests ergaben dasselbe. Bei anderen Eingaben muss das nicht so sein.</translation>
    </message>
    <message>
        <source>work tree</source>
        <translation>Arbeitsverzeichnis</translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s)</source>
        <translation>
            <numerusform>%n Commit</numerusform>
            <numerusform>%n Commits</numerusform>
        </translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Commit</translation>
    </message>
    <message>
        <source>Source only</source>
        <translation>Nur Quelle</translation>
    </message>
    <message>
        <source>Tests on old</source>
        <translation>Tests auf alt</translation>
    </message>
    <message>
        <source>Tests on new</source>
        <translation>Tests auf neu</translation>
    </message>
    <message>
        <source>Each commit with its own tests</source>
        <translation>Jeder Commit mit seinen eigenen Tests</translation>
    </message>
    <message>
        <source>Same tests, old source against new</source>
        <translation>Gleiche Tests, alte Quelle gegen neue</translation>
    </message>
    <message>
        <source>Old source, old tests against new</source>
        <translation>Alte Quelle, alte Tests gegen neue</translation>
    </message>
    <message>
        <source>New source, old tests against new</source>
        <translation>Neue Quelle, alte Tests gegen neue</translation>
    </message>
    <message>
        <source>old commit</source>
        <translation>alter Commit</translation>
    </message>
    <message>
        <source>new commit</source>
        <translation>neuer Commit</translation>
    </message>
    <message>
        <source>old source</source>
        <translation>alte Quelle</translation>
    </message>
    <message>
        <source>new source</source>
        <translation>neue Quelle</translation>
    </message>
    <message>
        <source>old tests</source>
        <translation>alte Tests</translation>
    </message>
    <message>
        <source>new tests</source>
        <translation>neue Tests</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>Eintritt</translation>
    </message>
    <message>
        <source>object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>any return</source>
        <translation>jedes return</translation>
    </message>
    <message>
        <source>any throw</source>
        <translation>jedes throw</translation>
    </message>
    <message>
        <source>return at line %1</source>
        <translation>return in Zeile %1</translation>
    </message>
    <message>
        <source>throw at line %1</source>
        <translation>throw in Zeile %1</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1 (zuvor %2)</translation>
    </message>
    <message>
        <source>now reached</source>
        <translation>jetzt erreicht</translation>
    </message>
    <message>
        <source>no longer reached</source>
        <translation>nicht mehr erreicht</translation>
    </message>
    <message>
        <source>no longer  %1</source>
        <translation>nicht mehr  %1</translation>
    </message>
    <message>
        <source>now always  %1</source>
        <translation>jetzt immer  %1</translation>
    </message>
    <message>
        <source>No longer holds: %1 in %2</source>
        <translation>Gilt nicht mehr: %1 in %2</translation>
    </message>
    <message>
        <source>Now always holds. Before, %1 in %2</source>
        <translation>Gilt jetzt immer. Zuvor: %1 in %2</translation>
    </message>
    <message>
        <source>No call came here before. Now one does in %1</source>
        <translation>Zuvor kam kein Aufruf hierher. Jetzt kommt einer in %1</translation>
    </message>
    <message>
        <source>No call comes here now. Before, one did in %1</source>
        <translation>Jetzt kommt kein Aufruf hierher. Zuvor kam einer in %1</translation>
    </message>
    <message>
        <source>not edited</source>
        <translation>nicht bearbeitet</translation>
    </message>
    <message numerus="yes">
        <source>not edited; %n call(s) from the edit</source>
        <translation>
            <numerusform>nicht bearbeitet; %n Aufruf von der Änderung entfernt</numerusform>
            <numerusform>nicht bearbeitet; %n Aufrufe von der Änderung entfernt</numerusform>
        </translation>
    </message>
    <message>
        <source>edited</source>
        <translation>bearbeitet</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>renamed</source>
        <translation>umbenannt</translation>
    </message>
    <message>
        <source>never ran</source>
        <translation>lief nie</translation>
    </message>
    <message>
        <source>behaviour changed</source>
        <translation>Verhalten geändert</translation>
    </message>
    <message>
        <source>invariants changed</source>
        <translation>Invarianten geändert</translation>
    </message>
    <message>
        <source>no difference seen</source>
        <translation>kein Unterschied gesehen</translation>
    </message>
    <message>
        <source>every changed line ran</source>
        <translation>jede geänderte Zeile lief</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n changed line(s) ran; not %2</source>
        <translation>
            <numerusform>%1 von %n geänderten Zeile lief; nicht %2</numerusform>
            <numerusform>%1 von %n geänderten Zeilen liefen; nicht %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed lines that it runs: %1</source>
        <translation>Geänderte Zeilen, die er ausführt: %1</translation>
    </message>
    <message>
        <source>renamed from %1</source>
        <translation>umbenannt aus %1</translation>
    </message>
    <message>
        <source>%1 · binary or too large to show</source>
        <translation>%1 · binär oder zu groß für die Anzeige</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translation>
            <numerusform>%n Test</numerusform>
            <numerusform>%n Tests</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on both sources</source>
        <translation>%1 auf beiden Quellen</translation>
    </message>
    <message>
        <source>%1 on the old source, %2 on the new</source>
        <translation>%1 auf der alten Quelle, %2 auf der neuen</translation>
    </message>
    <message>
        <source>The tests loaded %1 from %2, and not from the commit.</source>
        <translation>Die Tests luden %1 aus %2 und nicht aus dem Commit.</translation>
    </message>
    <message>
        <source>Changed code in another language or project was not traced: %1.</source>
        <translation>Geänderter Code in einer anderen Sprache oder einem anderen Projekt wurde nicht verfolgt: %1.</translation>
    </message>
    <message>
        <source>Only one project of the repository was built. Left out: %1.</source>
        <translation>Nur ein Projekt des Repositorys wurde gebaut. Ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Modules that build on neither side were left out, with their tests: %1.</source>
        <translation>Module, die sich auf keiner Seite bauen lassen, wurden samt Tests ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Steps of the build that fail on both sides were left out: %1.</source>
        <translation>Build-Schritte, die auf beiden Seiten scheitern, wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>This is a root commit, so there is no old version to compare with.</source>
        <translation>Dies ist ein Wurzel-Commit, daher gibt es keine alte Fassung zum Vergleich.</translation>
    </message>
    <message>
        <source>The old side has no code, so there is nothing to compare with.</source>
        <translation>Die alte Seite hat keinen Code, daher gibt es nichts zu vergleichen.</translation>
    </message>
    <message>
        <source>The tests ran without a sandbox: %1.</source>
        <translation>Die Tests liefen ohne Sandbox: %1.</translation>
    </message>
    <message>
        <source>Running both suites</source>
        <translation>Beide Testsuiten laufen</translation>
    </message>
    <message>
        <source>Recording the tests that reach the change</source>
        <translation>Tests an der Änderung werden aufgezeichnet</translation>
    </message>
    <message>
        <source>Running changed tests on the other source</source>
        <translation>Geänderte Tests laufen auf der anderen Quelle</translation>
    </message>
    <message>
        <source>Comparing invariants</source>
        <translation>Invarianten werden verglichen</translation>
    </message>
    <message>
        <source>The old side (%1) was not built. %2</source>
        <translation>Die alte Seite (%1) wurde nicht gebaut. %2</translation>
    </message>
    <message>
        <source>The new side (%1) was not built. %2</source>
        <translation>Die neue Seite (%1) wurde nicht gebaut. %2</translation>
    </message>
    <message>
        <source>Building both commits</source>
        <translation>Beide Commits werden gebaut</translation>
    </message>
    <message>
        <source>Confirming the differences</source>
        <translation>Unterschiede werden bestätigt</translation>
    </message>
    <message>
        <source>%1 is in use, and is not the demo.</source>
        <translation>%1 wird benutzt und ist nicht die Demo.</translation>
    </message>
    <message>
        <source>Name a new or empty folder.</source>
        <translation>Nennen Sie einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>%1, trusted</source>
        <translation>%1, vertraut</translation>
    </message>
    <message>
        <source>%1, not trusted yet</source>
        <translation>%1, noch nicht vertraut</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repository</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>bubblewrap works</source>
        <translation>bubblewrap funktioniert</translation>
    </message>
    <message>
        <source>Tests would run without one: %1.</source>
        <translation>Tests liefen ohne sie: %1.</translation>
    </message>
    <message>
        <source>Install bubblewrap, and allow unprivileged user namespaces.</source>
        <translation>Installieren Sie bubblewrap und erlauben Sie unprivilegierte User-Namespaces.</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>%1 is not a writable folder.</source>
        <translation>%1 ist kein beschreibbarer Ordner.</translation>
    </message>
    <message>
        <source>Choose a writable folder with --cache-dir.</source>
        <translation>Wählen Sie mit --cache-dir einen beschreibbaren Ordner.</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>Blockierend</translation>
    </message>
    <message>
        <source>outdated</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>new code</source>
        <translation>neuer Code</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n Änderung</numerusform>
            <numerusform>%n Änderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>callers</source>
        <translation>Aufrufer</translation>
    </message>
    <message>
        <source>callees</source>
        <translation>Aufgerufene</translation>
    </message>
    <message>
        <source>just before</source>
        <translation>direkt davor</translation>
    </message>
    <message>
        <source>just after</source>
        <translation>direkt danach</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… und %n mehr</numerusform>
            <numerusform>… und %n mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>Source diff</source>
        <translation>Quelltext-Diff</translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>Ungesehen</translation>
    </message>
    <message numerus="yes">
        <source>It shows in %n caller(s) too.</source>
        <translation>
            <numerusform>Das zeigt sich auch in %n Aufrufer.</numerusform>
            <numerusform>Das zeigt sich auch in %n Aufrufern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Invariants</source>
        <translation>Invarianten</translation>
    </message>
    <message>
        <source>The same call ends differently on the two sources.</source>
        <translation>Derselbe Aufruf endet auf den beiden Quellen verschieden.</translation>
    </message>
    <message>
        <source>A test passes on one source and fails on the other.</source>
        <translation>Ein Test besteht auf einer Quelle und scheitert auf der anderen.</translation>
    </message>
    <message>
        <source>A method now returns null, and did not before.</source>
        <translation>Eine Methode liefert jetzt null, was sie zuvor nicht tat.</translation>
    </message>
    <message>
        <source>Two equal objects have different hash codes.</source>
        <translation>Zwei gleiche Objekte haben verschiedene Hashcodes.</translation>
    </message>
    <message>
        <source>No test runs a changed method.</source>
        <translation>Kein Test führt eine geänderte Methode aus.</translation>
    </message>
    <message>
        <source>No test reaches a return or throw of a changed method.</source>
        <translation>Kein Test erreicht ein return oder throw einer geänderten Methode.</translation>
    </message>
    <message>
        <source>A boolean result never varies in the tests.</source>
        <translation>Ein boolesches Ergebnis ändert sich in den Tests nie.</translation>
    </message>
    <message>
        <source>A result is false for only one type of input.</source>
        <translation>Ein Ergebnis ist nur für einen Eingabetyp false.</translation>
    </message>
    <message>
        <source>A method handles null, and no test passes it.</source>
        <translation>Eine Methode behandelt null, und kein Test übergibt es.</translation>
    </message>
    <message>
        <source>A changed method is tested with only one input.</source>
        <translation>Eine geänderte Methode wird mit nur einer Eingabe getestet.</translation>
    </message>
    <message>
        <source>A changed return is reached with only one input.</source>
        <translation>Ein geändertes return wird mit nur einer Eingabe erreicht.</translation>
    </message>
    <message>
        <source>A reviewer&apos;s note.</source>
        <translation>Eine Notiz aus dem Review.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 und %n mehr</numerusform>
            <numerusform>%1 und %n mehr</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was loaded from %2, and not from the commit.</source>
        <translation>%1 wurde aus %2 geladen und nicht aus dem Commit.</translation>
    </message>
    <message>
        <source>%1 was not traced: %2.</source>
        <translation>%1 wurde nicht verfolgt: %2.</translation>
    </message>
    <message>
        <source>The project has no tests, so nothing was run. Invar sees only what tests do.</source>
        <translation>Das Projekt hat keine Tests, daher lief nichts. Invar sieht nur, was Tests tun.</translation>
    </message>
    <message>
        <source>Tests that had another outcome when run again were left out: %1.</source>
        <translation>Tests, die bei der Wiederholung anders ausgingen, wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The calls of tests that timed out were not seen: %1.</source>
        <translation>Die Aufrufe von Tests mit Zeitüberschreitung wurden nicht gesehen: %1.</translation>
    </message>
    <message>
        <source>The calls of tests that crashed were not seen: %1.</source>
        <translation>Die Aufrufe abgestürzter Tests wurden nicht gesehen: %1.</translation>
    </message>
    <message>
        <source>Changed code that ran only outside tests has no recorded values: %1.</source>
        <translation>Geänderter Code, der nur außerhalb von Tests lief, hat keine aufgezeichneten Werte: %1.</translation>
    </message>
    <message>
        <source>Methods that took the place of others, or gave way to them, were not compared with those: %1.</source>
        <translation>Methoden, die andere ablösten oder ihnen wichen, wurden nicht mit diesen verglichen: %1.</translation>
    </message>
    <message>
        <source>No test ran on both sources, so no call was compared.</source>
        <translation>Kein Test lief auf beiden Quellen, daher wurde kein Aufruf verglichen.</translation>
    </message>
    <message>
        <source>%1: values that differ from run to run were left out: %2.</source>
        <translation>%1: Werte, die von Lauf zu Lauf wechseln, wurden ausgelassen: %2.</translation>
    </message>
    <message>
        <source>Values that differ from run to run were left out in %1.</source>
        <translation>Werte, die von Lauf zu Lauf wechseln, wurden ausgelassen in %1.</translation>
    </message>
    <message>
        <source>Calls that did not repeat when their test ran again were left out in %1.</source>
        <translation>Aufrufe, die bei der Wiederholung ihres Tests nicht wiederkehrten, wurden ausgelassen in %1.</translation>
    </message>
    <message>
        <source>Some calls were only counted, after many in one test or deep in a recursion, in %1.</source>
        <translation>Manche Aufrufe wurden nur gezählt, nach vielen in einem Test oder tief in einer Rekursion, in %1.</translation>
    </message>
    <message>
        <source>Large or deep values were recorded only in part in %1.</source>
        <translation>Große oder tiefe Werte wurden nur teilweise aufgezeichnet in %1.</translation>
    </message>
    <message>
        <source>Arguments or results that cannot be read, such as streams and callbacks, were not compared in %1.</source>
        <translation>Nicht lesbare Argumente oder Ergebnisse, etwa Streams und Callbacks, wurden nicht verglichen in %1.</translation>
    </message>
    <message>
        <source>Fields that only one commit has, or whose type changed, were not compared: %1.</source>
        <translation>Felder, die nur ein Commit hat oder deren Typ sich änderte, wurden nicht verglichen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n possible change(s) could not be checked, because not every call was recorded.</source>
        <translation>
            <numerusform>%1: %n mögliche Änderung ließ sich nicht prüfen, da nicht jeder Aufruf aufgezeichnet wurde.</numerusform>
            <numerusform>%1: %n mögliche Änderungen ließen sich nicht prüfen, da nicht jeder Aufruf aufgezeichnet wurde.</numerusform>
        </translation>
    </message>
    <message>
        <source>No method matches “%1”.</source>
        <translation>Keine Methode passt zu „%1“.</translation>
    </message>
    <message>
        <source>the whole review</source>
        <translation>Review insgesamt</translation>
    </message>
    <message>
        <source>%1 (old)</source>
        <translation>%1 (alt)</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Invar, and was left as it is.</source>
        <translation>%1 stammt von einer neueren Version von Invar und blieb unverändert.</translation>
    </message>
    <message>
        <source>Update Invar to read and write notes.</source>
        <translation>Aktualisieren Sie Invar, um Notizen zu lesen und zu schreiben.</translation>
    </message>
    <message>
        <source>The notes in %1 cannot be used: %2.</source>
        <translation>Die Notizen in %1 lassen sich nicht nutzen: %2.</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions and the free disk space. If the file is damaged, move it away.</source>
        <translation>Prüfen Sie die Rechte des Ordners und den freien Speicherplatz. Ist die Datei beschädigt, verschieben Sie sie.</translation>
    </message>
    <message>
        <source>%1 is damaged or incomplete.</source>
        <translation>%1 ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>Copy or download it again as a binary file, or save the review again.</source>
        <translation>Kopieren oder laden Sie die Datei erneut im Binärmodus, oder speichern Sie das Review noch einmal.</translation>
    </message>
    <message>
        <source>%1 is not a saved review.</source>
        <translation>%1 ist kein gespeichertes Review.</translation>
    </message>
    <message>
        <source>“invar analyze --save FILE” writes one.</source>
        <translation>„invar analyze --save DATEI“ schreibt eines.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer version of Invar.</source>
        <translation>%1 wurde von einer neueren Version von Invar gespeichert.</translation>
    </message>
    <message>
        <source>Update Invar to open it.</source>
        <translation>Aktualisieren Sie Invar, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>Effects of the source</source>
        <translation>Wirkungen der Quelle</translation>
    </message>
    <message>
        <source>Effects of the tests</source>
        <translation>Wirkungen der Tests</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more, with --complete</source>
        <translation>
            <numerusform>… und %n mehr, mit --complete</numerusform>
            <numerusform>… und %n mehr, mit --complete</numerusform>
        </translation>
    </message>
    <message>
        <source>= still holds: %1</source>
        <translation>= gilt weiterhin: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more from this call</source>
        <translation>
            <numerusform>%n weitere aus diesem Aufruf</numerusform>
            <numerusform>%n weitere aus diesem Aufruf</numerusform>
        </translation>
    </message>
    <message>
        <source>only one source ran this call</source>
        <translation>nur eine Quelle führte diesen Aufruf aus</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>New code</source>
        <translation>Neuer Code</translation>
    </message>
    <message>
        <source>What held in all its calls</source>
        <translation>Was in all seinen Aufrufen galt</translation>
    </message>
    <message>
        <source>Invariants of the new commit</source>
        <translation>Invarianten des neuen Commits</translation>
    </message>
    <message>
        <source>Edited methods</source>
        <translation>Bearbeitete Methoden</translation>
    </message>
    <message>
        <source>The files hold no samples, so there is nothing to infer.</source>
        <translation>Die Dateien enthalten keine Stichproben, daher lässt sich nichts ableiten.</translation>
    </message>
    <message>
        <source>%1 is damaged, or from a newer version of Invar.</source>
        <translation>%1 ist beschädigt oder stammt von einer neueren Version von Invar.</translation>
    </message>
    <message>
        <source>Update Invar, or delete the file to be asked again.</source>
        <translation>Aktualisieren Sie Invar, oder löschen Sie die Datei, um erneut gefragt zu werden.</translation>
    </message>
    <message>
        <source>The tests run in a sandbox, without network.</source>
        <translation>Die Tests laufen in einer Sandbox, ohne Netz.</translation>
    </message>
    <message>
        <source>So do the tests, because there is no sandbox (%1).</source>
        <translation>Die Tests ebenso, da es keine Sandbox gibt (%1).</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>the folder cannot be created</source>
        <translation>der Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>bubblewrap is not installed</source>
        <translation>bubblewrap ist nicht installiert</translation>
    </message>
    <message>
        <source>bubblewrap fails: %1</source>
        <translation>bubblewrap scheitert: %1</translation>
    </message>
    <message>
        <source>the compressed data is damaged</source>
        <translation>die komprimierten Daten sind beschädigt</translation>
    </message>
    <message>
        <source>%1 is no rep-type.</source>
        <translation>%1 ist kein rep-type.</translation>
    </message>
    <message>
        <source>The variable %1 has no rep-type.</source>
        <translation>Die Variable %1 hat keinen rep-type.</translation>
    </message>
    <message>
        <source>A program point may have at most %1 variables.</source>
        <translation>Ein Programmpunkt darf höchstens %1 Variablen haben.</translation>
    </message>
    <message>
        <source>This is not version 2 of Daikon&apos;s format.</source>
        <translation>Dies ist nicht Version 2 von Daikons Format.</translation>
    </message>
    <message>
        <source>Record the trace again with a current front end.</source>
        <translation>Zeichnen Sie den Trace mit einem aktuellen Frontend neu auf.</translation>
    </message>
    <message>
        <source>Name .decls and .dtrace files, plain or compressed with gzip.</source>
        <translation>Nennen Sie .decls- und .dtrace-Dateien, roh oder mit gzip komprimiert.</translation>
    </message>
    <message>
        <source>The lines end with CR alone.</source>
        <translation>Die Zeilen enden nur mit CR.</translation>
    </message>
    <message>
        <source>Save the file with LF or CRLF.</source>
        <translation>Speichern Sie die Datei mit LF oder CRLF.</translation>
    </message>
    <message>
        <source>%1: The file is cut short. Its whole records were used.</source>
        <translation>%1: Die Datei ist abgeschnitten. Ihre vollständigen Einträge wurden verwendet.</translation>
    </message>
    <message>
        <source>Invar reads Daikon&apos;s .decls and .dtrace files, version 2.</source>
        <translation>Invar liest Daikons .decls- und .dtrace-Dateien, Version 2.</translation>
    </message>
    <message>
        <source>The line is longer than %1 MB.</source>
        <translation>Die Zeile ist länger als %1 MB.</translation>
    </message>
    <message>
        <source>The file cannot be read further: %1.</source>
        <translation>Die Datei lässt sich nicht weiter lesen: %1.</translation>
    </message>
    <message>
        <source>The variable %1 should come here, and not %2.</source>
        <translation>Hier sollte die Variable %1 stehen, nicht %2.</translation>
    </message>
    <message>
        <source>A modified bit is 0, 1 or 2, and not %1.</source>
        <translation>Ein Modified-Bit ist 0, 1 oder 2, nicht %1.</translation>
    </message>
    <message>
        <source>%1 was declared before, with other variables.</source>
        <translation>%1 wurde zuvor mit anderen Variablen deklariert.</translation>
    </message>
    <message>
        <source>%1 is not a declared program point.</source>
        <translation>%1 ist kein deklarierter Programmpunkt.</translation>
    </message>
    <message>
        <source>If the declarations are in a .decls file, name that file too.</source>
        <translation>Stehen die Deklarationen in einer .decls-Datei, nennen Sie auch diese.</translation>
    </message>
    <message>
        <source>%1 is no value for the variable %2.</source>
        <translation>%1 ist kein Wert für die Variable %2.</translation>
    </message>
    <message>
        <source>The sample of %1 that ends here has no entry before it.</source>
        <translation>Der hier endenden Stichprobe von %1 geht kein Eintritt voraus.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open repository…</source>
        <translation>Repository öffnen…</translation>
    </message>
    <message>
        <source>Open saved review…</source>
        <translation>Gespeichertes Review öffnen…</translation>
    </message>
    <message>
        <source>Choose commit…</source>
        <translation>Commit wählen…</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Go to method</source>
        <translation>Zur Methode</translation>
    </message>
    <message>
        <source>Filter the outline</source>
        <translation>Übersicht filtern</translation>
    </message>
    <message>
        <source>Next method</source>
        <translation>Nächste Methode</translation>
    </message>
    <message>
        <source>Previous method</source>
        <translation>Vorige Methode</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>Nächste Änderung</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>Vorige Änderung</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Nächste Zeile</translation>
    </message>
    <message>
        <source>Previous line</source>
        <translation>Vorige Zeile</translation>
    </message>
    <message>
        <source>Find in the file</source>
        <translation>In der Datei suchen</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Rückwärts suchen</translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Review</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Notiz schreiben</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Check a hypothesis</source>
        <translation>Hypothese prüfen</translation>
    </message>
    <message>
        <source>Only tests that run on both sources</source>
        <translation>Nur Tests, die auf beiden Quellen laufen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Unified diff</source>
        <translation>Einspaltiger Diff</translation>
    </message>
    <message>
        <source>Ignore white space</source>
        <translation>Leerraum ignorieren</translation>
    </message>
    <message>
        <source>Next pane</source>
        <translation>Nächster Bereich</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Keys and signs</source>
        <translation>Tasten und Zeichen</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unveränderte</translation>
    </message>
    <message>
        <source>Path to a test</source>
        <translation>Weg zum Test</translation>
    </message>
    <message>
        <source>Call graph</source>
        <translation>Aufrufgraph</translation>
    </message>
    <message>
        <source>Callers are above, callees below. Counts are on the old source and on the new.</source>
        <translation>Aufrufer stehen oben, Aufgerufene unten. Die Zahlen gelten für die alte und die neue Quelle.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
    <message>
        <source>Calls appear here once the analysis has ended.</source>
        <translation>Aufrufe erscheinen hier nach der Analyse.</translation>
    </message>
    <message>
        <source>Choose a method to see its calls.</source>
        <translation>Wählen Sie eine Methode, um ihre Aufrufe zu sehen.</translation>
    </message>
    <message>
        <source>Without an analysis there are no calls to show.</source>
        <translation>Ohne Analyse gibt es keine Aufrufe zu zeigen.</translation>
    </message>
    <message>
        <source>No chain of calls leads here from a test.</source>
        <translation>Von keinem Test führt eine Aufrufkette hierher.</translation>
    </message>
    <message>
        <source>Save the call graph</source>
        <translation>Aufrufgraph speichern</translation>
    </message>
    <message>
        <source>Library code makes this call, or the new source has none.</source>
        <translation>Bibliothekscode macht diesen Aufruf, oder die neue Quelle hat ihn nicht.</translation>
    </message>
    <message>
        <source>Click to see the call at line %1.</source>
        <translation>Ein Klick zeigt den Aufruf in Zeile %1.</translation>
    </message>
    <message>
        <source>before</source>
        <translation>davor</translation>
    </message>
    <message>
        <source>after</source>
        <translation>danach</translation>
    </message>
    <message>
        <source>no calls</source>
        <translation>keine Aufrufe</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weitere</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>click to expand</source>
        <translation>zum Aufklappen klicken</translation>
    </message>
    <message numerus="yes">
        <source>%n behave(s) differently</source>
        <translation>
            <numerusform>%n verhält sich anders</numerusform>
            <numerusform>%n verhalten sich anders</numerusform>
        </translation>
    </message>
    <message>
        <source>test · %1</source>
        <translation>Test · %1</translation>
    </message>
    <message>
        <source>test</source>
        <translation>Test</translation>
    </message>
    <message numerus="yes">
        <source>Type parts of a name to search %n method(s)</source>
        <translation>
            <numerusform>Namensteile tippen, um %n Methode zu durchsuchen</numerusform>
            <numerusform>Namensteile tippen, um %n Methoden zu durchsuchen</numerusform>
        </translation>
    </message>
    <message>
        <source>Methods are known once the analysis has ended.</source>
        <translation>Die Methoden sind nach der Analyse bekannt.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nichts passt.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation>Alles kopieren</translation>
    </message>
    <message>
        <source>To paste into a pull request.</source>
        <translation>Zum Einfügen in einen Pull-Request.</translation>
    </message>
    <message>
        <source>One page with the diff, for any browser.</source>
        <translation>Eine Seite mit dem Diff, für jeden Browser.</translation>
    </message>
    <message>
        <source>For code scanning and editors.</source>
        <translation>Für Code-Scanning und Editoren.</translation>
    </message>
    <message>
        <source>A review with comments at their lines.</source>
        <translation>Ein Review mit Kommentaren an ihren Zeilen.</translation>
    </message>
    <message>
        <source>All of it, to open in Invar on any machine.</source>
        <translation>Alles, zum Öffnen in Invar auf jedem Rechner.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>The file holds the findings, the changed source, the recorded values and your notes. It opens without the repository or a JDK, and runs nothing.</source>
        <translation>Die Datei enthält die Befunde, den geänderten Quelltext, die aufgezeichneten Werte und Ihre Notizen. Sie öffnet sich ohne Repository und JDK und führt nichts aus.</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n Notiz</numerusform>
            <numerusform>%n Notizen</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>A difference in behaviour</source>
        <translation>Ein Unterschied im Verhalten</translation>
    </message>
    <message>
        <source>A gap in the tests</source>
        <translation>Eine Lücke in den Tests</translation>
    </message>
    <message>
        <source>A method that behaves differently</source>
        <translation>Eine Methode, die sich anders verhält</translation>
    </message>
    <message>
        <source>A method that never ran</source>
        <translation>Eine Methode, die nie lief</translation>
    </message>
    <message>
        <source>An invariant that no longer holds</source>
        <translation>Eine Invariante, die nicht mehr gilt</translation>
    </message>
    <message>
        <source>An invariant that now holds</source>
        <translation>Eine Invariante, die jetzt gilt</translation>
    </message>
    <message>
        <source>An invariant that another replaces</source>
        <translation>Eine Invariante, die einer anderen weicht</translation>
    </message>
    <message>
        <source>The tests run this line.</source>
        <translation>Die Tests führen diese Zeile aus.</translation>
    </message>
    <message>
        <source>No test runs this line.</source>
        <translation>Kein Test führt diese Zeile aus.</translation>
    </message>
    <message>
        <source>Show the call</source>
        <translation>Aufruf zeigen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>As other text</source>
        <translation>Wie anderer Text</translation>
    </message>
    <message>
        <source>If this is empty, Invar looks for a common editor.</source>
        <translation>Bleibt dies leer, sucht Invar einen gängigen Editor.</translation>
    </message>
    <message>
        <source>Let no build use the network</source>
        <translation>Keinen Build das Netz nutzen lassen</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Erscheinungsbild</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Size of code, in points</source>
        <translation>Größe des Codes, in Punkt</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Seconds that a test may take</source>
        <translation>Sekunden, die ein Test dauern darf</translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n anderer</numerusform>
            <numerusform>%n andere</numerusform>
        </translation>
    </message>
    <message>
        <source>The same call on both sources.</source>
        <translation>Derselbe Aufruf auf beiden Quellen.</translation>
    </message>
    <message>
        <source>A call on the old source.</source>
        <translation>Ein Aufruf auf der alten Quelle.</translation>
    </message>
    <message>
        <source>A call on the new source.</source>
        <translation>Ein Aufruf auf der neuen Quelle.</translation>
    </message>
    <message>
        <source>It %1.</source>
        <translation>Er %1.</translation>
    </message>
    <message>
        <source>A call in which the hypothesis fails.</source>
        <translation>Ein Aufruf, in dem die Hypothese nicht gilt.</translation>
    </message>
    <message numerus="yes">
        <source>It held in %n distinct sample(s), and no recorded call violates it.</source>
        <translation>
            <numerusform>Sie galt in %n Stichprobe, und kein aufgezeichneter Aufruf verletzt sie.</numerusform>
            <numerusform>Sie galt in %n verschiedenen Stichproben, und kein aufgezeichneter Aufruf verletzt sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every change and finding comes with the call that shows it. Choose one to see that call here.</source>
        <translation>Zu jeder Änderung und jedem Befund gehört der Aufruf, der sie zeigt. Wählen Sie einen Eintrag, um ihn hier zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>applies to none of %n call(s)</source>
        <translation>
            <numerusform>betrifft den %n Aufruf nicht</numerusform>
            <numerusform>betrifft keinen von %n Aufrufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>holds in all %n call(s)</source>
        <translation>
            <numerusform>gilt in dem %n Aufruf</numerusform>
            <numerusform>gilt in allen %n Aufrufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>fails in %1 of %n call(s)</source>
        <translation>
            <numerusform>verletzt in %1 von %n Aufruf</numerusform>
            <numerusform>verletzt in %1 von %n Aufrufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and does not apply to %n more</source>
        <translation>
            <numerusform>%1, und betrifft %n weiteren nicht</numerusform>
            <numerusform>%1, und betrifft %n weitere nicht</numerusform>
        </translation>
    </message>
    <message>
        <source>The tests that come here (%1):</source>
        <translation>Die Tests, die hierher kommen (%1):</translation>
    </message>
    <message>
        <source>The tests that support %1 (%2):</source>
        <translation>Die Tests, die %1 stützen (%2):</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Beleg</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Choose a method that the tests call to see those tests.</source>
        <translation>Wählen Sie eine Methode, die die Tests aufrufen, um diese Tests zu sehen.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Aufrufstapel</translation>
    </message>
    <message>
        <source>Run this test</source>
        <translation>Diesen Test ausführen</translation>
    </message>
    <message>
        <source>Click to copy.</source>
        <translation>Zum Kopieren klicken.</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>%n Aufruf</numerusform>
            <numerusform>%n Aufrufe</numerusform>
        </translation>
    </message>
    <message>
        <source>No notes yet. Choose a line, an invariant, a finding or a method, and press c.</source>
        <translation>Noch keine Notizen. Wählen Sie eine Zeile, eine Invariante, einen Befund oder eine Methode und drücken Sie c.</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Second variable</source>
        <translation>Zweite Variable</translation>
    </message>
    <message>
        <source>number of calls</source>
        <translation>Zahl der Aufrufe</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>gegen %1</translation>
    </message>
    <message>
        <source>Choose a method that the tests call to plot its values.</source>
        <translation>Wählen Sie eine Methode, die die Tests aufrufen, um ihre Werte darzustellen.</translation>
    </message>
    <message>
        <source>No call in this mode has a number in both variables.</source>
        <translation>Kein Aufruf in diesem Modus hat in beiden Variablen eine Zahl.</translation>
    </message>
    <message>
        <source>There are too many points, so only some are shown.</source>
        <translation>Es sind zu viele Punkte, daher erscheinen nur einige.</translation>
    </message>
    <message>
        <source>No call in this mode has a value in this variable.</source>
        <translation>Kein Aufruf in diesem Modus hat einen Wert in dieser Variablen.</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>class %1 of %2</source>
        <translation>Klasse %1 von %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message numerus="yes">
        <source>%n changed method(s) never ran</source>
        <translation>
            <numerusform>%n geänderte Methode lief nie</numerusform>
            <numerusform>%n geänderte Methoden liefen nie</numerusform>
        </translation>
    </message>
    <message>
        <source>The tests ran in the sandbox.</source>
        <translation>Die Tests liefen in der Sandbox.</translation>
    </message>
    <message>
        <source>The tests ran without a sandbox.</source>
        <translation>Die Tests liefen ohne Sandbox.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n method(s) reviewed</source>
        <translation>
            <numerusform>%1 von %n Methode geprüft</numerusform>
            <numerusform>%1 von %n Methoden geprüft</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n file(s) reviewed</source>
        <translation>
            <numerusform>%1 von %n Datei geprüft</numerusform>
            <numerusform>%1 von %n Dateien geprüft</numerusform>
        </translation>
    </message>
    <message>
        <source>What you wrote is kept in this window, and can be exported.</source>
        <translation>Was Sie geschrieben haben, bleibt in diesem Fenster und lässt sich exportieren.</translation>
    </message>
    <message>
        <source>Hypothesis</source>
        <translation>Hypothese</translation>
    </message>
    <message>
        <source>Hypothesis (h): return &gt;= 0</source>
        <translation>Hypothese (h): return &gt;= 0</translation>
    </message>
    <message>
        <source>When the hypothesis is to hold</source>
        <translation>Wann die Hypothese gelten soll</translation>
    </message>
    <message>
        <source>on exit</source>
        <translation>am Ausgang</translation>
    </message>
    <message>
        <source>on entry</source>
        <translation>am Eintritt</translation>
    </message>
    <message>
        <source>Pin to a note</source>
        <translation>An eine Notiz heften</translation>
    </message>
    <message>
        <source>Character %1: %2</source>
        <translation>Zeichen %1: %2</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message numerus="yes">
        <source>Show %n unchanged</source>
        <translation>
            <numerusform>%n unveränderte zeigen</numerusform>
            <numerusform>%n unveränderte zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>(only one source ran this call)</source>
        <translation>(nur eine Quelle führte diesen Aufruf aus)</translation>
    </message>
    <message>
        <source>%1 · from the same call</source>
        <translation>%1 · aus demselben Aufruf</translation>
    </message>
    <message>
        <source>Invariants appear here once the tests have run.</source>
        <translation>Invarianten erscheinen hier, sobald die Tests gelaufen sind.</translation>
    </message>
    <message>
        <source>This method is being analysed.</source>
        <translation>Diese Methode wird gerade analysiert.</translation>
    </message>
    <message>
        <source>This review does not hold this method. Analysing it needs the repository.</source>
        <translation>Dieses Review enthält diese Methode nicht. Ihre Analyse braucht das Repository.</translation>
    </message>
    <message>
        <source>Choose a method to see its invariants.</source>
        <translation>Wählen Sie eine Methode, um ihre Invarianten zu sehen.</translation>
    </message>
    <message>
        <source>This is test code. Click one of its callees to see what it exercises.</source>
        <translation>Das ist Testcode. Klicken Sie auf eine der aufgerufenen Methoden, um zu sehen, was er prüft.</translation>
    </message>
    <message>
        <source>No test runs this method in this mode, so nothing is known about it.</source>
        <translation>In diesem Modus führt kein Test diese Methode aus, daher ist nichts über sie bekannt.</translation>
    </message>
    <message>
        <source>Only one commit has this method, so there is nothing to compare it with.</source>
        <translation>Nur ein Commit hat diese Methode, daher gibt es nichts zu vergleichen.</translation>
    </message>
    <message>
        <source>No test changed, so the two sides of this mode are the same.</source>
        <translation>Kein Test hat sich geändert, daher sind beide Seiten dieses Modus gleich.</translation>
    </message>
    <message>
        <source>No invariant changed, but a call ended differently. See the evidence.</source>
        <translation>Keine Invariante hat sich geändert, aber ein Aufruf endete anders. Siehe den Beleg.</translation>
    </message>
    <message numerus="yes">
        <source>No invariant changed in %n call(s).</source>
        <translation>
            <numerusform>Keine Invariante hat sich in %n Aufruf geändert.</numerusform>
            <numerusform>Keine Invariante hat sich in %n Aufrufen geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>removed code</source>
        <translation>entfernter Code</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>still holds</source>
        <translation>gilt weiterhin</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>Anhängen</translation>
    </message>
    <message>
        <source>Bring the deleted note back</source>
        <translation>Gelöschte Notiz zurückholen</translation>
    </message>
    <message>
        <source>What the note is about</source>
        <translation>Worum es in der Notiz geht</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>It is saved as you type. Esc closes it.</source>
        <translation>Sie wird beim Tippen gespeichert. Esc schließt sie.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>ungespeichert</translation>
    </message>
    <message>
        <source>Note on %1</source>
        <translation>Notiz zu %1</translation>
    </message>
    <message>
        <source>saving</source>
        <translation>speichert</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>gespeichert</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Filter (/)</source>
        <translation>Filtern (/)</translation>
    </message>
    <message numerus="yes">
        <source>+%n caller(s)</source>
        <translation>
            <numerusform>+%n Aufrufer</numerusform>
            <numerusform>+%n Aufrufer</numerusform>
        </translation>
    </message>
    <message>
        <source>Consequences</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Because of %1</source>
        <translation>Wegen %1</translation>
    </message>
    <message>
        <source>Commit message</source>
        <translation>Commit-Nachricht</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>Not edited, behaves differently</source>
        <translation>Unbearbeitet, verhält sich anders</translation>
    </message>
    <message>
        <source>Tested differently</source>
        <translation>Anders getestet</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message numerus="yes">
        <source>no test runs the %n line(s) above</source>
        <translation>
            <numerusform>kein Test führt die %n Zeile darüber aus</numerusform>
            <numerusform>kein Test führt die %n Zeilen darüber aus</numerusform>
        </translation>
    </message>
    <message>
        <source>always  %1</source>
        <translation>immer  %1</translation>
    </message>
    <message numerus="yes">
        <source>⋯  %n unchanged line(s)</source>
        <translation>
            <numerusform>⋯  %n unveränderte Zeile</numerusform>
            <numerusform>⋯  %n unveränderte Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>This file is binary, or too large to show.</source>
        <translation>Diese Datei ist binär oder zu groß für die Anzeige.</translation>
    </message>
    <message>
        <source>This file is empty, or was generated by the build.</source>
        <translation>Diese Datei ist leer oder wurde vom Build erzeugt.</translation>
    </message>
    <message>
        <source>This review does not hold this file.</source>
        <translation>Dieses Review enthält diese Datei nicht.</translation>
    </message>
    <message>
        <source>No file differs.</source>
        <translation>Keine Datei unterscheidet sich.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Geteilt</translation>
    </message>
    <message>
        <source>Unified</source>
        <translation>Vereint</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>Search the commits</source>
        <translation>Commits durchsuchen</translation>
    </message>
    <message>
        <source>Search messages, authors and ids, or type a range such as main...topic</source>
        <translation>Nachrichten, Autoren und IDs suchen, oder einen Bereich wie main...topic eingeben</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Branch</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>Commits</translation>
    </message>
    <message>
        <source>All branches</source>
        <translation>Alle Branches</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Historie wird gelesen…</translation>
    </message>
    <message>
        <source>No commit has these words. Enter reviews “%1” as a revision.</source>
        <translation>Kein Commit hat diese Wörter. Die Eingabetaste prüft „%1“ als Revision.</translation>
    </message>
    <message>
        <source>Uncommitted work, against HEAD.</source>
        <translation>Nicht committete Arbeit, gegen HEAD.</translation>
    </message>
    <message>
        <source>%1, against its parent. Hold Shift to choose a range.</source>
        <translation>%1, gegen seinen Vorgänger. Mit der Umschalttaste wählen Sie einen Bereich.</translation>
    </message>
    <message>
        <source>The range %1..%2, as one change.</source>
        <translation>Der Bereich %1..%2, als eine Änderung.</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>not analysed</source>
        <translation>nicht analysiert</translation>
    </message>
    <message>
        <source>not exercised</source>
        <translation>nicht ausgeführt</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>A text diff shows what was typed. Invar runs the tests of both versions, and shows what the code now does.</source>
        <translation>Ein Text-Diff zeigt, was getippt wurde. Invar führt die Tests beider Fassungen aus und zeigt, was der Code jetzt tut.</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Demo ausprobieren</translation>
    </message>
    <message>
        <source>You can also drop a repository or a saved review on this window.</source>
        <translation>Sie können auch ein Repository oder ein gespeichertes Review auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>saved review</source>
        <translation>gespeichertes Review</translation>
    </message>
    <message numerus="yes">
        <source>%n newly failing</source>
        <translation>
            <numerusform>%n schlägt neu fehl</numerusform>
            <numerusform>%n schlagen neu fehl</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failing on both commits</source>
        <translation>
            <numerusform>%n schlägt bei beiden Commits fehl</numerusform>
            <numerusform>%n schlagen bei beiden Commits fehl</numerusform>
        </translation>
    </message>
    <message>
        <source>No change: %1</source>
        <translation>Keine Änderung: %1</translation>
    </message>
    <message>
        <source>Choose a method that the tests call to check a hypothesis.</source>
        <translation>Wählen Sie eine Methode, die die Tests aufrufen, um eine Hypothese zu prüfen.</translation>
    </message>
    <message>
        <source>“cache limit” takes a size such as 500M or 10G, and not “%1”.</source>
        <translation>„cache limit“ erwartet eine Größe wie 500M oder 10G, nicht „%1“.</translation>
    </message>
    <message>
        <source>cache takes show, clear or limit SIZE, and not “%1”.</source>
        <translation>cache erwartet show, clear oder limit GRÖSSE, nicht „%1“.</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>%1 freigegeben.</translation>
    </message>
    <message>
        <source>%1 holds %2, and its limit is %3.</source>
        <translation>%1 enthält %2, bei einer Grenze von %3.</translation>
    </message>
    <message>
        <source>What a running review uses was kept.
</source>
        <translation>Was ein laufendes Review verwendet, bleibt erhalten.
</translation>
    </message>
    <message numerus="yes">
        <source>This partial clone lacks %n object(s) of these commits.</source>
        <translation>
            <numerusform>Diesem partiellen Klon fehlt %n Objekt dieser Commits.</numerusform>
            <numerusform>Diesem partiellen Klon fehlen %n Objekte dieser Commits.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that “git fetch” works, or review a full clone.</source>
        <translation>Prüfen Sie, ob „git fetch“ funktioniert, oder verwenden Sie einen vollständigen Klon.</translation>
    </message>
    <message>
        <source>This kind of repository needs the git program.</source>
        <translation>Diese Art von Repository braucht das Programm git.</translation>
    </message>
    <message>
        <source>Install it (on Debian: sudo apt install git).</source>
        <translation>Installieren Sie es (unter Debian: sudo apt install git).</translation>
    </message>
    <message>
        <source>git cannot read the repository at %1.</source>
        <translation>git kann das Repository in %1 nicht lesen.</translation>
    </message>
    <message>
        <source>If you trust it, add its top folder with “git config --global --add safe.directory FOLDER”.</source>
        <translation>Wenn Sie ihm vertrauen, tragen Sie seinen obersten Ordner mit „git config --global --add safe.directory ORDNER“ ein.</translation>
    </message>
    <message>
        <source>The repository at %1 names its objects by SHA-256, which libgit2 cannot read.</source>
        <translation>Das Repository in %1 benennt seine Objekte mit SHA-256, was libgit2 nicht lesen kann.</translation>
    </message>
    <message>
        <source>Review a SHA-1 copy, made with “git fast-export --all” and “git fast-import”.</source>
        <translation>Verwenden Sie eine SHA-1-Kopie, erstellt mit „git fast-export --all“ und „git fast-import“.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>“%1” under [%2]</source>
        <translation>„%1“ unter [%2]</translation>
    </message>
    <message>
        <source>“%1” at the top</source>
        <translation>„%1“ am Dateianfang</translation>
    </message>
    <message>
        <source>there is no key %1.</source>
        <translation>Es gibt keinen Schlüssel %1.</translation>
    </message>
    <message>
        <source>The keys are: %1.</source>
        <translation>Die Schlüssel sind: %1.</translation>
    </message>
    <message>
        <source>“%1” is a table.</source>
        <translation>„%1“ ist eine Tabelle.</translation>
    </message>
    <message>
        <source>Write [%1], and its keys below that.</source>
        <translation>Schreiben Sie [%1] und darunter die Schlüssel.</translation>
    </message>
    <message>
        <source>%1 takes text.</source>
        <translation>%1 erwartet Text.</translation>
    </message>
    <message>
        <source>Put the value in quotes.</source>
        <translation>Setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The file is TOML: one key = &quot;value&quot; on a line.</source>
        <translation>Die Datei ist TOML: ein schlüssel = &quot;wert&quot; je Zeile.</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”.</source>
        <translation>%1 darf nicht „%2“ sein.</translation>
    </message>
    <message>
        <source>Name a folder within the project, by its relative path.</source>
        <translation>Nennen Sie einen Ordner im Projekt, mit seinem relativen Pfad.</translation>
    </message>
    <message>
        <source>It is one of: %1.</source>
        <translation>Möglich sind: %1.</translation>
    </message>
    <message>
        <source>For that, also name the folders of the code as “sources”.</source>
        <translation>Nennen Sie dafür auch die Ordner des Codes als „sources“.</translation>
    </message>
    <message>
        <source>This Invar reads version %1. A later one needs a newer Invar.</source>
        <translation>Dieses Invar liest Version %1. Eine spätere braucht ein neueres Invar.</translation>
    </message>
    <message>
        <source>Name an encoding, such as ISO-8859-1.</source>
        <translation>Nennen Sie eine Kodierung, etwa ISO-8859-1.</translation>
    </message>
    <message>
        <source>%1 was not found: %2 is not on the PATH, and no wrapper fetched it.</source>
        <translation>%1 wurde nicht gefunden: %2 ist nicht im PATH, und kein Wrapper hat es geladen.</translation>
    </message>
    <message>
        <source>Install %1.</source>
        <translation>Installieren Sie %1.</translation>
    </message>
    <message>
        <source>%1 lacks something that it cannot fetch offline.</source>
        <translation>%1 fehlt etwas, das es offline nicht laden kann.</translation>
    </message>
    <message>
        <source>%1 cannot build it.</source>
        <translation>%1 kann es nicht bauen.</translation>
    </message>
    <message>
        <source>Check that “%1” works on this commit.</source>
        <translation>Prüfen Sie, ob „%1“ mit diesem Commit funktioniert.</translation>
    </message>
    <message>
        <source>No project of the Gradle build applies the Java plug-in.</source>
        <translation>Kein Projekt des Gradle-Builds verwendet das Java-Plug-in.</translation>
    </message>
    <message>
        <source>Android projects are not supported. For others, check “project” and “modules” in .invar.toml.</source>
        <translation>Android-Projekte werden nicht unterstützt. Prüfen Sie sonst „project“ und „modules“ in .invar.toml.</translation>
    </message>
    <message>
        <source>%1 (installed: %2)</source>
        <translation>%1 (installiert: %2)</translation>
    </message>
    <message>
        <source>at the top of the repository</source>
        <translation>im obersten Ordner des Repositorys</translation>
    </message>
    <message>
        <source>No file matches “%1”, which .invar.toml names under “jars”.</source>
        <translation>Keine Datei passt zu „%1“, das .invar.toml unter „jars“ nennt.</translation>
    </message>
    <message>
        <source>Correct the path, or fetch the jars with a “setup” command.</source>
        <translation>Korrigieren Sie den Pfad, oder laden Sie die Jars mit einem „setup“-Befehl.</translation>
    </message>
    <message>
        <source>It has no folder “%1”, which .invar.toml names under “sources”.</source>
        <translation>Es fehlt der Ordner „%1“, den .invar.toml unter „sources“ nennt.</translation>
    </message>
    <message>
        <source>.invar.toml asks for the JDK “%1”, which is not installed.</source>
        <translation>.invar.toml verlangt das JDK „%1“, das nicht installiert ist.</translation>
    </message>
    <message>
        <source>Install it, or name its folder or one of these versions: %1.</source>
        <translation>Installieren Sie es, oder nennen Sie seinen Ordner oder eine dieser Versionen: %1.</translation>
    </message>
    <message>
        <source>It needs JDK %1 or later, and was built with %2.</source>
        <translation>Es braucht JDK %1 oder neuer und wurde mit %2 gebaut.</translation>
    </message>
    <message>
        <source>It seems to need a JDK older than %1.</source>
        <translation>Es scheint ein älteres JDK als %1 zu brauchen.</translation>
    </message>
    <message>
        <source>Install such a JDK. If Invar does not find it, name its folder as “jdk” under [java] in .invar.toml.</source>
        <translation>Installieren Sie ein solches JDK. Findet Invar es nicht, nennen Sie seinen Ordner als „jdk“ unter [java] in .invar.toml.</translation>
    </message>
    <message>
        <source>Without Maven or Gradle, name the folders and the jars in a file .invar.toml at the top of the repository, like this:</source>
        <translation>Ohne Maven oder Gradle nennen Sie Ordner und Jars in einer Datei .invar.toml im obersten Ordner des Repositorys, etwa so:</translation>
    </message>
    <message>
        <source>.invar.toml names the project “%1”, which has no pom.xml or Gradle script.</source>
        <translation>.invar.toml nennt das Projekt „%1“, das weder pom.xml noch ein Gradle-Skript hat.</translation>
    </message>
    <message>
        <source>The commit has Java files, but no pom.xml or Gradle script.</source>
        <translation>Der Commit hat Java-Dateien, aber weder pom.xml noch ein Gradle-Skript.</translation>
    </message>
    <message>
        <source>Invar runs JUnit 3 to 6 and TestNG. Check that the project&apos;s own build runs the tests of this commit.</source>
        <translation>Invar führt JUnit 3 bis 6 und TestNG aus. Prüfen Sie, ob der Build des Projekts die Tests dieses Commits ausführt.</translation>
    </message>
    <message>
        <source>A pattern is like “shop.*”, “CartTest” or “*Test#adds*”.</source>
        <translation>Ein Muster sieht aus wie „shop.*“, „CartTest“ oder „*Test#adds*“.</translation>
    </message>
    <message>
        <source>Install or build Invar again.</source>
        <translation>Installieren oder bauen Sie Invar erneut.</translation>
    </message>
    <message>
        <source>The set-up command of .invar.toml ended with status %1.</source>
        <translation>Der Setup-Befehl aus .invar.toml endete mit Status %1.</translation>
    </message>
    <message>
        <source>It runs at the top of a fresh clone. Check that it works there.</source>
        <translation>Er läuft im obersten Ordner eines frischen Klons. Prüfen Sie, ob er dort funktioniert.</translation>
    </message>
    <message>
        <source>%1 · line endings only</source>
        <translation>%1 · nur Zeilenenden</translation>
    </message>
    <message>
        <source>These submodules were not fetched: %1.</source>
        <translation>Diese Submodule wurden nicht geladen: %1.</translation>
    </message>
    <message>
        <source>These files of Git LFS were not fetched, so the tests saw only their pointers: %1.</source>
        <translation>Diese Dateien aus Git LFS wurden nicht geladen, daher sahen die Tests nur ihre Zeiger: %1.</translation>
    </message>
    <message>
        <source>Get them with “git submodule update --init --recursive”.</source>
        <translation>Laden Sie sie mit „git submodule update --init --recursive“.</translation>
    </message>
    <message>
        <source>It may need the files of Git LFS: get them with “git lfs fetch”.</source>
        <translation>Vielleicht braucht es die Dateien aus Git LFS: Laden Sie sie mit „git lfs fetch“.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>valid</source>
        <translation>gültig</translation>
    </message>
    <message>
        <source>Reviewing %1 runs its code. The build, and a set-up command in .invar.toml, run with your rights. %2</source>
        <translation>Ein Review von %1 führt dessen Code aus. Der Build und ein Setup-Befehl in .invar.toml laufen mit Ihren Rechten. %2</translation>
    </message>
    <message>
        <source>The disk at %1 is full.</source>
        <translation>Der Datenträger in %1 ist voll.</translation>
    </message>
    <message>
        <source>Free some space, as with “invar cache clear”, or choose another disk with --cache-dir.</source>
        <translation>Schaffen Sie Platz, etwa mit „invar cache clear“, oder wählen Sie mit --cache-dir einen anderen Datenträger.</translation>
    </message>
    <message>
        <source>If it is in Invar&apos;s cache, run “invar cache clear”.</source>
        <translation>Liegt sie im Cache von Invar, führen Sie „invar cache clear“ aus.</translation>
    </message>
    <message>
        <source>Run “invar cache clear”. Invar makes it again.</source>
        <translation>Führen Sie „invar cache clear“ aus. Invar erstellt sie neu.</translation>
    </message>
    <message>
        <source>a part of Invar is missing</source>
        <translation>ein Teil von Invar fehlt</translation>
    </message>
    <message>
        <source>The JVM ended with status %1, as when it runs out of memory.</source>
        <translation>Die JVM endete mit Status %1, wie wenn ihr der Speicher ausgeht.</translation>
    </message>
    <message>
        <source>Tests of %1 ran at the same time, so the calls of one may count for another.</source>
        <translation>Tests von %1 liefen gleichzeitig, daher können die Aufrufe des einen einem anderen zugerechnet sein.</translation>
    </message>
    <message>
        <source>It is compiled for Java %1, and Invar reads classes up to Java %2.</source>
        <translation>Sie ist für Java %1 kompiliert, und Invar liest Klassen bis Java %2.</translation>
    </message>
    <message>
        <source>Update Invar, or name an older JDK as “jdk” under [java] in .invar.toml.</source>
        <translation>Aktualisieren Sie Invar, oder nennen Sie in .invar.toml unter [java] ein älteres JDK als „jdk“.</translation>
    </message>
    <message numerus="yes">
        <source>So many tests reach the change that %n of them kept to the small limits of recording.</source>
        <translation>
            <numerusform>So viele Tests erreichen die Änderung, dass für %n davon die kleinen Grenzen der Aufzeichnung galten.</numerusform>
            <numerusform>So viele Tests erreichen die Änderung, dass für %n davon die kleinen Grenzen der Aufzeichnung galten.</numerusform>
        </translation>
    </message>
    <message>
        <source>A note needs its text: --add TEXT.</source>
        <translation>Eine Notiz braucht ihren Text: --add TEXT.</translation>
    </message>
    <message>
        <source>--decision takes approve, comment or request-changes, and not “%1”.</source>
        <translation>--decision erwartet approve, comment oder request-changes, nicht „%1“.</translation>
    </message>
    <message>
        <source>--%1 is an option of notes and export.</source>
        <translation>--%1 ist eine Option von notes und export.</translation>
    </message>
    <message>
        <source>“%1” is no line of that file.</source>
        <translation>„%1“ ist keine Zeile dieser Datei.</translation>
    </message>
    <message>
        <source>“%1” is not the id of one note of this review.</source>
        <translation>„%1“ ist nicht die Kennung genau einer Notiz dieses Reviews.</translation>
    </message>
    <message>
        <source>“invar notes” lists them.</source>
        <translation>„invar notes“ listet sie auf.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>prepare takes commits, and keeps what it fetches in the cache.</source>
        <translation>prepare erwartet Commits und legt das Geholte im Cache ab.</translation>
    </message>
    <message>
        <source>To post it, in the repository:</source>
        <translation>Zum Senden, im Repository:</translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) went out before, and only --all-notes repeats them.</source>
        <translation>
            <numerusform>%n Notiz ging schon hinaus; nur --all-notes wiederholt sie.</numerusform>
            <numerusform>%n Notizen gingen schon hinaus; nur --all-notes wiederholt sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>The budget has ended. The same command goes on from here.</source>
        <translation>Das Zeitbudget ist aufgebraucht. Derselbe Befehl macht hier weiter.</translation>
    </message>
    <message>
        <source>The range has too many commits to review each by itself.</source>
        <translation>Der Bereich hat zu viele Commits, um jeden einzeln zu prüfen.</translation>
    </message>
    <message>
        <source>Commit %1 of %2</source>
        <translation>Commit %1 von %2</translation>
    </message>
    <message>
        <source>Found so far: %1</source>
        <translation>Bisher gefunden: %1</translation>
    </message>
    <message>
        <source>Fetching and building what these commits need…</source>
        <translation>Was diese Commits brauchen, wird geholt und gebaut …</translation>
    </message>
    <message>
        <source>The budget has ended.</source>
        <translation>Das Zeitbudget ist aufgebraucht.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>With a network, “invar prepare” fetches all that a review needs.</source>
        <translation>Mit Netz holt „invar prepare“ alles, was ein Review braucht.</translation>
    </message>
    <message>
        <source>No difference so far</source>
        <translation>Bisher kein Unterschied</translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of %n test class(es) ran to the end, the likeliest first.</source>
        <translation>
            <numerusform>Nur %1 von %n Testklasse lief bis zum Ende, die aussichtsreichsten zuerst.</numerusform>
            <numerusform>Nur %1 von %n Testklassen liefen bis zum Ende, die aussichtsreichsten zuerst.</numerusform>
        </translation>
    </message>
    <message>
        <source>not edited; calls %1</source>
        <translation>nicht bearbeitet; ruft %1 auf</translation>
    </message>
    <message>
        <source>caused by %1</source>
        <translation>verursacht von %1</translation>
    </message>
    <message>
        <source>last edited in %1</source>
        <translation>zuletzt bearbeitet in %1</translation>
    </message>
    <message>
        <source>new this round</source>
        <translation>neu in dieser Runde</translation>
    </message>
    <message>
        <source>remaining</source>
        <translation>verbleibend</translation>
    </message>
    <message>
        <source>The change is the same.</source>
        <translation>Die Änderung ist dieselbe.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) changed.</source>
        <translation>
            <numerusform>%n Datei geändert.</numerusform>
            <numerusform>%n Dateien geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Findings are compared once both analyses are complete.</source>
        <translation>Befunde werden verglichen, sobald beide Analysen vollständig sind.</translation>
    </message>
    <message>
        <source>Findings: %1 new, %2 fixed, %3 remaining.</source>
        <translation>Befunde: %1 neu, %2 behoben, %3 verbleibend.</translation>
    </message>
    <message>
        <source>%1, reviewed on %2</source>
        <translation>%1, geprüft am %2</translation>
    </message>
    <message>
        <source>The rebase met conflicts, whose resolution shows as a change: %1.</source>
        <translation>Beim Rebase gab es Konflikte, deren Auflösung als Änderung erscheint: %1.</translation>
    </message>
    <message>
        <source>%1, added</source>
        <translation>%1, hinzugefügt</translation>
    </message>
    <message>
        <source>%1, removed</source>
        <translation>%1, entfernt</translation>
    </message>
    <message>
        <source>Not exercised: no test loaded it.</source>
        <translation>Nicht ausgeführt: Kein Test hat sie geladen.</translation>
    </message>
    <message>
        <source>The tests loaded it. The source does not call it directly.</source>
        <translation>Die Tests haben sie geladen. Der Quelltext ruft sie nicht direkt auf.</translation>
    </message>
    <message numerus="yes">
        <source>The tests ran %1 of the source&apos;s %n call(s) into it.</source>
        <translation>
            <numerusform>Die Tests führten %1 von %n Aufruf des Quelltexts in sie aus.</numerusform>
            <numerusform>Die Tests führten %1 von %n Aufrufen des Quelltexts in sie aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentieren</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Genehmigen</translation>
    </message>
    <message>
        <source>Request changes</source>
        <translation>Änderungen anfordern</translation>
    </message>
    <message>
        <source>resolved</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>exported</source>
        <translation>exportiert</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation>noch etwa %1 s</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>noch etwa %1 min</translation>
    </message>
    <message>
        <source>These test classes have not run, or not to their end: %1.</source>
        <translation>Diese Testklassen liefen nicht oder nicht bis zum Ende: %1.</translation>
    </message>
    <message>
        <source>Only the tests that .invar.toml or your own settings choose were run.</source>
        <translation>Es liefen nur die Tests, die .invar.toml oder Ihre eigenen Einstellungen auswählen.</translation>
    </message>
    <message>
        <source>Personal</source>
        <translation>Persönlich</translation>
    </message>
    <message>
        <source>none; settings go into %1</source>
        <translation>keine; Einstellungen gehören in %1</translation>
    </message>
    <message>
        <source>on “%1”</source>
        <translation>zu „%1“</translation>
    </message>
    <message>
        <source>Fixed: %1</source>
        <translation>Behoben: %1</translation>
    </message>
    <message>
        <source>Since the last review</source>
        <translation>Seit dem letzten Review</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>Abhängigkeiten</translation>
    </message>
    <message>
        <source>Not checked again: this review holds no calls of its method.</source>
        <translation>Nicht erneut geprüft: Dieses Review enthält keine Aufrufe ihrer Methode.</translation>
    </message>
    <message>
        <source>Not checked again: %1</source>
        <translation>Nicht erneut geprüft: %1</translation>
    </message>
    <message>
        <source>Checked again: %1</source>
        <translation>Erneut geprüft: %1</translation>
    </message>
    <message>
        <source>The budget ended before any test could be compared.</source>
        <translation>Das Zeitbudget endete, bevor ein Test verglichen werden konnte.</translation>
    </message>
    <message>
        <source>The builds and the tests so far are kept. Review it again to go on.</source>
        <translation>Die Builds und die bisherigen Tests bleiben erhalten. Prüfen Sie erneut, um fortzufahren.</translation>
    </message>
    <message>
        <source>No earlier review of this work was of “%1”.</source>
        <translation>Kein früheres Review dieser Arbeit galt „%1“.</translation>
    </message>
    <message>
        <source>Leave out --since.</source>
        <translation>Lassen Sie --since weg.</translation>
    </message>
    <message>
        <source>Rounds of this review are not compared. %1</source>
        <translation>Die Runden dieses Reviews werden nicht verglichen. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s), with --complete</source>
        <translation>
            <numerusform>%n Zeile, mit --complete</numerusform>
            <numerusform>%n Zeilen, mit --complete</numerusform>
        </translation>
    </message>
    <message>
        <source>--each-commit reviews them one by one</source>
        <translation>--each-commit prüft sie einzeln</translation>
    </message>
    <message>
        <source>Your settings for this repository…</source>
        <translation>Ihre Einstellungen für dieses Repository …</translation>
    </message>
    <message>
        <source>Next commit</source>
        <translation>Nächster Commit</translation>
    </message>
    <message>
        <source>Previous commit</source>
        <translation>Vorheriger Commit</translation>
    </message>
    <message>
        <source>Paste the description</source>
        <translation>Beschreibung einfügen</translation>
    </message>
    <message>
        <source>ran</source>
        <translation>lief</translation>
    </message>
    <message>
        <source>library · %1</source>
        <translation>Bibliothek · %1</translation>
    </message>
    <message numerus="yes">
        <source>Repeat %n note(s) exported before</source>
        <translation>
            <numerusform>%n schon exportierte Notiz wiederholen</numerusform>
            <numerusform>%n schon exportierte Notizen wiederholen</numerusform>
        </translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Your settings for this repository</source>
        <translation>Ihre Einstellungen für dieses Repository</translation>
    </message>
    <message>
        <source>These keys override those of .invar.toml. They are kept in %1.</source>
        <translation>Diese Schlüssel gehen denen von .invar.toml vor. Sie stehen in %1.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Minutes that an analysis may take</source>
        <translation>Minuten, die eine Analyse dauern darf</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>Whole branch</source>
        <translation>Ganzer Branch</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>This method is in %1, which is not traced.</source>
        <translation>Diese Methode liegt in %1, das nicht verfolgt wird.</translation>
    </message>
    <message>
        <source>This method can be analysed once all tests have run.</source>
        <translation>Diese Methode lässt sich analysieren, sobald alle Tests gelaufen sind.</translation>
    </message>
    <message>
        <source>Paste the text of the pull request or the issue.</source>
        <translation>Fügen Sie den Text des Pull Requests oder des Issues ein.</translation>
    </message>
    <message>
        <source>Resolved</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Stop preparing</source>
        <translation>Vorbereitung beenden</translation>
    </message>
    <message>
        <source>Prepare for offline</source>
        <translation>Für offline vorbereiten</translation>
    </message>
    <message>
        <source>ready offline</source>
        <translation>offline bereit</translation>
    </message>
    <message>
        <source>So many calls were recorded that invariants and hypotheses rest on only some of the tests in %1.</source>
        <translation>Es wurden so viele Aufrufe aufgezeichnet, dass Invarianten und Hypothesen in %1 nur auf einem Teil der Tests beruhen.</translation>
    </message>
    <message>
        <source>--%1 can be given only once in a call.</source>
        <translation>--%1 darf in einem Aufruf nur einmal stehen.</translation>
    </message>
    <message>
        <source>“%1” is none of the changed files.</source>
        <translation>„%1“ ist keine der geänderten Dateien.</translation>
    </message>
    <message>
        <source>Without --at, the note is on the whole review.</source>
        <translation>Ohne --at gilt die Notiz dem ganzen Review.</translation>
    </message>
    <message>
        <source>“%1” fits several of the changed files.</source>
        <translation>„%1“ passt auf mehrere der geänderten Dateien.</translation>
    </message>
    <message>
        <source>Give its path from the top of the repository.</source>
        <translation>Geben Sie den Pfad von der Wurzel des Repositorys an.</translation>
    </message>
    <message>
        <source>“%1” names no line.</source>
        <translation>„%1“ nennt keine Zeile.</translation>
    </message>
    <message>
        <source>Write --at FILE:LINE.</source>
        <translation>Schreiben Sie --at DATEI:ZEILE.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n line(s).</source>
        <translation>
            <numerusform>Sie hat %n Zeile.</numerusform>
            <numerusform>Sie hat %n Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>--description takes a file, or - for the standard input.</source>
        <translation>--description erwartet eine Datei, oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>The range is empty: %1 has no commit that %2 lacks.</source>
        <translation>Der Bereich ist leer: %1 hat keinen Commit, der %2 fehlt.</translation>
    </message>
    <message>
        <source>Write the base first, as in main...topic. A merged branch is reviewed by its merge commit.</source>
        <translation>Nennen Sie zuerst die Basis, wie in main...topic. Einen gemergten Branch prüfen Sie an seinem Merge-Commit.</translation>
    </message>
    <message>
        <source>The patterns under [tests], in .invar.toml or your own settings, leave no test to run.</source>
        <translation>Die Muster unter [tests], in .invar.toml oder Ihren eigenen Einstellungen, lassen keinen Test übrig.</translation>
    </message>
    <message numerus="yes">
        <source>%n blocking note(s) from before, still open.</source>
        <translation>
            <numerusform>%n blockierende Notiz von früher ist noch offen.</numerusform>
            <numerusform>%n blockierende Notizen von früher sind noch offen.</numerusform>
        </translation>
    </message>
    <message>
        <source>--python is an option of demo. A review finds its languages by itself.</source>
        <translation>--python ist eine Option von demo. Ein Review findet seine Sprachen selbst.</translation>
    </message>
    <message>
        <source>The change of dependencies was not exercised.</source>
        <translation>Die Änderung der Abhängigkeiten wurde nicht erprobt.</translation>
    </message>
    <message>
        <source>Both commits ran with the packages that you have. Invar can install each commit&apos;s own in its cache, with pip.</source>
        <translation>Beide Commits liefen mit Ihren Paketen. Invar kann die jedes Commits mit pip in seinem Cache installieren.</translation>
    </message>
    <message>
        <source>Build environments</source>
        <translation>Umgebungen bauen</translation>
    </message>
    <message>
        <source>%1: %3 only for %2</source>
        <translation>%1: %3 nur für %2</translation>
    </message>
    <message>
        <source>%1 returned %5 only when type(%2) == %3; add tests in which it does for %4.</source>
        <translation>%1 lieferte %5 nur bei type(%2) == %3; ergänzen Sie Tests, in denen das für %4 geschieht.</translation>
    </message>
    <message>
        <source>%1: never given %2</source>
        <translation>%1: erhält nie %2</translation>
    </message>
    <message>
        <source>%1 has to handle %3 for %2, and no test passes it; add one that does.</source>
        <translation>%1 muss %3 für %2 behandeln, und kein Test übergibt es; ergänzen Sie einen.</translation>
    </message>
    <message>
        <source>%1: can now return %2</source>
        <translation>%1: kann jetzt %2 liefern</translation>
    </message>
    <message>
        <source>%1 now returns %2, which no call did before; check its callers, and test them with this input.</source>
        <translation>%1 liefert jetzt %2, was zuvor kein Aufruf tat; prüfen Sie die Aufrufer und testen Sie sie mit dieser Eingabe.</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>all that the project names are installed</source>
        <translation>alle, die das Projekt nennt, sind installiert</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>Es fehlen: %1.</translation>
    </message>
    <message>
        <source>No file is named like test_*.py.</source>
        <translation>Keine Datei heißt wie test_*.py.</translation>
    </message>
    <message>
        <source>Invar sees only what tests run. Add tests for pytest or unittest.</source>
        <translation>Invar sieht nur, was Tests ausführen. Ergänzen Sie Tests für pytest oder unittest.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) named like test_*.py</source>
        <translation>
            <numerusform>%n Datei heißt wie test_*.py</numerusform>
            <numerusform>%n Dateien heißen wie test_*.py</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2); with --trust it is run, and its packages are checked</source>
        <translation>%1 (%2); mit --trust wird er gestartet, und seine Pakete werden geprüft</translation>
    </message>
    <message>
        <source>%1 at %2 (%3)</source>
        <translation>%1 unter %2 (%3)</translation>
    </message>
    <message>
        <source>Its environment could not be built.</source>
        <translation>Ihre Umgebung ließ sich nicht bauen.</translation>
    </message>
    <message>
        <source>Offline, pip cannot fetch packages. Run “invar prepare --own-environments” while you are online.</source>
        <translation>Offline kann pip keine Pakete holen. Führen Sie „invar prepare --own-environments“ aus, solange Sie online sind.</translation>
    </message>
    <message>
        <source>Without --own-environments, both commits use the packages that you have installed.</source>
        <translation>Ohne --own-environments nutzen beide Commits die Pakete, die Sie installiert haben.</translation>
    </message>
    <message>
        <source>Run “%1”, or let --own-environments install what each commit asks for in the cache.</source>
        <translation>Führen Sie „%1“ aus, oder lassen Sie --own-environments im Cache installieren, was jeder Commit verlangt.</translation>
    </message>
    <message>
        <source>Activate the project&apos;s virtual environment, or name it as “interpreter” under [python] in .invar.toml.</source>
        <translation>Aktivieren Sie die virtuelle Umgebung des Projekts, oder nennen Sie sie als „interpreter“ unter [python] in .invar.toml.</translation>
    </message>
    <message>
        <source>The settings name the interpreter “%1”, which is neither a program nor a virtual environment.</source>
        <translation>Die Einstellungen nennen den Interpreter „%1“, der weder ein Programm noch eine virtuelle Umgebung ist.</translation>
    </message>
    <message>
        <source>the active virtual environment</source>
        <translation>die aktive virtuelle Umgebung</translation>
    </message>
    <message>
        <source>the project&apos;s virtual environment</source>
        <translation>die virtuelle Umgebung des Projekts</translation>
    </message>
    <message>
        <source>the active conda environment</source>
        <translation>die aktive conda-Umgebung</translation>
    </message>
    <message>
        <source>from the PATH</source>
        <translation>aus dem PATH</translation>
    </message>
    <message>
        <source>%1 does not run as Python.</source>
        <translation>%1 läuft nicht als Python.</translation>
    </message>
    <message>
        <source>%1 is Python %2, and Invar needs 3.9 or later.</source>
        <translation>%1 ist Python %2, und Invar braucht 3.9 oder neuer.</translation>
    </message>
    <message>
        <source>named in the settings</source>
        <translation>in den Einstellungen genannt</translation>
    </message>
    <message>
        <source>No Python is installed.</source>
        <translation>Es ist kein Python installiert.</translation>
    </message>
    <message>
        <source>Install Python 3.9 or later.</source>
        <translation>Installieren Sie Python 3.9 oder neuer.</translation>
    </message>
    <message>
        <source>Its tests need pytest, which %1 does not have.</source>
        <translation>Ihre Tests brauchen pytest, das %1 nicht hat.</translation>
    </message>
    <message>
        <source>“invar doctor” checks the interpreter.</source>
        <translation>„invar doctor“ prüft den Interpreter.</translation>
    </message>
    <message>
        <source>In %1, a debugger, coverage or a full stack took the probe&apos;s place, so some calls were not seen.</source>
        <translation>In %1 verdrängte ein Debugger, coverage oder ein voller Stack die Sonde; manche Aufrufe wurden daher nicht gesehen.</translation>
    </message>
    <message>
        <source>Check that the project&apos;s own runner can load the tests of this commit.</source>
        <translation>Prüfen Sie, ob der Testlauf des Projekts die Tests dieses Commits laden kann.</translation>
    </message>
    <message>
        <source>If %1 is generated or compiled, name the command that makes it as “setup” in .invar.toml.</source>
        <translation>Falls %1 erzeugt oder kompiliert wird, nennen Sie den Befehl dafür als „setup“ in .invar.toml.</translation>
    </message>
    <message>
        <source>Python ended with status %1.</source>
        <translation>Python endete mit Status %1.</translation>
    </message>
    <message>
        <source>Python ended outside a test, so some tests may not have run: %1</source>
        <translation>Python endete außerhalb eines Tests; manche Tests liefen daher vielleicht nicht: %1</translation>
    </message>
    <message>
        <source>“invar doctor” names the interpreter, and the packages that it lacks.</source>
        <translation>„invar doctor“ nennt den Interpreter und die Pakete, die ihm fehlen.</translation>
    </message>
    <message>
        <source>Not exercised: both commits ran with the version that you have.</source>
        <translation>Nicht erprobt: Beide Commits liefen mit der Version, die Sie haben.</translation>
    </message>
    <message>
        <source>Take that copy off the path that the tests load code from.</source>
        <translation>Nehmen Sie diese Kopie aus dem Pfad, von dem die Tests Code laden.</translation>
    </message>
    <message>
        <source>The change of dependencies was not exercised. With --own-environments, each commit gets its packages in the cache.</source>
        <translation>Die Änderung der Abhängigkeiten wurde nicht erprobt. Mit --own-environments erhält jeder Commit seine Pakete im Cache.</translation>
    </message>
    <message>
        <source>The calls of tests that pass only without the probe were left out: %1.</source>
        <translation>Die Aufrufe von Tests, die nur ohne die Sonde bestehen, wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Functions with a new parameter that has no plain default were compared only through their callers: %1.</source>
        <translation>Funktionen mit einem neuen Parameter ohne einfachen Vorgabewert wurden nur über ihre Aufrufer verglichen: %1.</translation>
    </message>
    <message>
        <source>On the old side, %1</source>
        <translation>Auf der alten Seite: %1</translation>
    </message>
    <message>
        <source>On the new side, %1</source>
        <translation>Auf der neuen Seite: %1</translation>
    </message>
    <message>
        <source>%1 cannot be parsed at line %2: %3.</source>
        <translation>%1 lässt sich in Zeile %2 nicht parsen: %3.</translation>
    </message>
    <message>
        <source>Its functions were left out of the review.</source>
        <translation>Ihre Funktionen wurden im Review ausgelassen.</translation>
    </message>
    <message>
        <source>%1 could not be loaded: %2</source>
        <translation>%1 ließ sich nicht laden: %2</translation>
    </message>
    <message>
        <source>The repository has no code in a language that Invar traces (Java, Python), or only scripts that the commit leaves alone, so there is only the source diff.</source>
        <translation>Das Repository hat keinen Code in einer Sprache, die Invar verfolgt (Java, Python), oder nur Skripte, die der Commit nicht ändert; daher gibt es nur den Quelltext-Diff.</translation>
    </message>
    <message>
        <source>The tests in %1 were not run, since the commit changes none of that code.</source>
        <translation>Die Tests in %1 liefen nicht, da der Commit nichts an diesem Code ändert.</translation>
    </message>
    <message>
        <source>--%1 takes a time such as 90s, 5m or 1h30m, and not “%2”.</source>
        <translation>--%1 erwartet eine Zeit wie 90s, 5m oder 1h30m, nicht „%2“.</translation>
    </message>
    <message>
        <source>--%1 needs --also generate.</source>
        <translation>--%1 braucht --also generate.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Run generated calls without a sandbox?</source>
        <translation>Erzeugte Aufrufe ohne Sandbox ausführen?</translation>
    </message>
    <message>
        <source>There is none here (%1). They can do anything that the code can, with made-up arguments, such as deleting files.</source>
        <translation>Hier gibt es keine (%1). Sie können mit erfundenen Argumenten alles tun, was der Code kann, etwa Dateien löschen.</translation>
    </message>
    <message>
        <source>Run them</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Looking for differences</source>
        <translation>Unterschiede werden gesucht</translation>
    </message>
    <message>
        <source>%1: equal, with different hash codes</source>
        <translation>%1: gleich, mit verschiedenen Hashwerten</translation>
    </message>
    <message>
        <source>The two are equal, and have different hash codes.</source>
        <translation>Die beiden sind gleich und haben verschiedene Hashwerte.</translation>
    </message>
    <message>
        <source>%1: not reflexive</source>
        <translation>%1: nicht reflexiv</translation>
    </message>
    <message>
        <source>It does not equal itself.</source>
        <translation>Es ist sich selbst nicht gleich.</translation>
    </message>
    <message>
        <source>%1: does not refuse null</source>
        <translation>%1: weist null nicht ab</translation>
    </message>
    <message>
        <source>It does not give false for null.</source>
        <translation>Für null ergibt es nicht false.</translation>
    </message>
    <message>
        <source>%1: not symmetric</source>
        <translation>%1: nicht symmetrisch</translation>
    </message>
    <message>
        <source>One equals the other, but not the other way round.</source>
        <translation>Das eine gleicht dem anderen, aber nicht umgekehrt.</translation>
    </message>
    <message>
        <source>%1: not transitive</source>
        <translation>%1: nicht transitiv</translation>
    </message>
    <message>
        <source>The first equals the second, and that the third, but the first not the third.</source>
        <translation>Das erste gleicht dem zweiten und dieses dem dritten, das erste aber nicht dem dritten.</translation>
    </message>
    <message>
        <source>%1: not antisymmetric</source>
        <translation>%1: nicht antisymmetrisch</translation>
    </message>
    <message>
        <source>The two results do not have opposite signs.</source>
        <translation>Die beiden Ergebnisse haben keine entgegengesetzten Vorzeichen.</translation>
    </message>
    <message>
        <source>The first is at most the second, and that at most the third, but the first is above the third.</source>
        <translation>Das erste ist höchstens so groß wie das zweite und dieses wie das dritte, das erste aber größer als das dritte.</translation>
    </message>
    <message>
        <source>No test could call its equals or compareTo.</source>
        <translation>Kein Test könnte equals oder compareTo aufrufen.</translation>
    </message>
    <message>
        <source>It %1, and now %2.</source>
        <translation>Vorher: %1; jetzt: %2.</translation>
    </message>
    <message>
        <source>returned</source>
        <translation>kehrte zurück</translation>
    </message>
    <message>
        <source>returns</source>
        <translation>kehrt zurück</translation>
    </message>
    <message>
        <source>what stand-ins saw</source>
        <translation>was Platzhalter sahen</translation>
    </message>
    <message>
        <source>The message of its %1 was %2, and is now %3.</source>
        <translation>Die Meldung von %1 war %2 und ist jetzt %3.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>After it, %1 was %2, and is now %3.</source>
        <translation>Danach war %1 %2 und ist jetzt %3.</translation>
    </message>
    <message>
        <source>%1: makes other calls</source>
        <translation>%1: ruft anderes auf</translation>
    </message>
    <message>
        <source>This rests on invented stand-ins.</source>
        <translation>Das beruht auf erfundenen Platzhaltern.</translation>
    </message>
    <message>
        <source>Its code did not load. %1</source>
        <translation>Der Code ließ sich nicht laden. %1</translation>
    </message>
    <message>
        <source>%1: generated calls whose results vary from run to run were left out.</source>
        <translation>%1: Erzeugte Aufrufe, deren Ergebnisse von Lauf zu Lauf schwanken, wurden ausgelassen.</translation>
    </message>
    <message>
        <source>It is private, and is tried through its callers, which were all edited.</source>
        <translation>Sie ist privat und wird über ihre Aufrufer erprobt, die alle bearbeitet wurden.</translation>
    </message>
    <message>
        <source>No method that both commits let a test call leads to it.</source>
        <translation>Keine Methode, die ein Test in beiden Commits aufrufen kann, führt dorthin.</translation>
    </message>
    <message>
        <source>Its parameters changed, so no call fits both versions.</source>
        <translation>Ihre Parameter haben sich geändert, daher passt kein Aufruf zu beiden Versionen.</translation>
    </message>
    <message>
        <source>No module has %1.</source>
        <translation>Kein Modul enthält %1.</translation>
    </message>
    <message>
        <source>Generated calls tell the two sources apart. No test does.</source>
        <translation>Erzeugte Aufrufe unterscheiden die beiden Quelltexte. Kein Test tut das.</translation>
    </message>
    <message>
        <source>All calls, the generated ones too, gave the same results. Other inputs may not.</source>
        <translation>Alle Aufrufe, auch die erzeugten, ergaben dasselbe. Bei anderen Eingaben kann das anders sein.</translation>
    </message>
    <message>
        <source>generated; rests on stand-ins</source>
        <translation>erzeugt; beruht auf Platzhaltern</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>erzeugt</translation>
    </message>
    <message>
        <source>no test runs it</source>
        <translation>kein Test führt sie aus</translation>
    </message>
    <message>
        <source>only generated calls differ</source>
        <translation>nur erzeugte Aufrufe weichen ab</translation>
    </message>
    <message>
        <source>No calls were generated. %1</source>
        <translation>Es wurden keine Aufrufe erzeugt. %1</translation>
    </message>
    <message numerus="yes">
        <source>Could not reach the change in %n run(s).</source>
        <translation>
            <numerusform>Die Änderung wurde in %n Lauf nicht erreicht.</numerusform>
            <numerusform>Die Änderung wurde in %n Läufen nicht erreicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Generated calls found a fault.</source>
        <translation>Erzeugte Aufrufe fanden einen Fehler.</translation>
    </message>
    <message>
        <source>Generated calls found a difference.</source>
        <translation>Erzeugte Aufrufe fanden einen Unterschied.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing found in %n run(s)</source>
        <translation>
            <numerusform>Nichts gefunden in %n Lauf</numerusform>
            <numerusform>Nichts gefunden in %n Läufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No difference in %n run(s)</source>
        <translation>
            <numerusform>Kein Unterschied in %n Lauf</numerusform>
            <numerusform>Kein Unterschied in %n Läufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, of which %n reached the change.</source>
        <translation>
            <numerusform>%1, von denen %n die Änderung erreichte.</numerusform>
            <numerusform>%1, von denen %n die Änderung erreichten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Changed lines that none ran: %1.</source>
        <translation>Geänderte Zeilen, die keiner ausführte: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) from the edit</source>
        <translation>
            <numerusform>%n Aufruf von der Änderung entfernt</numerusform>
            <numerusform>%n Aufrufe von der Änderung entfernt</numerusform>
        </translation>
    </message>
    <message>
        <source>rests on invented stand-ins</source>
        <translation>beruht auf erfundenen Platzhaltern</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>So much changed that these got no generated calls: %1.</source>
        <translation>Es wurde so viel geändert, dass für diese keine Aufrufe erzeugt wurden: %1.</translation>
    </message>
    <message>
        <source>No calls were generated, since there is no sandbox (%1). They can do anything that the code can; --generate-unconfined allows them all the same.</source>
        <translation>Es wurden keine Aufrufe erzeugt, da es keine Sandbox gibt (%1). Sie können alles tun, was der Code kann; --generate-unconfined erlaubt sie dennoch.</translation>
    </message>
    <message>
        <source>There is no older or newer version that a call could be compared with.</source>
        <translation>Es gibt keine ältere oder neuere Version, mit der sich ein Aufruf vergleichen ließe.</translation>
    </message>
    <message>
        <source>True only of the tests</source>
        <translation>Nur in den Tests wahr</translation>
    </message>
    <message>
        <source>A generated call breaks each</source>
        <translation>Jede wird von einem erzeugten Aufruf verletzt</translation>
    </message>
    <message>
        <source>Look for differences</source>
        <translation>Unterschiede suchen</translation>
    </message>
    <message>
        <source>A generated call does: %1</source>
        <translation>Ein erzeugter Aufruf tut es: %1</translation>
    </message>
    <message>
        <source>Invar sees only the calls that tests make, or that it generates.</source>
        <translation>Invar sieht nur die Aufrufe, die Tests machen oder die es erzeugt.</translation>
    </message>
    <message>
        <source>Save the test</source>
        <translation>Test speichern</translation>
    </message>
    <message>
        <source>As a test</source>
        <translation>Als Test</translation>
    </message>
    <message>
        <source>Copy the test</source>
        <translation>Test kopieren</translation>
    </message>
    <message>
        <source>Save it as %1…</source>
        <translation>Als %1 speichern…</translation>
    </message>
    <message>
        <source>It fails on the new source. Read it first: it runs without a sandbox.</source>
        <translation>Er schlägt auf dem neuen Quelltext fehl. Lesen Sie ihn zuerst: Er läuft ohne Sandbox.</translation>
    </message>
    <message>
        <source>Generated calls</source>
        <translation>Erzeugte Aufrufe</translation>
    </message>
    <message>
        <source>true only of the tests</source>
        <translation>nur in den Tests wahr</translation>
    </message>
    <message>
        <source>Show the invariants that hold in the tests, and fail in a generated call.</source>
        <translation>Zeigt die Invarianten, die in den Tests gelten und in einem erzeugten Aufruf nicht.</translation>
    </message>
    <message>
        <source>Generate calls, run them on both sources, and compare.</source>
        <translation>Erzeugt Aufrufe, führt sie auf beiden Quelltexten aus und vergleicht.</translation>
    </message>
    <message>
        <source>Other inputs may show more.</source>
        <translation>Andere Eingaben zeigen vielleicht mehr.</translation>
    </message>
    <message numerus="yes">
        <source>Show %n broken</source>
        <translation>
            <numerusform>%n verletzte zeigen</numerusform>
            <numerusform>%n verletzte zeigen</numerusform>
        </translation>
    </message>
    <message>
        <source>history takes a range, OLD..NEW, or some commits.</source>
        <translation>history erwartet einen Bereich, ALT..NEU, oder einige Commits.</translation>
    </message>
    <message>
        <source>work is for the jobs that --executor slurm submits.</source>
        <translation>work ist für die Jobs da, die --executor slurm einreicht.</translation>
    </message>
    <message>
        <source>A saved review has no recording of the whole suite. Name a commit.</source>
        <translation>Ein gespeichertes Review hat keine Aufzeichnung der ganzen Suite. Geben Sie einen Commit an.</translation>
    </message>
    <message>
        <source>%1 cannot run these tests.</source>
        <translation>%1 kann diese Tests nicht ausführen.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, and not “%3”.</source>
        <translation>--%1 erwartet eines von %2 und nicht „%3“.</translation>
    </message>
    <message>
        <source>--shares needs --executor slurm.</source>
        <translation>--shares braucht --executor slurm.</translation>
    </message>
    <message>
        <source>--%1 does not go with --executor slurm.</source>
        <translation>--%1 verträgt sich nicht mit --executor slurm.</translation>
    </message>
    <message>
        <source>--%1 is an option of: %2.</source>
        <translation>--%1 ist eine Option von: %2.</translation>
    </message>
    <message>
        <source>--first-break needs a predicate, and --methods with the method that it is about.</source>
        <translation>--first-break braucht ein Prädikat und --methods mit der Methode, für die es gilt.</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>In %1: %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message numerus="yes">
        <source>The change can affect %1 of %n test(s).</source>
        <translation>
            <numerusform>Die Änderung kann %1 von %n Test betreffen.</numerusform>
            <numerusform>Die Änderung kann %1 von %n Tests betreffen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Selecting by class would take %1.</source>
        <translation>Eine Auswahl nach Klassen nähme %1.</translation>
    </message>
    <message>
        <source>the branch coverage</source>
        <translation>die Zweigabdeckung</translation>
    </message>
    <message>
        <source>the statement coverage</source>
        <translation>die Anweisungsabdeckung</translation>
    </message>
    <message>
        <source>%1 and the invariants</source>
        <translation>%1 und die Invarianten</translation>
    </message>
    <message>
        <source>the invariants</source>
        <translation>die Invarianten</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n test(s) stay.</source>
        <translation>
            <numerusform>Es bleiben %1 von %n Test.</numerusform>
            <numerusform>Es bleiben %1 von %n Tests.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is proved optimal.</source>
        <translation>Das ist nachweislich optimal.</translation>
    </message>
    <message>
        <source>That is not proved optimal: the best may be up to %1% better.</source>
        <translation>Das ist nicht nachweislich optimal: Die beste Lösung kann um bis zu %1 % besser sein.</translation>
    </message>
    <message>
        <source>A greedy choice keeps %1.</source>
        <translation>Eine gierige Auswahl behält %1.</translation>
    </message>
    <message numerus="yes">
        <source>They run the same %n line(s).</source>
        <translation>
            <numerusform>Sie führen dieselbe %n Zeile aus.</numerusform>
            <numerusform>Sie führen dieselben %n Zeilen aus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They give the same %n invariant(s).</source>
        <translation>
            <numerusform>Sie ergeben dieselbe %n Invariante.</numerusform>
            <numerusform>Sie ergeben dieselben %n Invarianten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 of %3.</source>
        <translation>%1: %2 von %3.</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>behaviour changed, and no test did</source>
        <translation>Verhalten geändert, aber kein Test</translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s). Behaviour changed: %1, without a changed test: %2. Skipped: %3.</source>
        <translation>
            <numerusform>%n Commit. Verhalten geändert: %1, ohne geänderten Test: %2. Übersprungen: %3.</numerusform>
            <numerusform>%n Commits. Verhalten geändert: %1, ohne geänderten Test: %2. Übersprungen: %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n commit(s) were analysed.</source>
        <translation>
            <numerusform>%1 von %n Commit wurde analysiert.</numerusform>
            <numerusform>%1 von %n Commits wurden analysiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds at the last commit that can be judged.</source>
        <translation>Es gilt beim letzten Commit, der sich beurteilen lässt.</translation>
    </message>
    <message>
        <source>It fails before the first commit already, and at %1</source>
        <translation>Es ist schon vor dem ersten Commit verletzt, und bei %1</translation>
    </message>
    <message>
        <source>It first fails at %1</source>
        <translation>Zuerst verletzt ist es bei %1</translation>
    </message>
    <message>
        <source>It could not be judged just before, at %1</source>
        <translation>Kurz davor ließ es sich nicht beurteilen, bei %1</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) that the change cannot reach did not run on the new source again. With --all-tests they do.</source>
        <translation>
            <numerusform>%n Test, den die Änderung nicht erreichen kann, lief auf dem neuen Quelltext nicht noch einmal. Mit --all-tests läuft er.</numerusform>
            <numerusform>%n Tests, die die Änderung nicht erreichen kann, liefen auf dem neuen Quelltext nicht noch einmal. Mit --all-tests laufen sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Running the tests that the change can affect</source>
        <translation>Die Tests laufen, die die Änderung betreffen kann</translation>
    </message>
    <message>
        <source>Building the commit</source>
        <translation>Der Commit wird gebaut</translation>
    </message>
    <message>
        <source>The predicate has a mistake at character %1: %2</source>
        <translation>Das Prädikat hat einen Fehler bei Zeichen %1: %2</translation>
    </message>
    <message>
        <source>It may be one of: %1.</source>
        <translation>Gemeint sein könnte: %1.</translation>
    </message>
    <message>
        <source>The predicate applies to no recorded call of %1.</source>
        <translation>Das Prädikat trifft auf keinen aufgezeichneten Aufruf von %1 zu.</translation>
    </message>
    <message>
        <source>A predicate is about one method, but these match: %1.</source>
        <translation>Ein Prädikat gilt für eine Methode, aber diese passen: %1.</translation>
    </message>
    <message>
        <source>%1 has no commits.</source>
        <translation>%1 enthält keine Commits.</translation>
    </message>
    <message>
        <source>Write a range as OLD..NEW.</source>
        <translation>Schreiben Sie einen Bereich als ALT..NEU.</translation>
    </message>
    <message numerus="yes">
        <source>Recording %n tree(s) on Slurm</source>
        <translation>
            <numerusform>%n Baum wird auf Slurm aufgezeichnet</numerusform>
            <numerusform>%n Bäume werden auf Slurm aufgezeichnet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Comparing %n commit(s) on Slurm</source>
        <translation>
            <numerusform>%n Commit wird auf Slurm verglichen</numerusform>
            <numerusform>%n Commits werden auf Slurm verglichen</numerusform>
        </translation>
    </message>
    <message>
        <source>A column for each commit: ━ holds, ✗ fails, · no call tells</source>
        <translation>Eine Spalte je Commit: ━ gilt, ✗ verletzt, · kein Aufruf sagt es</translation>
    </message>
    <message>
        <source>Recording both suites on Slurm</source>
        <translation>Beide Suiten werden auf Slurm aufgezeichnet</translation>
    </message>
    <message>
        <source>Comparing invariants on Slurm</source>
        <translation>Invarianten werden auf Slurm verglichen</translation>
    </message>
    <message>
        <source>%1 has no such unit, or is of another version of Invar.</source>
        <translation>%1 enthält diese Einheit nicht oder stammt von einer anderen Version von Invar.</translation>
    </message>
    <message>
        <source>%1 needs a file with figures.</source>
        <translation>%1 braucht eine Datei mit Kennzahlen.</translation>
    </message>
    <message>
        <source>No preference uses the figures. Name a column as least:COLUMN or most:COLUMN.</source>
        <translation>Keine Präferenz nutzt die Kennzahlen. Nennen Sie eine Spalte als least:SPALTE oder most:SPALTE.</translation>
    </message>
    <message>
        <source>No test ran to its end.</source>
        <translation>Kein Test lief bis zu seinem Ende.</translation>
    </message>
    <message>
        <source>Solving</source>
        <translation>Wird gelöst</translation>
    </message>
    <message>
        <source>These did not run to their end, and were left out: %1.</source>
        <translation>Diese liefen nicht bis zu ihrem Ende und wurden weggelassen: %1.</translation>
    </message>
    <message>
        <source>So many calls were recorded that the invariants rest on only some of the tests in %1.</source>
        <translation>Es wurden so viele Aufrufe aufgezeichnet, dass die Invarianten nur auf einem Teil der Tests beruhen, in %1.</translation>
    </message>
    <message>
        <source>No test is known to have failed. “invar history” finds those that did.</source>
        <translation>Von keinem Test ist ein Fehlschlag bekannt. „invar history“ findet solche.</translation>
    </message>
    <message>
        <source>%1 has a figure for none of the tests.</source>
        <translation>%1 hat für keinen der Tests eine Kennzahl.</translation>
    </message>
    <message>
        <source>Its first column takes ids such as %1.</source>
        <translation>In die erste Spalte gehören IDs wie %1.</translation>
    </message>
    <message>
        <source>For %1, these tests have no figure, and count as 0: %2.</source>
        <translation>Für %1 haben diese Tests keine Kennzahl und zählen als 0: %2.</translation>
    </message>
    <message>
        <source>These rows of the figures name no test that ran: %1.</source>
        <translation>Diese Zeilen der Kennzahlen nennen keinen Test, der lief: %1.</translation>
    </message>
    <message>
        <source>No suite keeps %1 within the time budget of %2.</source>
        <translation>Keine Suite erhält %1 innerhalb des Zeitbudgets von %2.</translation>
    </message>
    <message>
        <source>No suite was found that keeps %1 within the time budget of %2.</source>
        <translation>Es wurde keine Suite gefunden, die %1 innerhalb des Zeitbudgets von %2 erhält.</translation>
    </message>
    <message>
        <source>The fastest that was found takes %1. Allow that much, or keep less.</source>
        <translation>Die schnellste gefundene braucht %1. Erlauben Sie so viel, oder erhalten Sie weniger.</translation>
    </message>
    <message>
        <source>Running the suite</source>
        <translation>Die Suite läuft</translation>
    </message>
    <message>
        <source>Running the suite for its branches</source>
        <translation>Die Suite läuft für ihre Zweige</translation>
    </message>
    <message>
        <source>Timing the suite without the probe</source>
        <translation>Die Suite wird ohne die Sonde gemessen</translation>
    </message>
    <message>
        <source>The new commit cannot load its tests: %1</source>
        <translation>Der neue Commit kann seine Tests nicht laden: %1</translation>
    </message>
    <message>
        <source>Selecting the tests that the change can affect</source>
        <translation>Die Tests werden ausgewählt, die die Änderung betreffen kann</translation>
    </message>
    <message>
        <source>Recording the old suite</source>
        <translation>Die alte Suite wird aufgezeichnet</translation>
    </message>
    <message>
        <source>The two commits have other libraries.</source>
        <translation>Die beiden Commits haben verschiedene Bibliotheken.</translation>
    </message>
    <message>
        <source>%1 is not on the PATH.</source>
        <translation>%1 ist nicht im PATH.</translation>
    </message>
    <message>
        <source>Run Invar where Slurm&apos;s commands are, or leave out --executor slurm.</source>
        <translation>Starten Sie Invar dort, wo die Befehle von Slurm sind, oder lassen Sie --executor slurm weg.</translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) failed again and again.</source>
        <translation>
            <numerusform>%n Job schlug immer wieder fehl.</numerusform>
            <numerusform>%n Jobs schlugen immer wieder fehl.</numerusform>
        </translation>
    </message>
    <message>
        <source>The nodes must see Invar, the repository and the cache at the same paths. See %1.</source>
        <translation>Die Knoten müssen Invar, das Repository und den Cache unter denselben Pfaden sehen. Siehe %1.</translation>
    </message>
    <message>
        <source>Slurm did not take the jobs.</source>
        <translation>Slurm hat die Jobs nicht angenommen.</translation>
    </message>
    <message>
        <source>Variables such as SBATCH_PARTITION and SBATCH_ACCOUNT say where they go.</source>
        <translation>Variablen wie SBATCH_PARTITION und SBATCH_ACCOUNT bestimmen, wohin sie gehen.</translation>
    </message>
    <message>
        <source>Loading %1 now does more than before.</source>
        <translation>Das Laden von %1 bewirkt jetzt mehr als zuvor.</translation>
    </message>
    <message>
        <source>It runs %1, which changed.</source>
        <translation>Er führt %1 aus, das sich geändert hat.</translation>
    </message>
    <message>
        <source>It comes to the change in %1, near the old line %2.</source>
        <translation>Er erreicht die Änderung in %1, nahe der alten Zeile %2.</translation>
    </message>
    <message>
        <source>It calls %1 on an object that now has %2.</source>
        <translation>Er ruft %1 auf einem Objekt auf, das jetzt %2 hat.</translation>
    </message>
    <message>
        <source>“%1” is no preference. There are tests, time, failures, least:COLUMN and most:COLUMN, each with or without a weight, as in time=0.5.</source>
        <translation>„%1“ ist keine Präferenz. Es gibt tests, time, failures, least:SPALTE und most:SPALTE, jeweils mit oder ohne Gewicht, etwa time=0.5.</translation>
    </message>
    <message>
        <source>--keep takes statements, branches, invariants or nothing, and not “%1”.</source>
        <translation>--keep erwartet statements, branches, invariants oder nothing und nicht „%1“.</translation>
    </message>
    <message>
        <source>Give a weight to all preferences, or to none.</source>
        <translation>Geben Sie allen Präferenzen ein Gewicht oder keiner.</translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>Ein Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>It has no figures.</source>
        <translation>Sie enthält keine Kennzahlen.</translation>
    </message>
    <message>
        <source>Exactly one column must have the heading “%1”. The headings are: %2.</source>
        <translation>Genau eine Spalte muss die Überschrift „%1“ haben. Die Überschriften sind: %2.</translation>
    </message>
    <message>
        <source>It has more cells than there are headings.</source>
        <translation>Sie hat mehr Zellen, als es Überschriften gibt.</translation>
    </message>
    <message>
        <source>%1 has a figure already.</source>
        <translation>%1 hat schon eine Kennzahl.</translation>
    </message>
    <message>
        <source>“%1” is no number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>The file needs a row of headings, and then a test and its figures in each row.</source>
        <translation>Die Datei braucht eine Zeile mit Überschriften und dann in jeder Zeile einen Test mit seinen Kennzahlen.</translation>
    </message>
    <message>
        <source>The build file %1 changed.</source>
        <translation>Die Build-Datei %1 hat sich geändert.</translation>
    </message>
    <message>
        <source>%1 changed, and nothing tells which tests depend on it.</source>
        <translation>%1 hat sich geändert, und nichts verrät, welche Tests davon abhängen.</translation>
    </message>
    <message>
        <source>What happens when %1 is loaded depends on a change: %2.</source>
        <translation>Was beim Laden von %1 geschieht, hängt von einer Änderung ab: %2.</translation>
    </message>
    <message>
        <source>It runs %1, which depends on a change: %2.</source>
        <translation>Er führt %1 aus, das von einer Änderung abhängt: %2.</translation>
    </message>
    <message>
        <source>Inferring the invariants of the whole suite</source>
        <translation>Die Invarianten der ganzen Suite werden abgeleitet</translation>
    </message>
    <message numerus="yes">
        <source>Checking the invariants of %n test(s)</source>
        <translation>
            <numerusform>Die Invarianten von %n Test werden geprüft</numerusform>
            <numerusform>Die Invarianten von %n Tests werden geprüft</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may be affected, and could not be traced.</source>
        <translation>%1 kann betroffen sein und ließ sich nicht verfolgen.</translation>
    </message>
    <message>
        <source>It reads %1.</source>
        <translation>Er liest %1.</translation>
    </message>
    <message>
        <source>It reads files beside %1.</source>
        <translation>Er liest Dateien neben %1.</translation>
    </message>
    <message>
        <source>What runs outside the tests depends on a change: %1.</source>
        <translation>Was außerhalb der Tests läuft, hängt von einer Änderung ab: %1.</translation>
    </message>
    <message>
        <source>Its shared set-up is affected. %1</source>
        <translation>Seine gemeinsame Vorbereitung ist betroffen. %1</translation>
    </message>
    <message>
        <source>It is new.</source>
        <translation>Er ist neu.</translation>
    </message>
    <message>
        <source>The new commit cannot load it.</source>
        <translation>Der neue Commit kann ihn nicht laden.</translation>
    </message>
    <message>
        <source>Not all that it does was recorded.</source>
        <translation>Nicht alles, was er tut, wurde aufgezeichnet.</translation>
    </message>
    <message>
        <source>Its own code was not seen to run, and may depend on the change.</source>
        <translation>Sein eigener Code lief nicht sichtbar und kann von der Änderung abhängen.</translation>
    </message>
    <message>
        <source>Tests that the change can affect…</source>
        <translation>Tests, die die Änderung betreffen kann…</translation>
    </message>
    <message>
        <source>Minimise the suite…</source>
        <translation>Suite minimieren…</translation>
    </message>
    <message>
        <source>History of the method…</source>
        <translation>Verlauf der Methode…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>History of %1</source>
        <translation>Verlauf von %1</translation>
    </message>
    <message>
        <source>OLD..NEW, or some commits</source>
        <translation>ALT..NEU oder einige Commits</translation>
    </message>
    <message>
        <source>Analyse each</source>
        <translation>Jeden analysieren</translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation>Prädikat</translation>
    </message>
    <message>
        <source>Find the first that breaks it</source>
        <translation>Den ersten finden, der es verletzt</translation>
    </message>
    <message>
        <source>For a timeline, choose a method in the review first.</source>
        <translation>Wählen Sie für eine Zeitleiste zuerst eine Methode im Review.</translation>
    </message>
    <message>
        <source>Minimise the suite</source>
        <translation>Suite minimieren</translation>
    </message>
    <message>
        <source>tests, time, failures, least:COLUMN or most:COLUMN, in their order or each with a weight</source>
        <translation>tests, time, failures, least:SPALTE oder most:SPALTE, der Reihe nach oder je mit Gewicht</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimieren</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Erhalten</translation>
    </message>
    <message>
        <source>Seconds that the tests may take</source>
        <translation>Sekunden, die die Tests dauern dürfen</translation>
    </message>
    <message>
        <source>Prefer</source>
        <translation>Bevorzugen</translation>
    </message>
    <message>
        <source>Your own figures</source>
        <translation>Eigene Kennzahlen</translation>
    </message>
    <message>
        <source>Statement coverage</source>
        <translation>Anweisungsabdeckung</translation>
    </message>
    <message>
        <source>Branch coverage</source>
        <translation>Zweigabdeckung</translation>
    </message>
    <message>
        <source>Every invariant</source>
        <translation>Jede Invariante</translation>
    </message>
    <message>
        <source>A CSV file with a row for each test</source>
        <translation>Eine CSV-Datei mit einer Zeile je Test</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Tests that the change can affect</source>
        <translation>Tests, die die Änderung betreffen kann</translation>
    </message>
    <message>
        <source>Copy the list</source>
        <translation>Liste kopieren</translation>
    </message>
    <message>
        <source>Copy the command for %1</source>
        <translation>Befehl für %1 kopieren</translation>
    </message>
    <message>
        <source>appeared</source>
        <translation>erschienen</translation>
    </message>
    <message>
        <source>went</source>
        <translation>verschwunden</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>“%1” can be read in two ways. Write it without a mark for thousands, or with another decimal place.</source>
        <translation>„%1“ lässt sich auf zwei Arten lesen. Schreiben Sie es ohne Tausendertrennzeichen oder mit einer weiteren Nachkommastelle.</translation>
    </message>
    <message>
        <source>“%1” is not a command. The commands are open, analyze, export, notes, dismiss, select, minimize, history, prepare, infer, demo, doctor and cache.</source>
        <translation>„%1“ ist kein Befehl. Die Befehle sind open, analyze, export, notes, dismiss, select, minimize, history, prepare, infer, demo, doctor und cache.</translation>
    </message>
    <message>
        <source>dismiss takes a rule and a method, as in: remove-parameter Cart.add</source>
        <translation>dismiss nimmt eine Regel und eine Methode, etwa: remove-parameter Cart.add</translation>
    </message>
    <message>
        <source>Only a suggested refactoring can be dismissed, and %1 is none.</source>
        <translation>Nur ein vorgeschlagenes Refactoring lässt sich verwerfen, und %1 ist keines.</translation>
    </message>
    <message>
        <source>--only-proved is an option of export --format jml.</source>
        <translation>--only-proved ist eine Option von export --format jml.</translation>
    </message>
    <message>
        <source>That suggestion is not dismissed.</source>
        <translation>Dieser Vorschlag ist nicht verworfen.</translation>
    </message>
    <message>
        <source>“invar dismiss” lists those that are.</source>
        <translation>„invar dismiss“ listet die verworfenen auf.</translation>
    </message>
    <message>
        <source>No Java method of this review has an invariant to write.</source>
        <translation>Keine Java-Methode dieses Reviews hat eine Invariante, die sich schreiben ließe.</translation>
    </message>
    <message>
        <source>Proving invariants</source>
        <translation>Invarianten werden bewiesen</translation>
    </message>
    <message>
        <source>return nothing</source>
        <translation>nichts zurückgeben</translation>
    </message>
    <message>
        <source>In every recorded call %1, so the result tells the caller nothing new.</source>
        <translation>In jedem aufgezeichneten Aufruf gilt %1, das Ergebnis sagt dem Aufrufer also nichts Neues.</translation>
    </message>
    <message>
        <source>declare the result as %1</source>
        <translation>das Ergebnis als %1 deklarieren</translation>
    </message>
    <message>
        <source>In every recorded call type(return) == %1, though it is declared as %2, so callers need not cast it.</source>
        <translation>In jedem aufgezeichneten Aufruf gilt type(return) == %1, obwohl %2 deklariert ist; die Aufrufer müssten also nicht casten.</translation>
    </message>
    <message>
        <source>remove the parameter %1</source>
        <translation>den Parameter %1 entfernen</translation>
    </message>
    <message>
        <source>In every recorded call %1, so the method could do without %2.</source>
        <translation>In jedem aufgezeichneten Aufruf gilt %1, die Methode käme also ohne %2 aus.</translation>
    </message>
    <message>
        <source>make a method of %1</source>
        <translation>aus %1 eine Methode machen</translation>
    </message>
    <message>
        <source>%1 is assigned only %2, and in every recorded call %3, so a method could give the same anywhere.</source>
        <translation>%1 wird nur %2 zugewiesen, und in jedem aufgezeichneten Aufruf gilt %3; eine Methode ergäbe also überall dasselbe.</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1 ändert sich</translation>
    </message>
    <message>
        <source>separate the query from the change</source>
        <translation>die Abfrage von der Änderung trennen</translation>
    </message>
    <message>
        <source>Its result varies, and %1, so a caller cannot ask without changing the object.</source>
        <translation>Das Ergebnis variiert, und %1; ein Aufrufer kann also nicht fragen, ohne das Objekt zu ändern.</translation>
    </message>
    <message numerus="yes">
        <source>That rests on %n distinct input(s).</source>
        <translation>
            <numerusform>Das beruht auf %n Eingabe.</numerusform>
            <numerusform>Das beruht auf %n verschiedenen Eingaben.</numerusform>
        </translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>proved</source>
        <translation>bewiesen</translation>
    </message>
    <message>
        <source>refuted</source>
        <translation>widerlegt</translation>
    </message>
    <message>
        <source>Add a test: %1</source>
        <translation>Ein Test fehlt: %1</translation>
    </message>
    <message>
        <source>For all inputs.</source>
        <translation>Für alle Eingaben.</translation>
    </message>
    <message>
        <source>Given %1.</source>
        <translation>Vorausgesetzt: %1.</translation>
    </message>
    <message>
        <source>%1 proved, %2 refuted, %3 unknown</source>
        <translation>%1 bewiesen, %2 widerlegt, %3 unbekannt</translation>
    </message>
    <message>
        <source>suggestion</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>The code is too large.</source>
        <translation>Der Code ist zu groß.</translation>
    </message>
    <message>
        <source>The control flow is not modelled.</source>
        <translation>Der Kontrollfluss wird nicht modelliert.</translation>
    </message>
    <message>
        <source>The solver ran out of time in %1.</source>
        <translation>Dem Solver ging in %1 die Zeit aus.</translation>
    </message>
    <message>
        <source>The solver cannot rule out that it fails in %1.</source>
        <translation>Der Solver kann nicht ausschließen, dass sie in %1 verletzt wird.</translation>
    </message>
    <message>
        <source>The solver cannot rule out that it fails in %1, from %2.</source>
        <translation>Der Solver kann nicht ausschließen, dass sie in %1 verletzt wird, ausgehend von %2.</translation>
    </message>
    <message>
        <source>%1 is not overridden</source>
        <translation>%1 wird nicht überschrieben</translation>
    </message>
    <message>
        <source>%1 in calls of %2</source>
        <translation>%1 in Aufrufen von %2</translation>
    </message>
    <message>
        <source>%1 is not modelled.</source>
        <translation>%1 wird nicht modelliert.</translation>
    </message>
    <message>
        <source>No way to this point was found in the bytecode.</source>
        <translation>Im Bytecode wurde kein Weg zu dieser Stelle gefunden.</translation>
    </message>
    <message>
        <source>Its class file cannot be read.</source>
        <translation>Die Klassendatei lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>The solver failed: %1</source>
        <translation>Der Solver ist gescheitert: %1</translation>
    </message>
    <message>
        <source>Code outside the class may be able to change %1.</source>
        <translation>Code außerhalb der Klasse kann %1 womöglich ändern.</translation>
    </message>
    <message>
        <source>The content of an object is not modelled.</source>
        <translation>Der Inhalt eines Objekts wird nicht modelliert.</translation>
    </message>
    <message>
        <source>Statements of this kind are not modelled.</source>
        <translation>Aussagen dieser Art werden nicht modelliert.</translation>
    </message>
    <message>
        <source>%1 is no place for a copy, so nothing was written.</source>
        <translation>%1 ist kein Ort für eine Kopie, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Name an empty folder for the copies.</source>
        <translation>Nennen Sie einen leeren Ordner für die Kopien.</translation>
    </message>
    <message>
        <source>A generated call ends differently on the two sources.</source>
        <translation>Ein generierter Aufruf endet auf den beiden Quellen verschieden.</translation>
    </message>
    <message>
        <source>A method breaks a contract that the language gives it.</source>
        <translation>Eine Methode bricht einen Vertrag, den die Sprache ihr gibt.</translation>
    </message>
    <message>
        <source>An input like those of the tests leads to a null reference or a bad index.</source>
        <translation>Eine Eingabe wie die der Tests führt zu einer Nullreferenz oder einem falschen Index.</translation>
    </message>
    <message>
        <source>A parameter is constant, or follows from other variables.</source>
        <translation>Ein Parameter ist konstant oder folgt aus anderen Variablen.</translation>
    </message>
    <message>
        <source>A result is constant, or known to the caller.</source>
        <translation>Ein Ergebnis ist konstant oder dem Aufrufer bekannt.</translation>
    </message>
    <message>
        <source>A method both changes its object and answers a question.</source>
        <translation>Eine Methode ändert ihr Objekt und beantwortet zugleich eine Frage.</translation>
    </message>
    <message>
        <source>A result always has a narrower type than is declared.</source>
        <translation>Ein Ergebnis hat immer einen engeren Typ als deklariert.</translation>
    </message>
    <message>
        <source>A local variable could be a method.</source>
        <translation>Eine lokale Variable könnte eine Methode sein.</translation>
    </message>
    <message>
        <source>In %1, the solver cannot rule out a null reference or a bad index at these lines, and no generated call shows one: %2.</source>
        <translation>In %1 kann der Solver in diesen Zeilen eine Nullreferenz oder einen falschen Index nicht ausschließen, und kein generierter Aufruf zeigt einen: %2.</translation>
    </message>
    <message>
        <source>There is no sandbox; --generate-unconfined allows the calls all the same.</source>
        <translation>Es gibt keine Sandbox; --generate-unconfined erlaubt die Aufrufe trotzdem.</translation>
    </message>
    <message>
        <source>No calls were made to refute the invariants of %1. %2</source>
        <translation>Es wurden keine Aufrufe gemacht, um die Invarianten von %1 zu widerlegen. %2</translation>
    </message>
    <message>
        <source>Only invariants of Java code can be proved.</source>
        <translation>Nur Invarianten von Java-Code lassen sich beweisen.</translation>
    </message>
    <message>
        <source>%1 throws %2, though its inputs are within the bounds that the tests keep to.</source>
        <translation>%1 wirft %2, obwohl die Eingaben in den Grenzen liegen, an die sich die Tests halten.</translation>
    </message>
    <message>
        <source>%1: can throw %2</source>
        <translation>%1: kann %2 werfen</translation>
    </message>
    <message>
        <source>Proofs</source>
        <translation>Beweise</translation>
    </message>
    <message>
        <source>--complete lists them all</source>
        <translation>--complete listet alle auf</translation>
    </message>
    <message>
        <source>To silence a suggestion for good: %1</source>
        <translation>So verstummt ein Vorschlag für immer: %1</translation>
    </message>
    <message>
        <source>Prove the invariants</source>
        <translation>Die Invarianten beweisen</translation>
    </message>
    <message>
        <source>Dismiss the suggestion for good</source>
        <translation>Den Vorschlag für immer verwerfen</translation>
    </message>
    <message>
        <source>A suggested refactoring</source>
        <translation>Ein vorgeschlagenes Refactoring</translation>
    </message>
    <message>
        <source>Prove</source>
        <translation>Beweisen</translation>
    </message>
    <message>
        <source>Show proofs</source>
        <translation>Beweise zeigen</translation>
    </message>
    <message>
        <source>True of the code, or only of the tests?</source>
        <translation>Gilt das für den Code oder nur für die Tests?</translation>
    </message>
    <message>
        <source>--also takes generate, prove and warnings, and not “%1”.</source>
        <translation>--also nimmt generate, prove und warnings, nicht „%1“.</translation>
    </message>
    <message>
        <source>Invar shows what a commit changed in behaviour.

Usage:
  invar [open] [options]         review HEAD in the workbench
  invar open [REV] [options]     review a commit or range in the workbench
  invar analyze [REV] [options]  print the review
  invar export [REV] [options]   write the review and your notes for others
  invar notes [REV] [options]    list, add or resolve your notes
  invar dismiss [RULE METHOD]    silence a suggested refactoring for good; --undo
  invar select [REV] [options]   list the tests that the change can affect
  invar minimize [REV] [options] list the best small subset of the suite
  invar history RANGE [options]  review each commit, and follow --methods
  invar prepare RANGE            fetch all that these commits need, for --offline
  invar infer FILE...            print the invariants of Daikon traces
  invar demo [--python] [DIR]    create the demo repository and review it
  invar doctor                   check the tools, the project and the sandbox
  invar cache [clear|limit SIZE] show, empty or limit the cache; notes stay

REV is one commit (against its first parent; HEAD by default), OLD..NEW, or
BASE...TOPIC (against the merge base). A saved review, FILE.invar, can stand
in its place.

Options:
  -C DIR                  the repository (default: the current folder)
  --worktree              review uncommitted work against HEAD
  --trust                 allow the repository&apos;s code to run, for this call
  --methods REGEX         review these methods too, as if they had changed
  --common-tests          in the source mode, use only tests that run on both
  --all-tests             also run again the tests that the change cannot reach
  --test-timeout SECONDS  the time that one test may take (default: 120)
  --budget TIME           give the best review in, say, 90s or 5m; again to go on
  --since COMMIT          compare with that earlier round, and not with the latest
  --own-environments      install each commit&apos;s Python packages in the cache
  --also generate         also run generated calls on both versions of each change
  --also prove            prove or refute the invariants of changed Java methods
  --also warnings         the static analysers&apos; warnings that are new or fixed
  --query-time TIME       what the solver may take for one question (default: 10s)
  --offline               let nothing use the network
  --jobs N                the number of cores to use (default: all)
  --cache-dir DIR         where builds and recordings are kept
  --no-cache              build and run everything afresh, and keep nothing
  -h, --help, --version

Options of analyze and export (the first two of infer too):
  --format F              analyze: text (the default) or json
                          export: markdown (the default), html, sarif, github,
                          gerrit, review or jml
  --output FILE           write to a file
  --save FILE.invar       also save the whole review, to open on any machine
  --complete              shorten nothing, and list unchanged invariants too
  --fail-on RULE,...      exit with 1 on a finding of such a rule, as divergence
  --each-commit           also review each commit of a range by itself

Options for generated calls:
  --generate-budget TIME  for each class or function (default: 10s)
  --seed N                generate other calls
  --reproducers DIR       save a test for each difference that they find
  --generated-evidence    also tell which invariants they break
  --generate-unconfined   allow them where the sandbox does not work

Options of select and minimize, beside --format and --output:
  --filter TOOL           print the arguments for maven, gradle or pytest
  --why                   select: give the reason for each test
  --keep WHAT,...         statements (the default), branches, invariants, nothing
  --time-budget TIME      what the tests that stay may take together
  --prefer AIM,...        tests, time, failures, least:COLUMN, most:COLUMN; in that
                          order, or each with a weight, as in tests=2,time=1
  --figures FILE.csv      has those columns, with a row for each test
  --solver-time TIME      when to settle for the best so far (default: 30s)

Options of history, beside --format and --output:
  --first-break PREDICATE find the first commit where it fails in --methods
  --executor slurm        run the work as job arrays; also for analyze, where
  --shares N              says how many jobs infer the invariants (default: 4)

Options of export:
  --decision D            approve, comment or request-changes
  --summary TEXT          what to say first
  --only-proved           jml: write only what is proved; --output is a folder
  --all-notes             repeat the notes that an earlier round exported

Options of notes:
  --add TEXT              write a note, [--at FILE:LINE] [--blocking]
  --resolve ID, --reopen ID
  --description FILE      keep the text of the pull request beside the review

Exit status: 0 analysed, 1 a --fail-on rule fired, 2 wrong usage, 3 could not analyse.
</source>
        <translation>Invar zeigt, was ein Commit am Verhalten geändert hat.

Aufruf:
  invar [open] [Optionen]         HEAD in der Workbench prüfen
  invar open [REV] [Optionen]     einen Commit oder Bereich in der Workbench prüfen
  invar analyze [REV] [Optionen]  das Review ausgeben
  invar export [REV] [Optionen]   Review und Notizen für andere schreiben
  invar notes [REV] [Optionen]    Notizen auflisten, schreiben oder erledigen
  invar dismiss [RULE METHOD]    einen Vorschlag für immer verwerfen; --undo
  invar select [REV] [Optionen]  die Tests auflisten, die die Änderung betreffen kann
  invar minimize [REV] [Optionen] die beste kleine Teilmenge der Suite auflisten
  invar history BEREICH          jeden Commit prüfen und --methods verfolgen
  invar prepare BEREICH           alles für diese Commits holen, für --offline
  invar infer DATEI...            die Invarianten von Daikon-Traces ausgeben
  invar demo [--python] [ORDNER]  das Demo-Repository anlegen und prüfen
  invar doctor                    Werkzeuge, Projekt und Sandbox überprüfen
  invar cache [clear|limit GRÖSSE] Cache zeigen, leeren oder begrenzen

REV ist ein Commit (gegen seinen ersten Vorgänger; sonst HEAD), ALT..NEU oder
BASIS...THEMA (gegen die Merge-Basis). An seiner Stelle kann ein gespeichertes
Review stehen, DATEI.invar.

Optionen:
  -C ORDNER               das Repository (sonst der aktuelle Ordner)
  --worktree              nicht committete Arbeit gegen HEAD prüfen
  --trust                 den Code des Repositorys für diesen Aufruf laufen lassen
  --methods REGEX         auch diese Methoden prüfen, als wären sie geändert
  --common-tests          im Modus source nur Tests nutzen, die auf beiden laufen
  --all-tests             auch die Tests neu ausführen, die die Änderung nicht erreicht
  --test-timeout SEKUNDEN wie lange ein Test dauern darf (sonst 120)
  --budget ZEIT           das beste Review in etwa 90s oder 5m; erneut setzt fort
  --since COMMIT          mit dieser früheren Runde vergleichen statt der letzten
  --own-environments      die Python-Pakete jedes Commits im Cache installieren
  --also generate         auch erzeugte Aufrufe auf beiden Versionen ausführen
  --also prove            die Invarianten geänderter Java-Methoden beweisen
  --also warnings         neue und behobene Warnungen der statischen Analyse
  --query-time TIME       Zeit des Solvers für eine Frage (Standard: 10s)
  --offline               nichts das Netz nutzen lassen
  --jobs N                die Zahl der zu nutzenden Kerne (sonst alle)
  --cache-dir ORDNER      wo Builds und Aufzeichnungen liegen
  --no-cache              alles neu bauen und ausführen, und nichts behalten
  -h, --help, --version

Optionen von analyze und export (die ersten beiden auch von infer):
  --format F              analyze: text (Vorgabe) oder json
                          export: markdown (Vorgabe), html, sarif, github,
                          gerrit, review oder jml
  --output DATEI          in eine Datei schreiben
  --save DATEI.invar      auch das ganze Review speichern, für jeden Rechner
  --complete              nichts kürzen, auch unveränderte Invarianten nennen
  --fail-on REGEL,...     bei einem Befund dieser Regel, etwa divergence, mit 1 enden
  --each-commit           auch jeden Commit eines Bereichs einzeln prüfen

Optionen für erzeugte Aufrufe:
  --generate-budget ZEIT  für jede Klasse oder Funktion (Vorgabe: 10s)
  --seed N                andere Aufrufe erzeugen
  --reproducers ORDNER    für jeden gefundenen Unterschied einen Test speichern
  --generated-evidence    auch nennen, welche Invarianten sie verletzen
  --generate-unconfined   sie erlauben, wo die Sandbox nicht funktioniert

Optionen von select und minimize, neben --format und --output:
  --filter WERKZEUG       die Argumente für maven, gradle oder pytest ausgeben
  --why                   select: den Grund für jeden Test nennen
  --keep WAS,...          statements (Vorgabe), branches, invariants, nothing
  --time-budget ZEIT      was die verbleibenden Tests zusammen dauern dürfen
  --prefer ZIEL,...       tests, time, failures, least:SPALTE, most:SPALTE; der Reihe
                          nach oder je mit Gewicht, etwa tests=2,time=1
  --figures DATEI.csv     enthält diese Spalten, mit einer Zeile je Test
  --solver-time ZEIT      wann das bisher Beste genügt (Vorgabe: 30s)

Optionen von history, neben --format und --output:
  --first-break PRÄDIKAT  den ersten Commit finden, der es in --methods verletzt
  --executor slurm        die Arbeit als Job-Arrays ausführen; auch für analyze, wo
  --shares N              angibt, wie viele Jobs Invarianten ableiten (Vorgabe: 4)

Optionen von export:
  --decision D            approve, comment oder request-changes
  --summary TEXT          was zuerst zu sagen ist
  --only-proved           jml: nur Bewiesenes schreiben; --output ist ein Ordner
  --all-notes             Notizen wiederholen, die eine frühere Runde exportiert hat

Optionen von notes:
  --add TEXT              eine Notiz schreiben, [--at DATEI:ZEILE] [--blocking]
  --resolve ID, --reopen ID
  --description DATEI     den Text des Pull Requests beim Review aufbewahren

Exit-Status: 0 analysiert, 1 eine --fail-on-Regel traf zu, 2 falscher Aufruf,
3 Analyse nicht möglich.
</translation>
    </message>
    <message>
        <source>Running the static analysers</source>
        <translation>Statische Analyse läuft</translation>
    </message>
    <message>
        <source>Its documentation lists only %1.</source>
        <translation>Ihre Dokumentation nennt nur %1.</translation>
    </message>
    <message>
        <source>It says: “%1”</source>
        <translation>Dort steht: „%1“</translation>
    </message>
    <message>
        <source>%1 throws %2.</source>
        <translation>%1 wirft %2.</translation>
    </message>
    <message>
        <source>That was so before the commit.</source>
        <translation>Das war schon vor dem Commit so.</translation>
    </message>
    <message>
        <source>%1: undocumented %2</source>
        <translation>%1: undokumentierte %2</translation>
    </message>
    <message>
        <source>%1: throws %2, documents another</source>
        <translation>%1: wirft %2, dokumentiert ist eine andere</translation>
    </message>
    <message>
        <source>%1 reads %2</source>
        <translation>%1 liest %2</translation>
    </message>
    <message>
        <source>%1 writes %2</source>
        <translation>%1 schreibt %2</translation>
    </message>
    <message>
        <source>%1 reads and writes %2</source>
        <translation>%1 liest und schreibt %2</translation>
    </message>
    <message>
        <source>%1 changes %2</source>
        <translation>%1 verändert %2</translation>
    </message>
    <message>
        <source>%1: may no longer be thread-safe</source>
        <translation>%1: vielleicht nicht mehr threadsicher</translation>
    </message>
    <message>
        <source>%1: thread safety is not documented</source>
        <translation>%1: Threadsicherheit ist nicht dokumentiert</translation>
    </message>
    <message>
        <source>%1: now seems thread-safe</source>
        <translation>%1: scheint jetzt threadsicher</translation>
    </message>
    <message>
        <source>By an estimate from its code, the class was thread-safe, and no longer is.</source>
        <translation>Nach einer Schätzung aus ihrem Code war die Klasse threadsicher und ist es nicht mehr.</translation>
    </message>
    <message>
        <source>By an estimate from its code, the class no longer guards all that it did.</source>
        <translation>Nach einer Schätzung aus ihrem Code schützt die Klasse nicht mehr alles wie zuvor.</translation>
    </message>
    <message>
        <source>By an estimate from its code, the class is thread-safe.</source>
        <translation>Nach einer Schätzung aus ihrem Code ist die Klasse threadsicher.</translation>
    </message>
    <message>
        <source>By an estimate from its code, the class is not thread-safe.</source>
        <translation>Nach einer Schätzung aus ihrem Code ist die Klasse nicht threadsicher.</translation>
    </message>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1 (Zeile %2)</translation>
    </message>
    <message>
        <source>No lock guards %1: %2.</source>
        <translation>Keine Sperre schützt %1: %2.</translation>
    </message>
    <message>
        <source>Its documentation says: “%1”</source>
        <translation>In ihrer Dokumentation steht: „%1“</translation>
    </message>
    <message>
        <source>If that is meant, its Javadoc could say: “%1”</source>
        <translation>Wenn das gewollt ist, könnte im Javadoc stehen: „%1“</translation>
    </message>
    <message>
        <source>“%1” is no table of an analyser.</source>
        <translation>„%1“ ist keine Tabelle eines Analysewerkzeugs.</translation>
    </message>
    <message>
        <source>Write [analysers.NAME], with letters, digits and hyphens in the name, and “command” below that.</source>
        <translation>Schreiben Sie [analysers.NAME], mit Buchstaben, Ziffern und Bindestrichen im Namen, und darunter „command“.</translation>
    </message>
    <message>
        <source>[%1] has no “command”.</source>
        <translation>[%1] hat kein „command“.</translation>
    </message>
    <message>
        <source>Name one that prints SARIF, or that writes the file which “sarif” names.</source>
        <translation>Nennen Sie einen Befehl, der SARIF ausgibt oder die unter „sarif“ genannte Datei schreibt.</translation>
    </message>
    <message>
        <source>SpotBugs needs a JDK of version %1 or later.</source>
        <translation>SpotBugs braucht ein JDK ab Version %1.</translation>
    </message>
    <message>
        <source>Install one beside the project&apos;s own.</source>
        <translation>Installieren Sie eines neben dem des Projekts.</translation>
    </message>
    <message>
        <source>SpotBugs could not be had through Maven. %1</source>
        <translation>SpotBugs war über Maven nicht zu bekommen. %1</translation>
    </message>
    <message>
        <source>With Maven installed and a network, “invar prepare --also warnings” fetches %1.</source>
        <translation>Mit Maven und Netzwerk holt „invar prepare --also warnings“ %1.</translation>
    </message>
    <message>
        <source>A command under [analysers.SpotBugs] in .invar.toml can take its place.</source>
        <translation>Ein Befehl unter [analysers.SpotBugs] in .invar.toml kann es ersetzen.</translation>
    </message>
    <message>
        <source>ruff is neither beside %1 nor on the PATH.</source>
        <translation>ruff liegt weder neben %1 noch im PATH.</translation>
    </message>
    <message>
        <source>Install it: %1</source>
        <translation>Installieren Sie es: %1</translation>
    </message>
    <message>
        <source>The project&apos;s settings may need a newer ruff.</source>
        <translation>Die Einstellungen des Projekts brauchen vielleicht ein neueres ruff.</translation>
    </message>
    <message>
        <source>%1: %2 new, %3 fixed, %4 in both commits and hidden</source>
        <translation>%1: %2 neu, %3 behoben, %4 in beiden Commits und ausgeblendet</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>A class seems to be more or less thread-safe than it was, or than it says.</source>
        <translation>Eine Klasse scheint mehr oder weniger threadsicher als zuvor oder als sie angibt.</translation>
    </message>
    <message>
        <source>A static analyser warns of the new source, and did not of the old.</source>
        <translation>Ein Analysewerkzeug warnt beim neuen Quelltext, beim alten nicht.</translation>
    </message>
    <message>
        <source>A method throws another exception than its documentation lists.</source>
        <translation>Eine Methode wirft eine andere Ausnahme, als ihre Dokumentation nennt.</translation>
    </message>
    <message>
        <source>A method throws an exception, and its documentation lists none.</source>
        <translation>Eine Methode wirft eine Ausnahme, und ihre Dokumentation nennt keine.</translation>
    </message>
    <message>
        <source>Thread safety was not estimated. %1</source>
        <translation>Die Threadsicherheit wurde nicht geschätzt. %1</translation>
    </message>
    <message>
        <source>It throws %1.</source>
        <translation>Es wirft %1.</translation>
    </message>
    <message>
        <source>Looking for undocumented exceptions</source>
        <translation>Suche nach undokumentierten Ausnahmen</translation>
    </message>
    <message>
        <source>No generated call was held against the documentation of: %1.</source>
        <translation>Kein erzeugter Aufruf wurde mit der Dokumentation verglichen bei: %1.</translation>
    </message>
    <message>
        <source>Install the program that the command under [analysers.%1] names.</source>
        <translation>Installieren Sie das Programm, das der Befehl unter [analysers.%1] nennt.</translation>
    </message>
    <message>
        <source>Check “command” and “sarif” under [analysers.%1] in .invar.toml.</source>
        <translation>Prüfen Sie „command“ und „sarif“ unter [analysers.%1] in .invar.toml.</translation>
    </message>
    <message>
        <source>The output of %1</source>
        <translation>Die Ausgabe von %1</translation>
    </message>
    <message>
        <source>%1 is not valid SARIF: %2</source>
        <translation>%1 ist kein gültiges SARIF: %2</translation>
    </message>
    <message>
        <source>Have the analyser write SARIF 2.1, and nothing else, there.</source>
        <translation>Lassen Sie das Analysewerkzeug dort SARIF 2.1 schreiben, und sonst nichts.</translation>
    </message>
    <message>
        <source>it is empty.</source>
        <translation>sie ist leer.</translation>
    </message>
    <message>
        <source>%1 in line %2.</source>
        <translation>%1 in Zeile %2.</translation>
    </message>
    <message>
        <source>it has no list of “runs” of version 2.</source>
        <translation>es fehlt eine Liste „runs“ der Version 2.</translation>
    </message>
    <message>
        <source>a run has no list of “results”.</source>
        <translation>einem Lauf fehlt die Liste „results“.</translation>
    </message>
    <message>
        <source>a result has no “message”.</source>
        <translation>einem Ergebnis fehlt „message“.</translation>
    </message>
    <message>
        <source>%1: new warning %2</source>
        <translation>%1: neue Warnung %2</translation>
    </message>
    <message>
        <source>Running %1 on both commits</source>
        <translation>%1 läuft auf beiden Commits</translation>
    </message>
    <message>
        <source>The warnings of %1 were not compared. %2</source>
        <translation>Die Warnungen von %1 wurden nicht verglichen. %2</translation>
    </message>
    <message>
        <source>Run the static analysers</source>
        <translation>Statische Analyse ausführen</translation>
    </message>
    <message>
        <source>A doubt from documentation or static analysis</source>
        <translation>Ein Zweifel aus Dokumentation oder statischer Analyse</translation>
    </message>
    <message>
        <source>--fail-on is an option of analyze and export.</source>
        <translation>--fail-on ist eine Option von analyze und export.</translation>
    </message>
    <message>
        <source>This review was saved without warnings.</source>
        <translation>Dieses Review wurde ohne Warnungen gespeichert.</translation>
    </message>
    <message>
        <source>Make it again with --also warnings.</source>
        <translation>Erstellen Sie es erneut mit --also warnings.</translation>
    </message>
    <message>
        <source>Its documentation lists no exception.</source>
        <translation>Ihre Dokumentation führt keine Ausnahme auf.</translation>
    </message>
    <message>
        <source>%1: claims to be thread-safe, and may not be</source>
        <translation>%1: gilt als threadsicher und ist es vielleicht nicht</translation>
    </message>
    <message>
        <source>%1 failed with status %2.</source>
        <translation>%1 schlug mit Status %2 fehl.</translation>
    </message>
    <message>
        <source>No static analyser ran. They need a Java or Python project that builds on both sides.</source>
        <translation>Keine statische Analyse lief. Sie braucht ein Java- oder Python-Projekt, das auf beiden Seiten baut.</translation>
    </message>
    <message>
        <source>%1 says that the analyser failed.</source>
        <translation>%1 meldet, dass die Analyse fehlschlug.</translation>
    </message>
    <message>
        <source>Run it in a fresh clone to see why.</source>
        <translation>Führen Sie sie in einem frischen Klon aus, um den Grund zu sehen.</translation>
    </message>
</context>
</TS>
