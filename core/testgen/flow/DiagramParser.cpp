#include "base/Files.h"
#include "base/Text.h"
#include "testgen/flow/Diagram.h"

#include <QRegularExpression>

namespace atlas {
namespace {

using NodeKind = FlowNode::Kind;

constexpr int longestDiagram = 500'000;
constexpr std::size_t mostDiagramNodes = 2000;
constexpr std::size_t mostDiagramEdges = 4000;
constexpr int mostDiagramVariables = 500;

QRegularExpression statementForm(const QString& pattern)
{
    return QRegularExpression('^' + pattern + '$', QRegularExpression::CaseInsensitiveOption |
                                                       QRegularExpression::DotMatchesEverythingOption);
}

class DiagramParser {
public:
    DiagramParser(const QString& text, QString source) : m_lines(text.split('\n')), m_source(std::move(source)) {}

    FlowGraph parse()
    {
        for (; m_next < m_lines.size(); ++m_next) {
            read(m_lines[m_next].trimmed());
            if (m_graph.nodes.size() > mostDiagramNodes || m_graph.edges.size() > mostDiagramEdges) {
                throw fault(tr("A diagram may have at most %1 nodes and %2 edges.")
                                .arg(mostDiagramNodes)
                                .arg(mostDiagramEdges));
            }
        }
        if (!m_blocks.empty()) {
            m_next = m_blocks.back().line;
            throw fault(tr("This %1 is never closed.").arg(m_blocks.back().word));
        }
        if (m_graph.variables.isEmpty()) {
            throw badInput(tr("%1 names no variable.").arg(m_source),
                           tr("Mark actions with <<d(x)>>, <<u(x)>> and <<cu(x)>>."));
        }
        if (!m_loose.empty()) {
            append({NodeKind::End, "End"});
        }
        addPredicateUses();
        return std::move(m_graph);
    }

private:
    struct Block {
        QString word;
        qsizetype line = 0;
        int head = 0;
        std::vector<FlowEdge> finished; ///< The loose ends of its earlier branches.
        bool hasElse = false;
    };

    Failure fault(const QString& cause, const QString& remedy = {}) const
    {
        return badLine(m_source, m_next + 1, cause, remedy);
    }

    /// The lines from this one up to one that has the ending.
    QString takeUpTo(const QRegularExpression& ending)
    {
        for (qsizetype last = m_next; last < m_lines.size(); ++last) {
            if (ending.match(m_lines[last].trimmed()).hasMatch()) {
                const qsizetype first = std::exchange(m_next, last);
                return m_lines.mid(first, last - first + 1).join('\n').trimmed();
            }
        }
        throw fault(tr("What begins here is never closed."));
    }

    void read(const QString& line)
    {
        static const auto ignored = statementForm(
            R"((|'.*|@startuml.*|@enduml|\|.*\|.*|\}|(partition|group|package)\b.*|end ?group|(skinparam|scale|hide|header|footer|caption|!theme|!pragma)\b[^{]*|(floating )?note [^:]*:.*))");
        static const auto aside = statementForm(R"((/'.*|(floating )?note\b.*|legend\b.*|skinparam.*|<style>))");
        static const auto asideEnd = statementForm(R"((.*'/|end ?note|end ?legend|\}|</style>))");
        static const auto action = statementForm(R"((#\w+)?:.*)");
        static const auto actionEnd = statementForm(R"(.*;\s*(<<.*>>|«.*»)?)");
        static const auto arrow = statementForm(R"(-(?:\[.*?\]-)?>\s*(.*?);?)");
        if (ignored.match(line).hasMatch()) {
            return;
        }
        if (aside.match(line).hasMatch()) {
            takeUpTo(asideEnd);
        } else if (action.match(line).hasMatch()) {
            append(actionOf(takeUpTo(actionEnd).section(':', 1)));
        } else if (const auto labelled = arrow.match(line); labelled.hasMatch()) {
            for (FlowEdge& edge : m_loose) {
                edge.label = edge.label.isEmpty() ? labelled.captured(1) : edge.label;
            }
        } else if (line.startsWith("title ")) {
            m_graph.title = line.section(' ', 1);
        } else {
            readControl(line);
        }
    }

    /// The words outside the line's brackets, run together, and what each pair of brackets holds.
    std::pair<QString, QStringList> takeApart(const QString& line) const
    {
        QString words;
        QStringList parts;
        int depth = 0;
        for (const QChar character : line) {
            depth -= character == ')' ? 1 : 0;
            if (depth > 0) {
                parts.back() += character;
            } else if (character == '(') {
                parts.emplace_back();
            } else if (character.isLetter()) {
                words += character.toLower();
            }
            depth += character == '(' ? 1 : 0;
            if (depth < 0) {
                break;
            }
        }
        if (depth != 0) {
            throw fault(tr("Its brackets do not pair up."));
        }
        return {words, parts};
    }

    void readControl(const QString& line)
    {
        const auto [words, parts] = takeApart(line);
        if (words == u"start") {
            m_loose = {{.from = 0}};
        } else if (words == u"stop" || words == u"end" || words == u"kill" || words == u"detach") {
            append({NodeKind::End, "End"});
            m_loose.clear();
        } else if (words.startsWith("if") && !parts.isEmpty()) {
            open("if", decide(parts));
        } else if (words.startsWith("elseif") && !parts.isEmpty()) {
            const bool labelled = line.startsWith('(');
            Block& block = nextBranch("if", labelled ? parts.front() : QString());
            block.head = decide(parts.mid(labelled ? 1 : 0));
        } else if (words == u"else") {
            nextBranch("if", parts.value(0)).hasElse = true;
        } else if (words == u"endif") {
            if (!innermost("if").hasElse) {
                nextBranch("if", {});
            }
            close("if", NodeKind::Merge);
        } else if (words == u"switch" && !parts.isEmpty()) {
            open("switch", append(nodeOf(NodeKind::Decision, parts.front())));
            m_loose.clear();
        } else if (words == u"case" && !parts.isEmpty()) {
            const Block& block = nextBranch("switch", parts.front());
            m_loose.front().condition = m_graph.nodes[block.head].name + " == " + parts.front();
        } else if (words == u"endswitch") {
            close("switch", NodeKind::Merge);
        } else if (!readLoop(words, parts) && !readFork(words)) {
            throw fault(tr("This is not understood."),
                        tr("Use start, :action;, if, switch, while, repeat, fork and stop."));
        }
    }

    bool readLoop(const QString& words, const QStringList& parts)
    {
        if (words.startsWith("while") && !parts.isEmpty()) {
            open("while", decide(parts));
        } else if (words == u"repeat") {
            open("repeat", append({NodeKind::Merge, "Merge"}));
        } else if (words == u"endwhile" || (words.startsWith("repeatwhile") && !parts.isEmpty())) {
            const bool testsLast = words != u"endwhile";
            const int head = innermost(testsLast ? "repeat" : "while").head;
            const int decision = testsLast ? decide(parts) : head;
            connectTo(head);
            m_loose = {{.from = decision, .label = parts.value(testsLast ? 2 : 0)}};
            m_blocks.pop_back();
        } else {
            return false;
        }
        return true;
    }

    bool readFork(QString words)
    {
        words.replace("split", "fork");
        if (words == u"fork") {
            open("fork", append({NodeKind::Fork, "Fork"}));
        } else if (words == u"forkagain") {
            nextBranch("fork", {});
        } else if (words.startsWith("endfork") || words == u"forkend" || words == u"endmerge") {
            close("fork", NodeKind::Join);
        } else {
            return false;
        }
        return true;
    }

    void open(const QString& word, int head) { m_blocks.push_back({word, m_next, head}); }

    Block& innermost(const QString& word)
    {
        if (m_blocks.empty() || m_blocks.back().word != word) {
            throw fault(tr("No %1 is open here.").arg(word));
        }
        return m_blocks.back();
    }

    Block& nextBranch(const QString& word, const QString& label)
    {
        Block& block = innermost(word);
        block.finished.insert(block.finished.end(), m_loose.begin(), m_loose.end());
        m_loose = {{.from = block.head, .label = label}};
        return block;
    }

    void close(const QString& word, NodeKind kind)
    {
        const std::vector<FlowEdge> finished = innermost(word).finished;
        m_loose.insert(m_loose.begin(), finished.begin(), finished.end());
        m_blocks.pop_back();
        if (m_loose.size() > 1 || kind == NodeKind::Join) {
            append({kind, kind == NodeKind::Join ? "Join" : "Merge"});
        }
    }

    /// Adds a decision, and goes on along the edge on which its condition holds.
    int decide(const QStringList& parts)
    {
        const int node = append(nodeOf(NodeKind::Decision, parts.front()));
        const QString label = parts.value(1);
        const QString condition = QString(m_graph.nodes[node].name).remove('?');
        const bool negated =
            label.compare("no", Qt::CaseInsensitive) == 0 || label.compare("false", Qt::CaseInsensitive) == 0;
        m_loose = {{.from = node, .label = label, .condition = (negated ? "not (" : "(") + condition + ')'}};
        return node;
    }

    void connectTo(int node)
    {
        for (FlowEdge& edge : std::exchange(m_loose, {{.from = node}})) {
            edge.to = node;
            m_graph.edges.push_back(edge);
        }
    }

    int append(FlowNode node)
    {
        const int index = m_graph.add(std::move(node));
        connectTo(index);
        return index;
    }

    FlowNode actionOf(QString text)
    {
        static const QRegularExpression assignment(R"(^\w+\s*=[^=])", QRegularExpression::UseUnicodePropertiesOption);
        FlowNode node = nodeOf(NodeKind::Action, text.remove(text.lastIndexOf(';'), 1));
        QStringList words;
        for (const QString& line : node.name.split('\n')) {
            (assignment.match(line.trimmed()).hasMatch() ? node.assignments : words) << line.trimmed();
        }
        node.name = words.join(' ').simplified();
        node.name = node.name.isEmpty() ? node.assignments.join(", ") : node.name;
        return node;
    }

    int variableNamed(const QString& name)
    {
        if (!m_graph.variables.contains(name)) {
            m_graph.variables << name;
        }
        if (m_graph.variables.size() > mostDiagramVariables) {
            throw fault(tr("A diagram may have at most %1 variables.").arg(mostDiagramVariables));
        }
        return static_cast<int>(m_graph.variables.indexOf(name));
    }

    FlowNode nodeOf(NodeKind kind, QString text)
    {
        static const QRegularExpression stereotype("<<(.*?)>>|«(.*?)»");
        static const QRegularExpression mark(R"(([\w-]+)\s*\(([^()]*)\))");
        FlowNode node{kind};
        for (auto found = stereotype.globalMatch(text); found.hasNext();) {
            for (auto marks = mark.globalMatch(found.next().captured()); marks.hasNext();) {
                const QRegularExpressionMatch each = marks.next();
                const auto access =
                    fromName<Access>(each.captured(1).toLower().replace("def", "d").replace("use", "u").remove('-'));
                if (!access) {
                    throw fault(tr("“%1” is not a stereotype.").arg(each.captured(1)),
                                tr("Use one of: %1.").arg(allNames<Access>().join(", ")));
                }
                for (const QString& name : each.captured(2).split(',', Qt::SkipEmptyParts)) {
                    node.accesses.emplace(variableNamed(name.trimmed()), *access);
                }
            }
        }
        text.remove(stereotype).replace("\\n", "\n");
        node.name = kind == NodeKind::Action ? text : text.simplified();
        return node;
    }

    void addPredicateUses()
    {
        for (int variable = 0; variable < m_graph.variables.size(); ++variable) {
            const QRegularExpression word("\\b" + QRegularExpression::escape(m_graph.variables[variable]) + "\\b",
                                          QRegularExpression::UseUnicodePropertiesOption);
            for (const FlowEdge& edge : m_graph.edges) {
                FlowNode& node = m_graph.nodes[edge.from];
                if (node.kind == NodeKind::Decision && (node.name.contains(word) || edge.label.contains(word))) {
                    node.accesses.emplace(variable, Access::Predicate);
                }
            }
        }
    }

    QStringList m_lines;
    QString m_source;
    qsizetype m_next = 0;
    FlowGraph m_graph;
    std::vector<FlowEdge> m_loose{{.from = 0}}; ///< Edges that wait for the next node.
    std::vector<Block> m_blocks;
};

} // namespace

FlowGraph parseDiagram(const QString& text, const QString& source)
{
    if (text.size() > longestDiagram) {
        throw badInput(
            tr("%1 is longer than the limit of %2 characters.").arg(source, QString::number(longestDiagram)));
    }
    return DiagramParser(text, source).parse();
}

} // namespace atlas
