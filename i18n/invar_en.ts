<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>%n test(s) run</source>
        <translation>
            <numerusform>%n test run</numerusform>
            <numerusform>%n tests run</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) named like a test class</source>
        <translation>
            <numerusform>%n file named like a test class</numerusform>
            <numerusform>%n files named like a test class</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Behaviour changed in %n method(s)</source>
        <translation>
            <numerusform>Behaviour changed in %n method</numerusform>
            <numerusform>Behaviour changed in %n methods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Behaviour changed: %n test(s) with another outcome</source>
        <translation>
            <numerusform>Behaviour changed: %n test with another outcome</numerusform>
            <numerusform>Behaviour changed: %n tests with another outcome</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s)</source>
        <translation>
            <numerusform>%n commit</numerusform>
            <numerusform>%n commits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>not edited; %n call(s) from the edit</source>
        <translation>
            <numerusform>not edited; %n call from the edit</numerusform>
            <numerusform>not edited; %n calls from the edit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translation>
            <numerusform>%n test</numerusform>
            <numerusform>%n tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n possible change(s) could not be checked, because not every call was recorded.</source>
        <translation>
            <numerusform>%1: %n possible change could not be checked, because not every call was recorded.</numerusform>
            <numerusform>%1: %n possible changes could not be checked, because not every call was recorded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more, with --complete</source>
        <translation>
            <numerusform>… and %n more, with --complete</numerusform>
            <numerusform>… and %n more, with --complete</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more from this call</source>
        <translation>
            <numerusform>%n more from this call</numerusform>
            <numerusform>%n more from this call</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s)</source>
        <translation>
            <numerusform>%n sample</numerusform>
            <numerusform>%n samples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n changed method(s) never ran</source>
        <translation>
            <numerusform>%n changed method never ran</numerusform>
            <numerusform>%n changed methods never ran</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %n unchanged</source>
        <translation>
            <numerusform>Show %n unchanged</numerusform>
            <numerusform>Show %n unchanged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No invariant changed in %n call(s).</source>
        <translation>
            <numerusform>No invariant changed in %n call.</numerusform>
            <numerusform>No invariant changed in %n calls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n change</numerusform>
            <numerusform>%n changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>⋯  %n unchanged line(s)</source>
        <translation>
            <numerusform>⋯  %n unchanged line</numerusform>
            <numerusform>⋯  %n unchanged lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>%n call</numerusform>
            <numerusform>%n calls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n exit(s) never reached</source>
        <translation>
            <numerusform>%1: %n exit never reached</numerusform>
            <numerusform>%1: %n exits never reached</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n changed line(s) ran; not %2</source>
        <translation>
            <numerusform>%1 of %n changed line ran; not %2</numerusform>
            <numerusform>%1 of %n changed lines ran; not %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>+%n caller(s)</source>
        <translation>
            <numerusform>+%n caller</numerusform>
            <numerusform>+%n callers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>no test runs the %n line(s) above</source>
        <translation>
            <numerusform>no test runs the line above</numerusform>
            <numerusform>no test runs the %n lines above</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… and %n more</numerusform>
            <numerusform>… and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It shows in %n caller(s) too.</source>
        <translation>
            <numerusform>It shows in %n caller too.</numerusform>
            <numerusform>It shows in %n callers too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n behave(s) differently</source>
        <translation>
            <numerusform>%n behaves differently</numerusform>
            <numerusform>%n behave differently</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Type parts of a name to search %n method(s)</source>
        <translation>
            <numerusform>Type parts of a name to search %n method</numerusform>
            <numerusform>Type parts of a name to search %n methods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n note</numerusform>
            <numerusform>%n notes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n other</numerusform>
            <numerusform>%n others</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It held in %n distinct sample(s), and no recorded call violates it.</source>
        <translation>
            <numerusform>It held in %n distinct sample, and no recorded call violates it.</numerusform>
            <numerusform>It held in %n distinct samples, and no recorded call violates it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>applies to none of %n call(s)</source>
        <translation>
            <numerusform>does not apply to the %n call</numerusform>
            <numerusform>applies to none of %n calls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>holds in all %n call(s)</source>
        <translation>
            <numerusform>holds in the %n call</numerusform>
            <numerusform>holds in all %n calls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>fails in %1 of %n call(s)</source>
        <translation>
            <numerusform>fails in %1 of %n call</numerusform>
            <numerusform>fails in %1 of %n calls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and does not apply to %n more</source>
        <translation>
            <numerusform>%1, and does not apply to %n more</numerusform>
            <numerusform>%1, and does not apply to %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n method(s) reviewed</source>
        <translation>
            <numerusform>%1 of %n method reviewed</numerusform>
            <numerusform>%1 of %n methods reviewed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n file(s) reviewed</source>
        <translation>
            <numerusform>%1 of %n file reviewed</numerusform>
            <numerusform>%1 of %n files reviewed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n newly failing</source>
        <translation>
            <numerusform>%n newly failing</numerusform>
            <numerusform>%n newly failing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failing on both commits</source>
        <translation>
            <numerusform>%n failing on both commits</numerusform>
            <numerusform>%n failing on both commits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This partial clone lacks %n object(s) of these commits.</source>
        <translation>
            <numerusform>This partial clone lacks %n object of these commits.</numerusform>
            <numerusform>This partial clone lacks %n objects of these commits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So many tests reach the change that %n of them kept to the small limits of recording.</source>
        <translation>
            <numerusform>So many tests reach the change that %n of them kept to the small limits of recording.</numerusform>
            <numerusform>So many tests reach the change that %n of them kept to the small limits of recording.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s) went out before, and only --all-notes repeats them.</source>
        <translation>
            <numerusform>%n note went out before, and only --all-notes repeats it.</numerusform>
            <numerusform>%n notes went out before, and only --all-notes repeats them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %1 of %n test class(es) ran to the end, the likeliest first.</source>
        <translation>
            <numerusform>Only %1 of %n test class ran to the end.</numerusform>
            <numerusform>Only %1 of %n test classes ran to the end, the likeliest first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) changed.</source>
        <translation>
            <numerusform>%n file changed.</numerusform>
            <numerusform>%n files changed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tests ran %1 of the source&apos;s %n call(s) into it.</source>
        <translation>
            <numerusform>The tests ran %1 of the source&apos;s %n call into it.</numerusform>
            <numerusform>The tests ran %1 of the source&apos;s %n calls into it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s), with --complete</source>
        <translation>
            <numerusform>%n line, with --complete</numerusform>
            <numerusform>%n lines, with --complete</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Repeat %n note(s) exported before</source>
        <translation>
            <numerusform>Repeat %n note exported before</numerusform>
            <numerusform>Repeat %n notes exported before</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n line(s).</source>
        <translation>
            <numerusform>It has %n line.</numerusform>
            <numerusform>It has %n lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blocking note(s) from before, still open.</source>
        <translation>
            <numerusform>%n blocking note from before, still open.</numerusform>
            <numerusform>%n blocking notes from before, still open.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) named like test_*.py</source>
        <translation>
            <numerusform>%n file named like test_*.py</numerusform>
            <numerusform>%n files named like test_*.py</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Could not reach the change in %n run(s).</source>
        <translation>
            <numerusform>Could not reach the change in %n run.</numerusform>
            <numerusform>Could not reach the change in %n runs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing found in %n run(s)</source>
        <translation>
            <numerusform>Nothing found in %n run</numerusform>
            <numerusform>Nothing found in %n runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No difference in %n run(s)</source>
        <translation>
            <numerusform>No difference in %n run</numerusform>
            <numerusform>No difference in %n runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, of which %n reached the change.</source>
        <translation>
            <numerusform>%1, of which %n reached the change.</numerusform>
            <numerusform>%1, of which %n reached the change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) from the edit</source>
        <translation>
            <numerusform>%n call from the edit</numerusform>
            <numerusform>%n calls from the edit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %n broken</source>
        <translation>
            <numerusform>Show %n broken</numerusform>
            <numerusform>Show %n broken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The change can affect %1 of %n test(s).</source>
        <translation>
            <numerusform>The change can affect %1 of %n test.</numerusform>
            <numerusform>The change can affect %1 of %n tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n test(s) stay.</source>
        <translation>
            <numerusform>%1 of %n test stays.</numerusform>
            <numerusform>%1 of %n tests stay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They run the same %n line(s).</source>
        <translation>
            <numerusform>They run the same %n line.</numerusform>
            <numerusform>They run the same %n lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They give the same %n invariant(s).</source>
        <translation>
            <numerusform>They give the same %n invariant.</numerusform>
            <numerusform>They give the same %n invariants.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s). Behaviour changed: %1, without a changed test: %2. Skipped: %3.</source>
        <translation>
            <numerusform>%n commit. Behaviour changed: %1, without a changed test: %2. Skipped: %3.</numerusform>
            <numerusform>%n commits. Behaviour changed: %1, without a changed test: %2. Skipped: %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n commit(s) were analysed.</source>
        <translation>
            <numerusform>%1 of %n commit was analysed.</numerusform>
            <numerusform>%1 of %n commits were analysed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) that the change cannot reach did not run on the new source again. With --all-tests they do.</source>
        <translation>
            <numerusform>%n test that the change cannot reach did not run on the new source again. With --all-tests it does.</numerusform>
            <numerusform>%n tests that the change cannot reach did not run on the new source again. With --all-tests they do.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Recording %n tree(s) on Slurm</source>
        <translation>
            <numerusform>Recording %n tree on Slurm</numerusform>
            <numerusform>Recording %n trees on Slurm</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Comparing %n commit(s) on Slurm</source>
        <translation>
            <numerusform>Comparing %n commit on Slurm</numerusform>
            <numerusform>Comparing %n commits on Slurm</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n job(s) failed again and again.</source>
        <translation>
            <numerusform>%n job failed again and again.</numerusform>
            <numerusform>%n jobs failed again and again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Checking the invariants of %n test(s)</source>
        <translation>
            <numerusform>Checking the invariants of %n test</numerusform>
            <numerusform>Checking the invariants of %n tests</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That rests on %n distinct input(s).</source>
        <translation>
            <numerusform>That rests on %n distinct input.</numerusform>
            <numerusform>That rests on %n distinct inputs.</numerusform>
        </translation>
    </message>
</context>
</TS>
