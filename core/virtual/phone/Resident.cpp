#include "virtual/phone/Resident.h"

#include "virtual/phone/Commands.h"
#include "virtual/phone/Xml.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <pugixml.hpp>

namespace atlas::virt {
namespace {

const QString elementKey = QStringLiteral("element-6066-11e4-a52e-4f735466cecf");
constexpr int enterKey = 66;
constexpr int backKey = 4;

/// A WebDriver error. It never leaves Resident::handle.
struct Refusal : std::exception {
    Refusal(int httpStatus, const char* code, QString text) : status(httpStatus), error(code), message(std::move(text))
    {
    }

    int status;
    const char* error;
    QString message;
};

Refusal unknownCommand()
{
    return {404, "unknown command",
            "The requested resource could not be found, or a request was received using an HTTP method that is not "
            "supported by the mapped resource"};
}

Refusal noSuchElement()
{
    return {404, "no such element", "An element could not be located on the page using the given search parameters"};
}

QJsonValue mandatory(const QJsonValue& object, const QString& key)
{
    if (object[key].isUndefined() || object[key].isNull()) {
        throw Refusal(400, "invalid argument", "The mandatory field '" + key + "' is not present in JSON");
    }
    return object[key];
}

QJsonObject rectangleJson(const QRect& box)
{
    return {{"x", box.x()}, {"y", box.y()}, {"width", box.width()}, {"height", box.height()}};
}

QPoint pointIn(const QJsonValue& json)
{
    const auto coordinate = [&](const char* key) {
        return static_cast<int>(std::clamp(json[key].toDouble(), -1e6, 1e6));
    };
    return {coordinate("x"), coordinate("y")};
}

QString uniqueId(int number)
{
    return QString("00000000-0000-4000-8000-%1").arg(number, 12, 16, QChar('0'));
}

} // namespace

Resident::Resident(Machine& machine) : m_machine(machine), m_readyAt(machine.clock.now() + machine.costs().launch / 2)
{
}

Reply Resident::handle(const QString& method, const QString& target, const QByteArray& body)
{
    const QStringList path =
        target.section('?', 0, 0).mid(target.startsWith("/wd/hub") ? 7 : 0).split('/', Qt::SkipEmptyParts);
    const auto session = [&] {
        return path.value(0) == u"session" ? QJsonValue(path.value(1, m_session)) : QJsonValue("None");
    };
    try {
        const QJsonValue value = route(method, path, QJsonDocument::fromJson(body).object());
        m_machine.update();
        return {200, {{"sessionId", session()}, {"value", value}}};
    } catch (const Refusal& refusal) {
        const QJsonObject error{
            {"error", refusal.error},
            {"message", refusal.message},
            {"stacktrace", "io.appium.uiautomator2.common.exceptions.UiAutomator2Exception: " + refusal.message}};
        return {refusal.status, {{"sessionId", session()}, {"value", error}}};
    }
}

QJsonValue Resident::route(const QString& method, QStringList path, const QJsonObject& request)
{
    if (method == u"GET" && path == QStringList{"status"}) {
        return QJsonObject{{"ready", true},
                           {"message", "UiAutomator2 Server is ready to accept commands"},
                           {"build", QJsonObject{{"version", residentVersion}, {"versionCode", 1}}}};
    }
    if (method == u"POST" && path == QStringList{"session"}) {
        return newSession(request);
    }
    if (path.size() < 2 || path[0] != u"session") {
        throw unknownCommand();
    }
    if (path[1] != m_session) {
        throw Refusal(404, "invalid session id", "The session identified by " + path[1] + " is not known");
    }
    path = path.mid(2);
    if (method == u"DELETE" && path.isEmpty()) {
        m_finished = true;
        return {};
    }
    if (path.size() > 2 && path[0] == u"element") {
        m_machine.spend(method == u"POST" ? m_machine.costs().input : Duration());
        return elementCommand(method + ' ' + path.mid(2).join('/'), resolve(path[1]), request);
    }
    if (method != u"GET" && method != u"POST") {
        throw unknownCommand();
    }
    return method == u"GET" ? query(path.join('/')) : act(path.join('/'), request);
}

QJsonValue Resident::newSession(const QJsonObject& request)
{
    if (!request["capabilities"].isObject()) {
        throw Refusal(500, "session not created", "'capabilities' are mandatory for session creation");
    }
    m_session = uniqueId(++m_issued);
    m_settings = {{"waitForIdleTimeout", 10'000},
                  {"waitForSelectorTimeout", 10'000},
                  {"snapshotMaxDepth", 70},
                  {"enableMultiWindows", false}};
    m_elements.clear();
    return QJsonObject{{"sessionId", m_session}, {"capabilities", request["capabilities"]}};
}

QString Resident::source(bool numbered)
{
    System& system = m_machine.system;
    m_machine.spend(m_machine.costs().residentTree +
                    Duration(system.window().restless ? std::max(0, m_settings["waitForIdleTimeout"].toInt()) : 0));
    if (system.frozen() || m_machine.asleep || m_machine.strikes(Fault::FailedDump)) {
        m_machine.spend(std::chrono::seconds(10));
        throw Refusal(500, "unknown error",
                      "Timed out after 10000ms waiting for the root AccessibilityNodeInfo in the active window. "
                      "Make sure the active window is not constantly hogging the main UI thread");
    }
    const bool covers = system.keyboardShown() && m_machine.options.quirks.residentDropsCovered;
    const QString xml =
        residentXml(tree(), {numbered ? QString() : system.toast(), covers ? keyboardArea : QRect(), numbered});
    return !numbered && m_machine.strikes(Fault::TruncatedDump) ? xml.left(xml.size() / 2) : xml;
}

QJsonValue Resident::query(const QString& command)
{
    if (command == u"source") {
        return source(false);
    }
    if (command == u"screenshot") {
        const QByteArray png = captureScreen(m_machine);
        if (png.isEmpty()) {
            throw Refusal(500, "unable to capture screen",
                          "Failed to capture a screenshot. Does the current view have 'secure' flag set?");
        }
        return QString::fromLatin1(png.toBase64());
    }
    if (command == u"element/active") {
        return remember(focusedNode());
    }
    if (command == u"appium/settings") {
        return m_settings;
    }
    if (command == u"orientation") {
        return "PORTRAIT";
    }
    if (command.startsWith("window/") && command.endsWith("/size")) {
        return QJsonObject{{"width", displayWidth}, {"height", navigationBarTop}};
    }
    throw unknownCommand();
}

QJsonValue Resident::act(const QString& command, const QJsonObject& request)
{
    if (command == u"element" || command == u"elements") {
        return find(request, command == u"elements");
    }
    if (command == u"appium/settings") {
        const QJsonObject changes = mandatory(request, "settings").toObject();
        for (auto change = changes.begin(); change != changes.end(); ++change) {
            m_settings[change.key()] = change.value();
        }
        return {};
    }
    m_machine.spend(m_machine.costs().input);
    if (command == u"appium/list_windows") {
        return windows();
    }
    if (command == u"back" || command == u"appium/device/press_keycode") {
        constexpr int controlHeld = 0x1000;
        m_machine.pressKey(command == u"back" ? backKey : mandatory(request, "keycode").toInt(),
                           (request["metastate"].toInt() & controlHeld) != 0);
    } else if (command == u"appium/gestures/click" || command == u"appium/gestures/long_click") {
        const QPoint at = pointOf(request["origin"], request["offset"]);
        stroke(m_machine, at, at, Duration(command.endsWith("long_click") ? request["duration"].toInt(600) : 0));
    } else if (command == u"appium/gestures/drag") {
        const QPoint from = pointOf(request["origin"], request["start"]);
        const QPoint to = pointIn(mandatory(request, "end"));
        stroke(m_machine, from, to,
               Duration((to - from).manhattanLength() * 1000LL / std::max(1, request["speed"].toInt(6562))));
    } else if (command == u"actions") {
        performActions(request);
    } else if (command == u"keys") {
        enterText(focusedNode(), request);
    } else {
        throw unknownCommand();
    }
    return {};
}

QPoint Resident::pointOf(const QJsonValue& origin, const QJsonValue& offset)
{
    if (origin.isObject()) {
        const int node = resolve(origin[elementKey].toString(origin["ELEMENT"].toString()));
        return offset.isObject() ? tree().nodes[node].bounds.topLeft() + pointIn(offset)
                                 : tree().nodes[node].bounds.center();
    }
    if (!offset.isObject()) {
        throw Refusal(400, "invalid argument", "Click offset coordinates must be provided if element is not set");
    }
    return pointIn(offset);
}

void Resident::performActions(const QJsonObject& request)
{
    for (const QJsonValue pointer : mandatory(request, "actions").toArray()) {
        QPoint at;
        QPoint pressedAt;
        Duration held{};
        for (const QJsonValue action : mandatory(pointer, "actions").toArray()) {
            const QString type = mandatory(action, "type").toString();
            held += Duration(std::clamp(action["duration"].toInt(), 0, 60'000));
            if (type == u"pointerMove") {
                const QPoint base = action["origin"] == QJsonValue("pointer") ? at : QPoint();
                at = pointIn(action) + (action["origin"].isObject() ? pointOf(action["origin"], {}) : base);
            } else if (type == u"pointerDown") {
                pressedAt = at;
                m_machine.spend(std::exchange(held, {}));
            } else if (type == u"pointerUp") {
                stroke(m_machine, pressedAt, at, std::exchange(held, {}));
            }
        }
    }
}

QJsonValue Resident::windows()
{
    const auto window = [](int id, int type, const QRect& box, const QString& package) {
        return QJsonObject{
            {"windowId", id},         {"displayId", 0}, {"type", type},          {"rect", rectangleJson(box)},
            {"packageName", package}, {"layer", type},  {"isActive", type == 1}, {"isFocused", type == 1}};
    };
    QJsonArray all{window(7, 3, {0, 0, displayWidth, statusBarHeight}, "com.android.systemui")};
    if (m_machine.system.keyboardShown()) {
        all << window(9, 2, keyboardArea, "com.google.android.inputmethod.latin");
    }
    if (!tree().nodes.empty()) {
        const Node root = tree().nodes.front();
        all << window(42, 1, root.bounds, root.package);
    }
    return all;
}

std::vector<int> Resident::search(const QString& strategy, const QString& selector)
{
    std::vector<int> found;
    if (strategy == u"xpath") {
        pugi::xml_document document;
        document.load_string(source(true).toUtf8());
        try {
            for (const pugi::xpath_node& match : document.select_nodes(selector.toUtf8())) {
                if (const pugi::xml_attribute index = match.node().attribute("uiElementIndex")) {
                    found.push_back(index.as_int());
                }
            }
        } catch (const pugi::xpath_exception& error) {
            throw Refusal(400, "invalid selector", error.what());
        }
        return found;
    }
    static const QMap<QString, QString Node::*> fields{
        {"id", &Node::resourceId}, {"accessibility id", &Node::description}, {"class name", &Node::className}};
    if (!fields.contains(strategy)) {
        throw Refusal(400, "invalid selector", "Selector strategy '" + strategy + "' is not supported.");
    }
    m_machine.spend(m_machine.costs().query);
    const Tree& shown = tree();
    for (int index = 0; index < std::ssize(shown.nodes); ++index) {
        const Node& node = shown.nodes[index];
        if (node.*fields[strategy] == selector ||
            (strategy == u"id" && node.resourceId == node.package + ":id/" + selector)) {
            found.push_back(index);
        }
    }
    return found;
}

QJsonValue Resident::find(const QJsonObject& request, bool all)
{
    QJsonArray elements;
    for (const int node :
         search(mandatory(request, "strategy").toString(), mandatory(request, "selector").toString())) {
        elements << remember(node);
        if (!all) {
            return elements.first();
        }
    }
    if (!all) {
        throw noSuchElement();
    }
    return elements;
}

QJsonValue Resident::remember(int node)
{
    constexpr int cacheSize = 500;
    const std::vector<Node>& nodes = tree().nodes;
    const App* app = m_machine.system.topApp();
    Element element{app ? app->currentScreen() : -1, nodes[node].className, nodes[node].resourceId};
    element.ordinal = static_cast<int>(std::count_if(nodes.begin(), nodes.begin() + node,
                                                     [&](const Node& other) { return element.resembles(other); }));
    const QString id = uniqueId(++m_issued);
    m_elements.insert(id, element);
    if (m_elements.size() > cacheSize) {
        m_elements.erase(m_elements.begin());
    }
    return QJsonObject{{"ELEMENT", id}, {elementKey, id}};
}

int Resident::resolve(const QString& id)
{
    if (!m_elements.contains(id)) {
        throw noSuchElement();
    }
    Element element = m_elements[id];
    const App* app = m_machine.system.topApp();
    const std::vector<Node>& nodes = tree().nodes;
    for (int index = 0; index < std::ssize(nodes) && element.screen == (app ? app->currentScreen() : -1); ++index) {
        if (element.resembles(nodes[index]) && element.ordinal-- == 0) {
            return index;
        }
    }
    throw Refusal(404, "stale element reference", "The element '" + id + "' does not exist in DOM anymore");
}

int Resident::focusedNode()
{
    const int node = m_machine.system.frame().focusedField();
    if (node < 0) {
        throw noSuchElement();
    }
    return node;
}

QJsonValue Resident::elementCommand(const QString& command, int node, const QJsonObject& request)
{
    const Node shown = tree().nodes[node];
    const QJsonObject readable{{"GET text", shown.text},
                               {"GET rect", rectangleJson(shown.bounds)},
                               {"GET name", shown.description},
                               {"GET attribute/text", shown.text},
                               {"GET attribute/class", shown.className},
                               {"GET attribute/checked", shown.checked ? "true" : "false"},
                               {"GET attribute/enabled", shown.enabled ? "true" : "false"},
                               {"GET attribute/displayed", "true"}};
    if (readable.contains(command)) {
        return readable[command];
    }
    if (command == u"POST click") {
        stroke(m_machine, shown.bounds.center(), shown.bounds.center(), {});
    } else if (command == u"POST clear") {
        m_machine.system.setText(node, {});
    } else if (command == u"POST value") {
        enterText(node, request);
    } else {
        throw unknownCommand();
    }
    return {};
}

void Resident::enterText(int node, const QJsonObject& request)
{
    const QString text = mandatory(request, "text").toString();
    const Node field = tree().nodes[node];
    // What is appended to is the text on show, so a password's bullets become its value.
    const bool appends = !request["replace"].toBool() && !field.showingHint && !isSlider(field);
    const bool isDropped = m_machine.options.quirks.setTextNeedsFocus && takesText(field) && !field.focused;
    if (!isDropped && !m_machine.system.setText(node, appends ? field.text + text : text)) {
        throw Refusal(400, "invalid element state",
                      "Cannot set the element to '" + text + "'. Did you interact with the correct element?");
    }
    if (text.endsWith("\\n")) {
        m_machine.pressKey(enterKey);
    }
}

} // namespace atlas::virt
