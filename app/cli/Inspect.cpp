#include "Subcommand.h"

#include "base/Files.h"
#include "base/Language.h"
#include "domains/DictionaryFile.h"
#include "domains/Matcher.h"
#include "rules/Safety.h"
#include "screen/Hierarchy.h"
#include "screen/Identity.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <limits>

namespace atlas::cli {
namespace {

QJsonObject describeWidget(const QString& kind, const Locator& locator, bool enabled)
{
    return {{"kind", kind},
            {"key", locator.key},
            {"resourceId", locator.resourceId},
            {"label", locator.label},
            {"bounds", boundsText(locator.bounds)},
            {"enabled", enabled}};
}

QJsonValue describeHazard(const Hazard& hazard)
{
    if (hazard.level == Hazard::Level::None) {
        return {};
    }
    return QJsonObject{{"level", hazard.level == Hazard::Level::Risky ? "risky" : "changes-data"},
                       {"reason", hazard.reason}};
}

QJsonObject describeInput(const Input& input, const Page& page, const DomainMatcher& matcher)
{
    QJsonObject json = describeWidget(nameOf(input.kind), input.locator, input.enabled);
    json["control"] = nameOf(input.control);
    DomainMatch match;
    if (input.kind == InputKind::Text) {
        match = matcher.match(input);
        json["domain"] = match.domain;
        json["reason"] = match.reason;
    }
    if (input.kind == InputKind::Choice) {
        QJsonArray options;
        for (const Option& option : input.options) {
            options << option.label;
        }
        json["options"] = options;
    }
    json["hazard"] = describeHazard(hazardOf(input, match.domain, page));
    return json;
}

QJsonObject describePage(const Page& page, const DomainMatcher& matcher)
{
    QJsonArray inputs;
    for (const Input& input : page.inputs) {
        inputs << describeInput(input, page, matcher);
    }
    QJsonArray actions;
    for (const Action& action : page.actions) {
        QJsonObject json = describeWidget(nameOf(action.kind), action.locator, action.enabled);
        json["role"] = nameOf(action.role);
        json["hazard"] = describeHazard(hazardOf(action, page));
        actions << json;
    }
    QJsonArray notices;
    for (const Notice& notice : page.notices) {
        notices << QJsonObject{{"text", notice.text},
                               {"input", notice.input < 0 ? QJsonValue() : page.inputs[notice.input].locator.key}};
    }
    return {{"name", page.title},    {"inputs", inputs},        {"actions", actions}, {"notices", notices},
            {"dialog", page.dialog}, {"loading", page.loading}, {"leaf", page.leaf}};
}

ExitCode inspect(Arguments& arguments)
{
    arguments.operand("DUMP.xml...", tr("Hierarchy dumps, taken as visits to one app in this order."));
    arguments.option("dictionary", "FILE", tr("Domains in CSV or JSON, laid over the built-in ones."));
    arguments.option<IdentityRule>("identity", "RULE", tr("How screens are told apart: adaptive, thesis or land."),
                                   "adaptive");
    arguments.option("similarity", "FRACTION", tr("The threshold of the land rule."), "0.8");
    const QStringList files = arguments.parse(1, std::numeric_limits<int>::max());

    const auto identifier =
        makeIdentifier(arguments.choice<IdentityRule>("identity"), arguments.fraction("similarity"));
    const DomainMatcher matcher(arguments.isSet("dictionary")
                                    ? overlay(builtInDictionary(), readDictionary(arguments.value("dictionary")))
                                    : builtInDictionary());
    QJsonArray entries;
    for (const QString& file : files) {
        const Tree tree = parseHierarchy(readFile(file, maxHierarchyBytes), file);
        const Page page = readPage(tree);
        QJsonObject entry = inEnglish([&] { return describePage(page, matcher); });
        entry["file"] = file;
        entry["screen"] = u's' + QString::number(identifier->identify({tree, page}) + 1);
        entries << entry;
    }
    print(QJsonDocument(entries).toJson());
    return ExitCode::Clean;
}

const Subcommand inspectCommand("inspect", QT_TR_NOOP("Shows what the explorer makes of saved hierarchy dumps."),
                                inspect);

} // namespace
} // namespace atlas::cli
