#include "virtual/RecordedApp.h"

#include "base/Files.h"
#include "base/StrictJson.h"
#include "base/Text.h"
#include "screen/Hierarchy.h"

#include <QDir>
#include <QHash>

#include <algorithm>
#include <utility>

namespace atlas::virt {
namespace {

struct Recording {
    struct Edge {
        ActionKind action = ActionKind::Tap;
        QRect target;
        QString direction;
        int count = 1;
        int to = -1; ///< -1 for another app.
        QString otherApp;
        int transition = -1;
    };

    Frame frame;
    QStringList activities;
    std::vector<Edge> edges; ///< The most frequent first.
};

Look guessLook(const Node& node)
{
    static const std::vector<std::pair<QString, Look>> bySuffix{
        {"EditText", Look::Field},      {"AutoCompleteTextView", Look::Field},
        {"CheckBox", Look::Checkbox},   {"RadioButton", Look::Radio},
        {"Switch", Look::Switch},       {"SeekBar", Look::Slider},
        {"ImageButton", Look::Picture}, {"ImageView", Look::Picture},
        {"Button", Look::Tonal},        {"ProgressBar", Look::Progress}};
    const auto known =
        std::ranges::find_if(bySuffix, [&](const auto& entry) { return node.className.endsWith(entry.first); });
    if (known != bySuffix.end()) {
        return known->second;
    }
    if (!node.text.isEmpty()) {
        return Look::Body;
    }
    return node.clickable && !node.children.empty() ? Look::Card : Look::None;
}

QString qualifiedActivity(const QString& component)
{
    const QString name = component.section('/', 1);
    return name.startsWith('.') ? component.section('/', 0, 0) + name : name;
}

class RecordedApp final : public App {
public:
    RecordedApp(const StrictJson& graph, const QDir& folder)
    {
        m_manifest.package = graph["app"].required().text();
        m_manifest.name = m_manifest.package.section('.', -1);
        for (const StrictJson& state : graph["states"].required().items()) {
            readState(state, folder);
        }
        const StrictJson first = graph["first_app_state"].required();
        m_start = m_indexes.value(first.text(), -1);
        if (m_start < 0) {
            throw first.fault(tr("No state of the app with a hierarchy is called '%1'.").arg(first.text()));
        }
        for (const StrictJson& edge : graph["edges"].items()) {
            readEdge(edge);
        }
        for (Recording& state : m_states) {
            std::ranges::sort(state.edges, {},
                              [](const Recording::Edge& edge) { return std::pair(-edge.count, edge.transition); });
        }
        fitToDisplay();
        m_manifest.launchActivity = m_states[m_start].activities.front();
        m_manifest.activities.removeDuplicates();
        m_truth.deriveAccess({m_start});
        m_ledger.screens.resize(m_truth.screens.size());
        m_ledger.transitions.resize(m_truth.transitions.size());
    }

    const Manifest& manifest() const override { return m_manifest; }
    void advance(Duration now) override { m_now = now; }
    void launch() override { show(m_start); }
    void stop() override { m_current = -1; }
    void clearData() override { stop(); }
    bool running() const override { return m_current >= 0; }
    const Frame& frame() override { return m_frame; }
    QStringList activities() const override { return m_states[m_current].activities; }
    void longPress(QPoint at) override { follow(ActionKind::LongPress, at); }
    void back() override { follow(ActionKind::Back, {}); }
    std::vector<AppEvent> takeEvents() override { return std::exchange(m_events, {}); }
    const Truth& truth() const override { return m_truth; }
    const Ledger& ledger() const override { return m_ledger; }
    int currentScreen() const override { return m_current; }
    QString textOf(int node) override { return m_typed.value(node); }

    void tap(QPoint at) override
    {
        const int touched = m_frame.touchedNode(at);
        if (touched < 0 || !takesText(m_frame.tree.nodes[touched])) {
            follow(ActionKind::Tap, at);
            return;
        }
        for (Node& node : m_frame.tree.nodes) {
            node.focused = &node == &m_frame.tree.nodes[touched];
        }
    }

    void swipe(QPoint from, QPoint to) override
    {
        // A recording names the way that the view scrolls, which is against the finger.
        const QPoint path = to - from;
        const char* sideways = path.x() < 0 ? "right" : "left";
        const char* upright = path.y() < 0 ? "down" : "up";
        follow(ActionKind::Scroll, from, std::abs(path.x()) > std::abs(path.y()) ? sideways : upright);
    }

    /// The text is shown in place. What typing led to in the recording follows from the keyboard's action key, since
    /// changing the screen on the first letter would make every field unusable.
    bool setText(int node, const QString& text) override
    {
        Node& field = m_frame.tree.nodes[node];
        if (!takesText(field)) {
            return false;
        }
        m_typed[node] = text;
        const QString shown = field.password ? QString(text.size(), QChar(0x2022)) : text;
        field.text = text.isEmpty() ? m_states[m_current].frame.tree.nodes[node].text : shown;
        return true;
    }

    void enter() override
    {
        if (const int field = m_frame.focusedField(); field >= 0) {
            follow(ActionKind::Enter, m_frame.tree.nodes[field].bounds.center());
        }
    }

private:
    void readState(const StrictJson& state, const QDir& folder)
    {
        const QString id = state["id"].required().text();
        m_packages.insert(id, state["package"].json().toString());
        if (!state["hierarchy"].json().isString()) {
            return;
        }
        const QString path = folder.filePath(state["hierarchy"].text());
        Recording recording{{parseHierarchy(readFile(path, maxHierarchyBytes), path)}};
        for (const Node& node : recording.frame.tree.nodes) {
            recording.frame.details.push_back({guessLook(node), node.bounds});
        }
        QStringList components{state["activity"].json().toString()};
        if (state["activity_stack"].json().isArray()) {
            components << state["activity_stack"].texts();
        }
        for (const QString& component : components) {
            if (component.startsWith(m_manifest.package + '/')) {
                recording.activities << qualifiedActivity(component);
            }
        }
        recording.activities.removeDuplicates();
        if (recording.activities.isEmpty()) {
            recording.activities << m_manifest.package + ".MainActivity";
        }
        m_manifest.activities << recording.activities;
        m_indexes.insert(id, static_cast<int>(m_states.size()));
        m_states.push_back(std::move(recording));
        m_truth.screens.push_back({id});
    }

    void readEdge(const StrictJson& fields)
    {
        static const QHash<QString, ActionKind> kinds{{"touch", ActionKind::Tap},
                                                      {"long_touch", ActionKind::LongPress},
                                                      {"scroll", ActionKind::Scroll},
                                                      {"set_text", ActionKind::Enter},
                                                      {"keyBACK", ActionKind::Back}};
        const QJsonValue action = fields["action"].required().json();
        const auto kind = kinds.find(action["type"].toString() + action["name"].toString());
        const int from = m_indexes.value(fields["from"].required().text(), -1);
        if (from < 0 || kind == kinds.end()) {
            return;
        }
        const QString to = fields["to"].required().text();
        if (!m_packages.contains(to)) {
            throw fields["to"].fault(tr("There is no state '%1'.").arg(to));
        }
        const QJsonValue target = action["target"];
        const auto side = [&](int index) { return std::clamp(target["bounds"][index].toInt(), -100'000, 100'000); };
        Recording::Edge edge{.action = *kind,
                             .target = target["bounds"].isArray()
                                           ? QRect(side(0), side(1), side(2) - side(0), side(3) - side(1))
                                           : QRect(),
                             .direction = action["direction"].toString().toLower(),
                             .count = fields["count"].integer(0, 1'000'000, 1),
                             .to = m_indexes.value(to, -1),
                             .otherApp = m_packages.value(to),
                             .transition = static_cast<int>(m_truth.transitions.size())};
        // Of several outcomes of one action only the most frequent is replayed.
        bool replayed = true;
        for (const Recording::Edge& rival : m_states[from].edges) {
            if (rival.action == edge.action && rival.target == edge.target && rival.direction == edge.direction) {
                replayed = replayed && edge.count > rival.count;
                m_truth.transitions[rival.transition].reachable &= edge.count <= rival.count;
            }
        }
        m_truth.transitions.push_back({.from = from,
                                       .action = edge.action,
                                       .label = target["text"].toString(),
                                       .destination = edge.to < 0 ? Destination::OtherApp : Destination::Screen,
                                       .to = edge.to,
                                       .reachable = replayed,
                                       .condition = {.holds = [](const InputValues&) { return true; }}});
        m_states[from].edges.push_back(std::move(edge));
    }

    /// Recordings come from displays of all sizes.
    void fitToDisplay()
    {
        QRect recorded(0, 0, 1, 1);
        for (const Recording& state : m_states) {
            recorded |= state.frame.tree.nodes.empty() ? QRect() : state.frame.tree.nodes.front().bounds;
        }
        const double across = displayWidth / (recorded.right() + 1.0);
        const double down = navigationBarTop / (recorded.bottom() + 1.0);
        const auto fit = [&](QRect& box) {
            box = {QPoint(qRound(box.left() * across), qRound(box.top() * down)),
                   QPoint(qRound((box.right() + 1) * across) - 1, qRound((box.bottom() + 1) * down) - 1)};
        };
        for (Recording& state : m_states) {
            for (std::size_t index = 0; index < state.frame.details.size(); ++index) {
                fit(state.frame.tree.nodes[index].bounds);
                fit(state.frame.details[index].box);
            }
            for (Recording::Edge& edge : state.edges) {
                fit(edge.target);
            }
        }
    }

    void show(int state)
    {
        m_current = state;
        m_frame = m_states[state].frame;
        m_typed.clear();
        if (!m_ledger.screens[state]) {
            m_ledger.screens[state] = m_now;
        }
    }

    /// Takes the edge with the smallest target under the finger, or else one whose target belongs to the touched view.
    void follow(ActionKind action, QPoint at, const QString& direction = {})
    {
        const int touched = m_frame.touchedNode(at);
        const Recording::Edge* best = nullptr;
        const auto rank = [&](const Recording::Edge& edge) {
            return std::pair(!edge.target.contains(at), qint64{edge.target.width()} * edge.target.height());
        };
        for (const Recording::Edge& edge : m_states[m_current].edges) {
            const bool sameView = touched >= 0 && m_frame.touchedNode(edge.target.center()) == touched;
            const bool hit = edge.target.isEmpty() || edge.target.contains(at) || sameView;
            if (edge.action == action && edge.direction == direction && hit && (!best || rank(edge) < rank(*best))) {
                best = &edge;
            }
        }
        if (!best) {
            return;
        }
        if (!m_ledger.transitions[best->transition]) {
            m_ledger.transitions[best->transition] = m_now;
        }
        if (best->to >= 0) {
            show(best->to);
        } else if (action == ActionKind::Back || best->otherApp.contains(u"launcher")) {
            stop();
        } else if (!best->otherApp.isEmpty() && best->otherApp != m_manifest.package) {
            m_events.push_back({AppEvent::Kind::OpenApp, m_now, best->otherApp});
        }
    }

    Manifest m_manifest;
    std::vector<Recording> m_states;
    QHash<QString, int> m_indexes;
    QHash<QString, QString> m_packages;
    Truth m_truth;
    Ledger m_ledger;
    int m_start = -1;
    int m_current = -1;
    Frame m_frame;
    QHash<int, QString> m_typed;
    Duration m_now{};
    std::vector<AppEvent> m_events;
};

} // namespace

std::unique_ptr<App> readRecordedApp(const QJsonObject& graph, const QString& path)
{
    return std::make_unique<RecordedApp>(StrictJson(graph, path), QFileInfo(path).dir());
}

} // namespace atlas::virt
