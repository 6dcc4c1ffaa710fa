#include "report/CodeReport.h"

#include "base/Failure.h"
#include "base/Names.h"
#include "base/Text.h"
#include "report/Xml.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <map>

namespace atlas {
namespace {

void adopt(CodeNode& parent, CodeNode child)
{
    parent.covered += child.covered;
    parent.total += child.total;
    parent.children.push_back(std::move(child));
}

QJsonObject codeNodeJson(const CodeNode& node, const Inventory& inventory, std::size_t depth)
{
    if (node.method != nullptr) {
        return {{"id", qint64{node.method - inventory.methods.data()}},
                {"name", node.method->name},
                {"descriptor", node.method->descriptor},
                {"labels", QJsonArray::fromStringList(node.method->keywords)},
                {"covered", node.covered > 0}};
    }
    QJsonArray children;
    for (const CodeNode& child : node.children) {
        children << codeNodeJson(child, inventory, depth + 1);
    }
    const char* childrenKey = std::array{"packages", "classes", "methods"}.at(depth);
    return {{"name", node.name}, {"covered", node.covered}, {"total", node.total}, {childrenKey, children}};
}

void writeCounter(Xml& xml, const char* type, int covered, int total)
{
    xml.leaf("counter",
             {{"type", type}, {"missed", QString::number(total - covered)}, {"covered", QString::number(covered)}});
}

/// Returns the count of classes, in which one method that ran covers a class.
CodeNode writeJacocoPackage(Xml& xml, const CodeNode& package)
{
    CodeNode classes;
    xml.open("package", {{"name", QString(package.name).replace('.', '/')}});
    for (const CodeNode& owner : package.children) {
        const AppMethod& first = *owner.children.front().method;
        xml.open("class", {{"name", QString(first.className).replace('.', '/')}, {"sourcefilename", first.sourceFile}});
        for (const CodeNode& each : owner.children) {
            const AppMethod& method = *each.method;
            const QString line = method.line > 0 ? QString::number(method.line) : QString();
            xml.open("method", {{"name", method.name}, {"desc", method.descriptor}, {"line", line}});
            writeCounter(xml, "METHOD", each.covered, 1);
            xml.close();
        }
        adopt(classes, {.covered = std::min(owner.covered, 1), .total = 1});
        writeCounter(xml, "METHOD", owner.covered, owner.total);
        writeCounter(xml, "CLASS", classes.children.back().covered, 1);
        xml.close();
    }
    writeCounter(xml, "METHOD", package.covered, package.total);
    writeCounter(xml, "CLASS", classes.covered, classes.total);
    xml.close();
    return classes;
}

} // namespace

CodeNode codeTreeOf(const Atlas& atlas)
{
    const AppCoverage& code = atlas.code;
    std::map<QString, std::map<QString, CodeNode>> packages;
    for (std::size_t index = 0; index < code.methods.size(); ++index) {
        const AppMethod& method = code.inventory->methods[index];
        const QString package = method.className.contains('.') ? method.className.section('.', 0, -2) : "(default)";
        adopt(packages[package][method.className.section('.', -1)],
              {method.name + method.descriptor, code.methods[index] ? 1 : 0, 1, {}, &method});
    }
    CodeNode app{.name = atlas.package, .total = code.inventory ? code.inventory->unwatchedMethods : 0};
    for (auto& [packageName, classes] : packages) {
        CodeNode package{packageName};
        for (auto& [className, owner] : classes) {
            owner.name = className;
            std::ranges::sort(owner.children, {}, &CodeNode::name);
            adopt(package, std::move(owner));
        }
        adopt(app, std::move(package));
    }
    return app;
}

CodeNode activitiesOf(const Atlas& atlas)
{
    CodeNode all{tr("Activities")};
    for (std::size_t index = 0; index < atlas.code.activities.size(); ++index) {
        adopt(all, {atlas.code.inventory->activities[index].name, atlas.code.activities[index] ? 1 : 0, 1});
    }
    return all;
}

QString describeShare(const CodeNode& node)
{
    return tr("%1 of %2 (%3%)").arg(node.covered).arg(node.total).arg(100 * node.covered / std::max(1, node.total));
}

QString describeAppCoverage(const Atlas& atlas)
{
    const AppCoverage& code = atlas.code;
    if (!code.inventory) {
        return {};
    }
    QStringList sentences{tr("Activities: %1.").arg(describeShare(activitiesOf(atlas)))};
    if (!code.methods.empty()) {
        const Tally& tally = atlas.history.back();
        const QString share = describeShare({.covered = tally.methods, .total = tally.allMethods});
        sentences << (atlas.simulated ? tr("Simulated methods: %1.") : tr("Methods: %1.")).arg(share);
    }
    if (const int unwatched = code.inventory->unwatchedMethods; unwatched > 0) {
        sentences << tr("%n method(s) could not be probed, and count as uncovered.", nullptr, unwatched);
    }
    if (code.lostLines > 0) {
        sentences << tr("The device's log lost %n report(s), so more may have run.", nullptr, code.lostLines);
    }
    return sentences.join(' ');
}

QStringList labelsOf(const Atlas& atlas, const Transition& transition)
{
    QStringList labels;
    for (const int method : transition.methods) {
        labels += atlas.code.inventory->methods[method].keywords;
    }
    labels.removeDuplicates();
    labels.sort();
    return labels;
}

QJsonObject appCoverageJson(const Atlas& atlas)
{
    const AppCoverage& code = atlas.code;
    if (!code.inventory) {
        return {};
    }
    QJsonArray activities;
    for (std::size_t index = 0; const DeclaredActivity& activity : code.inventory->activities) {
        activities << QJsonObject{{"name", activity.name},
                                  {"launchMode", nameOf(activity.launchMode)},
                                  {"reached", bool{code.activities[index++]}}};
    }
    QJsonObject json{{"activities", activities}};
    if (!code.methods.empty()) {
        QJsonObject tree = codeNodeJson(codeTreeOf(atlas), *code.inventory, 0);
        tree["unit"] = "method";
        tree["unwatched"] = code.inventory->unwatchedMethods;
        tree["lostLines"] = code.lostLines;
        json["code"] = tree;
    }
    return json;
}

QByteArray jacocoOf(const Atlas& atlas)
{
    if (atlas.code.methods.empty()) {
        throw badInput(tr("The session has no code coverage, because its app was not instrumented."),
                       tr("Explore a copy made by 'droidatlas instrument'."));
    }
    const CodeNode app = codeTreeOf(atlas);
    CodeNode classes;
    Xml xml;
    xml.doctype(R"(<!DOCTYPE report PUBLIC "-//JACOCO//DTD Report 1.1//EN" "report.dtd">)");
    xml.open("report", {{"name", app.name}});
    for (const CodeNode& package : app.children) {
        adopt(classes, writeJacocoPackage(xml, package));
    }
    writeCounter(xml, "METHOD", app.covered, app.total);
    writeCounter(xml, "CLASS", classes.covered, classes.total);
    return xml.finish();
}

} // namespace atlas
