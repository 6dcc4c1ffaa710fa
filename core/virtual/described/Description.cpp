#include "virtual/described/Description.h"

#include "base/StrictJson.h"
#include "base/Text.h"
#include "virtual/described/Scope.h"

#include <QRegularExpression>

namespace atlas::virt {
namespace {

constexpr int longestWait = 3'600'000;
constexpr std::size_t mostWidgetsOfScreen = 500;
constexpr std::size_t mostWidgetsOfApp = 200'000;

struct WidgetFormat {
    const char* keys;
    const char* styles = "";
};

WidgetFormat formatOf(WidgetType type)
{
    switch (type) {
    case WidgetType::Field:
        return {"placeholder password maxLength input allowed onEnter"};
    case WidgetType::Checkbox:
        return {""};
    case WidgetType::Switch:
        return {"detail"};
    case WidgetType::Radio:
        return {"options style", "column inline"};
    case WidgetType::Spinner:
        return {"options placeholder style", "spinner exposed"};
    case WidgetType::Slider:
        return {"min max"};
    case WidgetType::Date:
        return {"placeholder style", "calendar wheels"};
    case WidgetType::Time:
        return {"placeholder"};
    case WidgetType::Keypad:
        return {"password maxLength"};
    case WidgetType::Text:
        return {"style", "body heading caption centred"};
    case WidgetType::Pair:
        return {"detail"};
    case WidgetType::Banner:
        return {"detail icon"};
    case WidgetType::Web:
        return {"items links do"};
    case WidgetType::Button:
        return {"do allErrors style", "filled outlined flat danger"};
    case WidgetType::Row:
    case WidgetType::Tile:
        return {"do detail icon onLongPress"};
    case WidgetType::List:
        return {"do items details count icon onLongPress onSwipe"};
    default:
        return {"do icon"};
    }
}

/// `keys` are parted by spaces.
void allowKeys(const StrictJson& json, const QString& keys)
{
    json.allowOnly(keys.split(u' ', Qt::SkipEmptyParts));
}

QString checkedName(const StrictJson& field, const QRegularExpression& pattern)
{
    QString name = field.required().text();
    if (!pattern.match(name).hasMatch()) {
        throw field.fault(tr("'%1' is not a valid name.").arg(name));
    }
    return name;
}

QString identifierIn(const StrictJson& field)
{
    static const QRegularExpression pattern(R"(\A[A-Za-z]\w*\z)");
    return checkedName(field, pattern);
}

QString dottedNameIn(const StrictJson& field)
{
    static const QRegularExpression pattern(R"(\A([A-Za-z]\w*)?(\.[A-Za-z][\w$]*)+\z)");
    return checkedName(field, pattern);
}

class DescriptionReader {
public:
    explicit DescriptionReader(const StrictJson& root) : m_root(root) {}

    Description read()
    {
        m_root["format"].required().choice({"droidatlas-app"});
        allowKeys(m_root,
                  "format package name colour toolkit activity seed instrumented stored variables parts start screens");
        readManifest();
        declare("item", {"item"}, m_root);
        declare("seconds", {"seconds", "0"}, m_root);
        for (const QString group : {"stored", "variables"}) {
            for (const QString& name : m_root[group].names()) {
                declare(name, {name, m_root[group][name].scalar(), group == u"stored"}, m_root[group][name]);
            }
        }
        // Every name is declared first, since a screen may refer to a later one and to its inputs.
        const std::vector<StrictJson> screens = m_root["screens"].required().items();
        for (const StrictJson& screen : screens) {
            declareScreen(screen);
        }
        for (const StrictJson& screen : screens) {
            readScreen(screen);
        }
        readStart();
        return std::move(m_app);
    }

private:
    void readManifest()
    {
        Manifest& manifest = m_app.manifest;
        manifest.package = dottedNameIn(m_root["package"]);
        manifest.name = m_root["name"].required().text();
        if (const StrictJson colour = m_root["colour"]; colour.exists()) {
            static const QRegularExpression pattern(R"(\A#[0-9A-Fa-f]{6}\z)");
            manifest.colour = checkedName(colour, pattern).mid(1).toUInt(nullptr, 16);
        }
        manifest.instrumented = m_root["instrumented"].boolean();
        m_app.toolkit = m_root["toolkit"].word<Toolkit>();
        m_app.seed = m_root["seed"].integer(0, std::numeric_limits<int>::max(), 0);
    }

    void readStart()
    {
        m_scope.enter({});
        const StrictJson start = m_root["start"].required();
        m_app.start = readBranches(start);
        const auto opensPage = [&](const Branch& branch) {
            return branch.screen >= 0 && !m_app.screens[branch.screen].floats();
        };
        if (m_app.start.empty() || !m_app.start.back().test.empty() || !std::ranges::all_of(m_app.start, opensPage)) {
            throw start.fault(tr("Each branch must go to a full screen, and the last must have no 'if'."));
        }
        m_app.manifest.launchActivity = m_app.screens[m_app.start.back().screen].activity;
        m_app.manifest.activities.removeDuplicates();
        m_app.manifest.permissions.removeDuplicates();
    }

    void declare(const QString& name, Variable variable, const StrictJson& place)
    {
        m_scope.nameSlot(name, static_cast<Slot>(m_app.variables.size()), place);
        m_app.variables.push_back(std::move(variable));
    }

    /// A screen's widgets, with each part's name replaced by the part.
    std::vector<StrictJson> widgetsOf(const StrictJson& screen) const
    {
        std::vector<StrictJson> widgets;
        for (const StrictJson& item : screen["widgets"].items()) {
            const auto run =
                item.json().isString() ? m_root["parts"][item.text()].required().items() : std::vector{item};
            widgets.insert(widgets.end(), run.begin(), run.end());
            if (widgets.size() > mostWidgetsOfScreen) {
                throw screen.fault(tr("A screen may have at most %n widget(s).", nullptr, mostWidgetsOfScreen));
            }
        }
        return widgets;
    }

    void declareScreen(const StrictJson& screen)
    {
        const QString id = identifierIn(screen["id"]);
        m_scope.nameScreen(id, screen["id"]);
        m_scope.enter(id);
        for (const StrictJson& fields : widgetsOf(screen)) {
            if (++m_declaredWidgets > mostWidgetsOfApp) {
                throw screen.fault(tr("An app may have at most %n widget(s).", nullptr, mostWidgetsOfApp));
            }
            const Widget widget{fields["type"].required().word<WidgetType>()};
            if (!widget.isInput()) {
                continue;
            }
            const QString name = id + '.' + identifierIn(fields["id"]);
            const QString label = fields[fields["label"].exists() ? "label" : "placeholder"].text();
            if (const StrictJson bind = fields["bind"]; bind.exists()) {
                m_scope.nameSlot(name, m_scope.slotAt(bind, bind.text()), fields["id"]);
            } else {
                declare(name, {label, initialValue(widget.type, fields)}, fields["id"]);
            }
        }
    }

    static QString initialValue(WidgetType type, const StrictJson& fields)
    {
        const StrictJson value = fields["value"];
        if (type == WidgetType::Checkbox || type == WidgetType::Switch) {
            return truthText(value.boolean());
        }
        if (type == WidgetType::Slider && !value.exists()) {
            return fields["min"].exists() ? fields["min"].scalar() : "0";
        }
        const QStringList options = fields["options"].texts();
        const bool mustHaveOne = type == WidgetType::Spinner && !fields["placeholder"].exists();
        return !options.isEmpty() && (value.exists() || mustHaveOne) ? options[value.choice(options)] : value.scalar();
    }

    void readScreen(const StrictJson& fields)
    {
        allowKeys(fields, "id kind title activity secure restless timer onTimer onOpen onBack widgets");
        const QString id = fields["id"].text();
        m_scope.enter(id);
        ScreenDescription screen{.id = id,
                                 .kind = fields["kind"].word<ScreenKind>(),
                                 .title = m_scope.wording(fields["title"]),
                                 .secure = fields["secure"].boolean(),
                                 .restless = fields["restless"].boolean()};
        if (fields["onTimer"].exists() || fields["timer"].exists()) {
            fields["onTimer"].required();
            screen.timer = Duration(fields["timer"].required().integer(100, longestWait, 0));
        }
        if (!screen.floats()) {
            const StrictJson named = fields["activity"].exists() ? fields["activity"] : m_root["activity"];
            const QString activity =
                named.exists() ? dottedNameIn(named) : '.' + id.left(1).toUpper() + id.mid(1) + "Activity";
            screen.activity = activity.startsWith('.') ? m_app.manifest.package + activity : activity;
            m_app.manifest.activities << screen.activity;
        }
        screen.reactions = readReactions(
            fields, {{"onOpen", ActionKind::Launch}, {"onTimer", ActionKind::Wait}, {"onBack", ActionKind::Back}});
        for (const StrictJson& widget : widgetsOf(fields)) {
            screen.widgets.push_back(static_cast<int>(m_app.widgets.size()));
            m_app.widgets.push_back(readWidget(widget));
        }
        m_app.screens.push_back(std::move(screen));
    }

    Widget readWidget(const StrictJson& fields)
    {
        Widget widget{fields["type"].word<WidgetType>(), static_cast<int>(m_app.widgets.size())};
        const WidgetFormat format = formatOf(widget.type);
        allowKeys(fields, QString("type id label visible enabled risky ") +
                              (widget.isInput() ? "value bind onChange " : "") + format.keys);
        const QStringList styles = QString(format.styles).split(' ');
        widget.style = styles[fields["style"].choice(styles)];
        widget.label = m_scope.wording(fields["label"]);
        widget.detail = m_scope.wording(fields["detail"]);
        widget.icon = fields["icon"].text();
        widget.visible = m_scope.formula(fields["visible"]);
        widget.enabled = m_scope.formula(fields["enabled"]);
        widget.risky = fields["risky"].boolean();
        widget.allErrors = fields["allErrors"].boolean();
        widget.reactions = readReactions(fields, {{"do", ActionKind::Tap},
                                                  {"onLongPress", ActionKind::LongPress},
                                                  {"onSwipe", ActionKind::Swipe},
                                                  {"onEnter", ActionKind::Enter},
                                                  {"onChange", ActionKind::Set}});
        if (widget.isInput()) {
            readInput(fields, widget);
        } else if (widget.type == WidgetType::List || widget.type == WidgetType::Web) {
            widget.options = fields["items"].required().texts();
            widget.details = fields[widget.type == WidgetType::List ? "details" : "links"].texts();
            widget.count = m_scope.formula(fields["count"]);
        }
        if (fields["id"].exists()) {
            const QString id = identifierIn(fields["id"]);
            widget.resourceId = m_app.toolkit == Toolkit::Views ? m_app.manifest.package + ":id/" + id : QString();
        }
        for (qsizetype option = 1; option <= widget.options.size() && !widget.resourceId.isEmpty(); ++option) {
            widget.optionIds << widget.resourceId + '_' + QString::number(option);
        }
        return widget;
    }

    void readInput(const StrictJson& fields, Widget& widget) const
    {
        widget.slot = m_scope.slotAt(fields["id"], fields["id"].text());
        widget.bound = fields["bind"].exists();
        widget.placeholder = fields["placeholder"].text();
        widget.password = fields["password"].boolean();
        widget.maxLength = fields["maxLength"].integer(1, 100'000, -1);
        widget.min = fields["min"].integer(-1'000'000, 1'000'000, 0);
        widget.max = fields["max"].integer(widget.min + 1, 2'000'000, widget.min + 100);
        widget.options = fields["options"].texts();
        if ((widget.type == WidgetType::Radio || widget.type == WidgetType::Spinner) && widget.options.isEmpty()) {
            throw fields["options"].fault(tr("At least one option is required."));
        }
        // android.text.InputType, and the characters that each type's key listener accepts.
        static const std::array<std::pair<int, const char*>, 6> types{{{0x01, ""},
                                                                       {0x21, ""},
                                                                       {0x02, "0123456789"},
                                                                       {0x3002, "0123456789.-"},
                                                                       {0x03, "0123456789+-() #*.,"},
                                                                       {0x61, ""}}};
        const auto [inputType, allowed] =
            types.at(fields["input"].choice({"text", "email", "number", "decimal", "phone", "name"}));
        const int passwordVariation = inputType == 0x02 ? 0x12 : 0x81;
        widget.inputType = widget.password ? passwordVariation : inputType;
        widget.allowed = fields["allowed"].exists() ? fields["allowed"].text() : QString(allowed);
    }

    Reactions readReactions(const StrictJson& fields, std::initializer_list<std::pair<const char*, ActionKind>> keys)
    {
        Reactions reactions;
        for (const auto& [key, action] : keys) {
            if (const StrictJson branches = fields[key]; branches.exists()) {
                reactions[action] = readBranches(branches);
            }
        }
        return reactions;
    }

    Branches readBranches(const StrictJson& fields)
    {
        Branches branches;
        for (const StrictJson& item : fields.json().isArray() ? fields.items() : std::vector{fields}) {
            branches.push_back(item.json().isString() ? Branch{.move = Move::Go, .screen = m_scope.screenAt(item)}
                                                      : readBranch(item));
        }
        return branches;
    }

    Branch readBranch(const StrictJson& fields)
    {
        allowKeys(fields, "if set go replace reset back error setError on toast crash nativeCrash hang open permission "
                          "wait chance once secret");
        Branch branch{.test = m_scope.formula(fields["if"]),
                      .toast = m_scope.wording(fields["toast"]),
                      .wait = Duration(fields["wait"].integer(0, longestWait, 0)),
                      .chance = fields["chance"].fraction(1),
                      .once = fields["once"].boolean(),
                      .secret = fields["secret"].boolean()};
        for (const QString& name : fields["set"].names()) {
            branch.assignments.emplace_back(m_scope.slotAt(fields["set"], name), m_scope.formula(fields["set"][name]));
        }
        if (fields["permission"].exists()) {
            branch.permission = dottedNameIn(fields["permission"]);
            m_app.manifest.permissions << branch.permission;
        }
        if (fields["on"].exists() || fields["setError"].exists()) {
            branch.errorSlot = m_scope.slotAt(fields["on"], fields["on"].required().text());
        }
        readOutcome(fields, branch);
        return branch;
    }

    void readOutcome(const StrictJson& fields, Branch& branch) const
    {
        static const QStringList outcomes{"go",       "replace", "reset",       "back", "error",
                                          "setError", "crash",   "nativeCrash", "hang", "open"};
        QStringList given = fields.names();
        given.removeIf([](const QString& key) { return !outcomes.contains(key); });
        if (given.size() > 1) {
            throw fields.fault(tr("'%1' and '%2' exclude each other.").arg(given[0], given[1]));
        }
        const QString key = given.value(0);
        const StrictJson value = fields[key];
        if (key == u"go" || key == u"replace" || key == u"reset") {
            branch.move = static_cast<Move>(outcomes.indexOf(key) + static_cast<int>(Move::Go));
            branch.screen = m_scope.screenAt(value);
        } else if (key == u"back" && value.boolean()) {
            branch.move = Move::Back;
        } else if (key == u"error" || key == u"setError") {
            branch.error = m_scope.wording(value);
            branch.setError = key == u"setError";
        } else if (key == u"crash" || key == u"nativeCrash") {
            branch.crash = key == u"crash" ? CrashKind::Java : CrashKind::Native;
            branch.exception = m_scope.wording(value);
        } else if (key == u"hang" && value.boolean()) {
            branch.crash = CrashKind::Hang;
        } else if (key == u"open") {
            branch.opens = dottedNameIn(value);
        }
    }

    const StrictJson& m_root;
    Description m_app;
    Scope m_scope;
    std::size_t m_declaredWidgets = 0;
};

} // namespace

bool Widget::isSelectedOn(int screen) const
{
    const auto tap = reactions.find(ActionKind::Tap);
    return (type == WidgetType::Tab || type == WidgetType::Nav) && tap != reactions.end() && !tap->second.empty() &&
           tap->second.front().screen == screen;
}

Description readDescription(const QJsonObject& json, const QString& source)
{
    return DescriptionReader(StrictJson(json, source)).read();
}

} // namespace atlas::virt
