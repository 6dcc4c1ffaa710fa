#include "report/Curves.h"
#include "report/TextFormats.h"
#include "report/Xml.h"

#include <QHash>

#include <set>

namespace atlas {
namespace {

QString caseName(const Atlas& atlas, int index, const QString& detail = {})
{
    const Screen* screen = index < 0 ? nullptr : atlas.screens[index].get();
    const QString place = screen ? QString("%1 (%2)").arg(screen->name, screen->id) : atlas.package;
    return oneLine(detail.isEmpty() ? place : place + ": " + detail);
}

QString failureText(const CrashGroup& group)
{
    QStringList lines;
    for (const Instruction& step : group.steps) {
        lines << QString::number(lines.size() + 1) + ". " + describe(step);
    }
    return (lines << describeReplays(group) << QString() << group.crash.stack).join('\n');
}

std::vector<int> screensThatPassed(const Atlas& atlas)
{
    std::set<int> crashed;
    for (const CrashGroup& group : atlas.crashes) {
        crashed.insert(group.screen);
    }
    std::vector<int> passed;
    for (int index = 0; const auto& screen : atlas.screens) {
        if (screen->kind == ScreenKind::App && !screen->unreadable && screen->covered > 0 && !crashed.contains(index)) {
            passed.push_back(index);
        }
        ++index;
    }
    return passed;
}

} // namespace

QByteArray junitOf(const Atlas& atlas)
{
    const std::vector<int> passed = screensThatPassed(atlas);
    const qint64 errors = std::ranges::count(atlas.gaps, Gap::Kind::Unreadable, &Gap::kind);
    const Xml::Attributes totals{{"name", atlas.package},
                                 {"tests", QString::number(passed.size() + atlas.crashes.size() + atlas.gaps.size())},
                                 {"failures", QString::number(atlas.crashes.size())},
                                 {"errors", QString::number(errors)},
                                 {"skipped", QString::number(std::ssize(atlas.gaps) - errors)},
                                 {"time", QString::number(secondsOf(presentTally(atlas).deviceTime), 'f', 3)}};
    Xml xml;
    xml.open("testsuites", totals);
    xml.open("testsuite", totals);
    xml.open("properties");
    xml.leaf("property", {{"name", "complete"}, {"value", atlas.complete ? "true" : "false"}});
    xml.leaf("property", {{"name", "simulated"}, {"value", atlas.simulated ? "true" : "false"}});
    xml.close();

    // Readers tell cases apart by name.
    QHash<QString, int> uses;
    const auto openCase = [&](const QString& group, const QString& name) {
        const int use = ++uses[name];
        xml.open("testcase", {{"classname", atlas.package + '.' + group},
                              {"name", use == 1 ? name : name + " #" + QString::number(use)}});
    };
    for (const CrashGroup& group : atlas.crashes) {
        const Crash& crash = group.crash;
        openCase("crashes", caseName(atlas, group.screen, crash.exception));
        xml.leaf("failure",
                 {{"type", crash.exception}, {"message", crash.message.isEmpty() ? crash.exception : crash.message}},
                 failureText(group));
        xml.close();
    }
    for (const int index : passed) {
        openCase("screens", caseName(atlas, index));
        xml.leaf("system-out", {}, describeCoverage(atlas.screens[index]->covered, atlas.screens[index]->required));
        xml.close();
    }
    for (const Gap& gap : atlas.gaps) {
        openCase("gaps", caseName(atlas, gap.screen, (nameOf(gap.kind) + ' ' + displayName(gap.widget)).trimmed()));
        xml.leaf(gap.kind == Gap::Kind::Unreadable ? "error" : "skipped", {{"message", gap.text}}, gap.remedy);
        xml.close();
    }
    return xml.finish();
}

} // namespace atlas
