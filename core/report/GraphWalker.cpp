#include "report/ModelJson.h"
#include "report/Script.h"
#include "report/TextFormats.h"
#include "report/Wording.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <map>

namespace atlas {
namespace {

/// The screens that `seeds` lead to, themselves included. With `backwards`, those that lead to them.
std::set<int> closureOf(const Atlas& atlas, std::vector<int> seeds, bool backwards)
{
    std::vector<std::vector<int>> next(atlas.screens.size());
    for (int from = 0; from < std::ssize(atlas.screens); ++from) {
        for (const Transition& transition : atlas.screens[from]->transitions) {
            // GraphWalker may arrive where no guard holds, so only an unguarded edge is a sure way out.
            if (!backwards) {
                next[from].push_back(transition.to);
            } else if (transition.guard.always()) {
                next[transition.to].push_back(from);
            }
        }
    }
    std::set<int> reached;
    while (!seeds.empty()) {
        const int screen = seeds.back();
        seeds.pop_back();
        if (reached.insert(screen).second) {
            seeds.insert(seeds.end(), next[screen].begin(), next[screen].end());
        }
    }
    return reached;
}

/// A walk fails at a dead end and never ends while an edge is out of reach, so the model gets edges that launch and
/// stop the app, and edges that fill a form so as to satisfy each guard.
class WalkerModel {
public:
    explicit WalkerModel(const Atlas& atlas) : m_atlas(atlas)
    {
        m_vertices.append(QJsonObject{{"id", "stopped"}, {"name", "v_Stopped"}});
        std::vector<int> roots;
        for (int index = 0; index < std::ssize(atlas.screens); ++index) {
            if (index == atlas.start || atlas.screens[index]->parent < 0) {
                roots.push_back(index);
                addEdge("stopped", atlas.screens[index]->id, "Launch");
            }
        }
        m_reachable = closureOf(atlas, roots, false);
        // Stopping at every root, and wherever there is no sure way to one, keeps every launch within reach.
        const std::set<int> returning = closureOf(atlas, roots, true);
        for (const int index : m_reachable) {
            addScreen(*atlas.screens[index]);
            if (!returning.contains(index) || std::ranges::count(roots, index) > 0) {
                addEdge(atlas.screens[index]->id, "stopped", "Stop");
            }
        }
    }

    QJsonObject json() const
    {
        QJsonArray actions;
        for (const InputRef input : guardedInputs(m_atlas)) {
            actions.append(scriptVariable(m_atlas, input) + " = '';");
        }
        return {{"name", identifier(m_atlas.package)},
                {"id", "model"},
                {"generator", "random(edge_coverage(100))"},
                {"startElementId", "stopped"},
                {"actions", actions},
                {"vertices", m_vertices},
                {"edges", m_edges}};
    }

private:
    void addScreen(const Screen& screen)
    {
        m_vertices.append(QJsonObject{
            {"id", screen.id},
            {"name", "v_" + identifier(screen.id + ' ' + screen.name)},
            {"properties",
             QJsonObject{{"screen", screen.name}, {"kind", nameOf(screen.kind)}, {"activity", screen.activity}}}});
        for (const Transition& transition : screen.transitions) {
            const Action& action = screen.actions[transition.action].widget;
            QJsonObject properties = actionJson(action.kind, action.locator);
            properties["message"] = transition.message;
            properties["when"] = transition.guard.text;
            QJsonObject edge{{"properties", properties}};
            if (const QString condition = scriptCondition(m_atlas, transition.guard); !condition.isEmpty()) {
                edge["guard"] = condition;
                addFilling(transition.guard.anyOf.front());
            }
            addEdge(screen.id, m_atlas.screens[transition.to]->id, nameOf(action.kind) + ' ' + action.locator.label,
                    edge);
        }
    }

    void addFilling(const std::vector<Condition>& term)
    {
        std::map<int, QStringList> assignments;
        for (const auto& [input, classes] : term) {
            assignments[input.screen] << scriptVariable(m_atlas, input) + " = " +
                                             scriptClass(m_atlas, input, classes.front()) + ';';
        }
        for (const auto& [screen, actions] : assignments) {
            if (m_reachable.contains(screen) && m_fillings.insert(actions.join(' ')).second) {
                const QString& id = m_atlas.screens[screen]->id;
                addEdge(id, id, "Fill", {{"actions", QJsonArray::fromStringList(actions)}});
            }
        }
    }

    void addEdge(const QString& from, const QString& to, const QString& name, QJsonObject edge = {})
    {
        const QString number = QString::number(m_edges.size() + 1);
        edge["id"] = 'e' + number;
        edge["name"] = "e_" + identifier(number + ' ' + name);
        edge["sourceVertexId"] = from;
        edge["targetVertexId"] = to;
        m_edges.append(edge);
    }

    const Atlas& m_atlas;
    std::set<int> m_reachable;
    std::set<QString> m_fillings;
    QJsonArray m_vertices;
    QJsonArray m_edges;
};

} // namespace

QByteArray graphWalkerOf(const Atlas& atlas)
{
    return QJsonDocument(QJsonObject{{"name", atlas.package}, {"models", QJsonArray{WalkerModel(atlas).json()}}})
        .toJson();
}

} // namespace atlas
