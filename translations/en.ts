<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>atlas</name>
    <message numerus="yes">
        <source>%1 could not be reached again, so %n combination(s) there did not run.</source>
        <translation><numerusform>%1 could not be reached again, so %n combination there did not run.</numerusform><numerusform>%1 could not be reached again, so %n combinations there did not run.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1 gains %n row(s) after %2.</source>
        <translation><numerusform>%1 gains %n row after %2.</numerusform><numerusform>%1 gains %n rows after %2.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n row(s) after %2.</source>
        <translation><numerusform>%1 loses %n row after %2.</numerusform><numerusform>%1 loses %n rows after %2.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run(s) done.</source>
        <translation><numerusform>%1 of %n run done.</numerusform><numerusform>%1 of %n runs done.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1 shares %n step(s) with an earlier session, which count once.</source>
        <translation><numerusform>%1 shares %n step with an earlier session, which counts once.</numerusform><numerusform>%1 shares %n steps with an earlier session, which count once.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln row(s)</source>
        <translation><numerusform>%L1 of %Ln row</numerusform><numerusform>%L1 of %Ln rows</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln crash(es)</source>
        <translation><numerusform>%Ln crash</numerusform><numerusform>%Ln crashes</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln guard(s) confirmed</source>
        <translation><numerusform>%Ln guard confirmed</numerusform><numerusform>%Ln guards confirmed</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln screen(s)</source>
        <translation><numerusform>%Ln screen</numerusform><numerusform>%Ln screens</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln transition(s)</source>
        <translation><numerusform>%Ln transition</numerusform><numerusform>%Ln transitions</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) in what the app keeps</source>
        <translation><numerusform>%n change in what the app keeps</numerusform><numerusform>%n changes in what the app keeps</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n combination(s) on %1 did not run.</source>
        <translation><numerusform>%n combination on %1 did not run.</numerusform><numerusform>%n combinations on %1 did not run.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n def-use path(s).</source>
        <translation><numerusform>%n def-use path.</numerusform><numerusform>%n def-use paths.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s).</source>
        <translation><numerusform>%n difference.</numerusform><numerusform>%n differences.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation><numerusform>%n failed</numerusform><numerusform>%n failed</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n found; Enter selects the next</source>
        <translation><numerusform>%n found; Enter selects the next</numerusform><numerusform>%n found; Enter selects the next</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n guard(s) confirmed</source>
        <translation><numerusform>%n guard confirmed</numerusform><numerusform>%n guards confirmed</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n message(s)</source>
        <translation><numerusform>%n message</numerusform><numerusform>%n messages</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n method(s) could not be probed, and count as uncovered.</source>
        <translation><numerusform>%n method could not be probed, and counts as uncovered.</numerusform><numerusform>%n methods could not be probed, and count as uncovered.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation><numerusform>%n more</numerusform><numerusform>%n more</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n more method(s) will count as uncovered, because a dex file is full.</source>
        <translation><numerusform>%n more method will count as uncovered, because a dex file is full.</numerusform><numerusform>%n more methods will count as uncovered, because a dex file is full.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n more, which the JSON and HTML exports list.</source>
        <translation><numerusform>%n more, which the JSON and HTML exports list.</numerusform><numerusform>%n more, which the JSON and HTML exports list.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n not finished</source>
        <translation><numerusform>%n not finished</numerusform><numerusform>%n not finished</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n passed</source>
        <translation><numerusform>%n passed</numerusform><numerusform>%n passed</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n probe(s) run</source>
        <translation><numerusform>%n probe run</numerusform><numerusform>%n probes run</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) for, %1 against</source>
        <translation><numerusform>%n row for, %1 against</numerusform><numerusform>%n rows for, %1 against</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n screen(s)</source>
        <translation><numerusform>%n screen</numerusform><numerusform>%n screens</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n skipped</source>
        <translation><numerusform>%n skipped</numerusform><numerusform>%n skipped</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation><numerusform>%n step</numerusform><numerusform>%n steps</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n test(s)</source>
        <translation><numerusform>%n test</numerusform><numerusform>%n tests</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) are risky, and are skipped unless enabled.</source>
        <translation><numerusform>%n test is risky, and is skipped unless enabled.</numerusform><numerusform>%n tests are risky, and are skipped unless enabled.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%n transition(s)</source>
        <translation><numerusform>%n transition</numerusform><numerusform>%n transitions</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>A command for the device is longer than %n byte(s).</source>
        <translation><numerusform>A command for the device is longer than %n byte.</numerusform><numerusform>A command for the device is longer than %n bytes.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>A screen may have at most %n widget(s).</source>
        <translation><numerusform>A screen may have at most %n widget.</numerusform><numerusform>A screen may have at most %n widgets.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>A split app of %n APK(s), installed when you start</source>
        <translation><numerusform>A split app of %n APK, installed when you start</numerusform><numerusform>A split app of %n APKs, installed when you start</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Adds %n row(s) on %1. Finished rows are kept.</source>
        <translation><numerusform>Adds %n row on %1. Finished rows are kept.</numerusform><numerusform>Adds %n rows on %1. Finished rows are kept.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>After %n action(s), %1</source>
        <translation><numerusform>After %n action, %1</numerusform><numerusform>After %n actions, %1</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>An app may have at most %n widget(s).</source>
        <translation><numerusform>An app may have at most %n widget.</numerusform><numerusform>An app may have at most %n widgets.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>An expression may have at most %n character(s).</source>
        <translation><numerusform>An expression may have at most %n character.</numerusform><numerusform>An expression may have at most %n characters.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>At this strength a form of five fields takes about %n row(s), or roughly %1 min on the device.</source>
        <translation><numerusform>At this strength a form of five fields takes about %n row, or roughly %1 min on the device.</numerusform><numerusform>At this strength a form of five fields takes about %n rows, or roughly %1 min on the device.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Brackets may be nested at most %n deep.</source>
        <translation><numerusform>Brackets may be nested at most %n deep.</numerusform><numerusform>Brackets may be nested at most %n deep.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Imported %n domain(s) from %1.</source>
        <translation><numerusform>Imported %n domain from %1.</numerusform><numerusform>Imported %n domains from %1.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>It held back %n control(s), so there may be more to find.</source>
        <translation><numerusform>It held back %n control, so there may be more to find.</numerusform><numerusform>It held back %n controls, so there may be more to find.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>It runs %1 of %n def-use path(s).</source>
        <translation><numerusform>It runs %1 of %n def-use path.</numerusform><numerusform>It runs %1 of %n def-use paths.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>It takes %1 of %n transition(s).</source>
        <translation><numerusform>It takes %1 of %n transition.</numerusform><numerusform>It takes %1 of %n transitions.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Its length is %1 times the lower bound of %n step(s).</source>
        <translation><numerusform>Its length is %1 times the lower bound of %n step.</numerusform><numerusform>Its length is %1 times the lower bound of %n steps.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Probed %n method(s) of %1 in %2 ms.</source>
        <translation><numerusform>Probed %n method of %1 in %2 ms.</numerusform><numerusform>Probed %n methods of %1 in %2 ms.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Runs %n def-use path(s), of %1.</source>
        <translation><numerusform>Runs %n def-use path, of %1.</numerusform><numerusform>Runs %n def-use paths, of %1.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Saved %n step(s) as the login. You can try it in the Login tab.</source>
        <translation><numerusform>Saved %n step as the login. You can try it in the Login tab.</numerusform><numerusform>Saved %n steps as the login. You can try it in the Login tab.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Seen %n time(s).</source>
        <translation><numerusform>Seen %n time.</numerusform><numerusform>Seen %n times.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Takes %n transition(s) of %1.</source>
        <translation><numerusform>Takes %n transition of %1.</numerusform><numerusform>Takes %n transitions of %1.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>That is over %n pair(s) of runs; the worst has %1.
</source>
        <translation><numerusform>That is over %n pair of runs; the worst has %1.
</numerusform><numerusform>That is over %n pairs of runs; the worst has %1.
</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The budget covers about %n such form(s).</source>
        <translation><numerusform>The budget covers about %n such form.</numerusform><numerusform>The budget covers about %n such forms.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The device's log lost %n report(s), so more may have run.</source>
        <translation><numerusform>The device's log lost %n report, so more may have run.</numerusform><numerusform>The device's log lost %n reports, so more may have run.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The label %1 is on %n method(s).</source>
        <translation><numerusform>The label %1 is on %n method.</numerusform><numerusform>The label %1 is on %n methods.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The profile now denies %n screen(s) of advertising, payment, sign-in or debugging libraries.</source>
        <translation><numerusform>The profile now denies %n screen of advertising, payment, sign-in or debugging libraries.</numerusform><numerusform>The profile now denies %n screens of advertising, payment, sign-in or debugging libraries.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>There are %n more warning(s).</source>
        <translation><numerusform>There is %n more warning.</numerusform><numerusform>There are %n more warnings.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>These steps reproduced it in %1 of %n replay(s).</source>
        <translation><numerusform>These steps reproduced it in %1 of %n replay.</numerusform><numerusform>These steps reproduced it in %1 of %n replays.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Tries %1 with %n character(s).</source>
        <translation><numerusform>Tries %1 with %n character.</numerusform><numerusform>Tries %1 with %n characters.</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>adaptive ends with fewer transitions than thesis in %1 of %n pair(s) of runs.
</source>
        <translation><numerusform>adaptive ends with fewer transitions than thesis in %1 of %n pair of runs.
</numerusform><numerusform>adaptive ends with fewer transitions than thesis in %1 of %n pairs of runs.
</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation><numerusform>and %n more</numerusform><numerusform>and %n more</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>with %n fewer row(s)</source>
        <translation><numerusform>with %n fewer row</numerusform><numerusform>with %n fewer rows</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>with %n more row(s)</source>
        <translation><numerusform>with %n more row</numerusform><numerusform>with %n more rows</numerusform></translation>
    </message>
</context>
</TS>
