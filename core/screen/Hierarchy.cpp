#include "screen/Hierarchy.h"

#include "base/Failure.h"
#include "base/Text.h"

#include <pugixml.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <string_view>

namespace atlas {
namespace {

template <typename Value>
struct Attribute {
    std::string_view name;
    Value Node::* member;
};

constexpr std::array<Attribute<QString>, 7> textAttributes{{
    {"class", &Node::className},
    {"resource-id", &Node::resourceId},
    {"package", &Node::package},
    {"text", &Node::text},
    {"content-desc", &Node::description},
    {"hint", &Node::hint},
    {"error", &Node::error},
}};

constexpr std::array<Attribute<bool>, 11> flagAttributes{{
    {"checkable", &Node::checkable},
    {"checked", &Node::checked},
    {"clickable", &Node::clickable},
    {"long-clickable", &Node::longClickable},
    {"enabled", &Node::enabled},
    {"focusable", &Node::focusable},
    {"focused", &Node::focused},
    {"scrollable", &Node::scrollable},
    {"password", &Node::password},
    {"selected", &Node::selected},
    {"showing-hint", &Node::showingHint},
}};

constexpr std::array<Attribute<int>, 2> numberAttributes{{
    {"input-type", &Node::inputType},
    {"max-text-length", &Node::maxLength},
}};

/// Marks a stored attribute whose value XML cannot hold, written as four hexadecimal digits for each UTF-16 unit.
constexpr std::string_view hexSuffix = "-hex";

/// Android itself cuts a text view's text here before it reports it.
constexpr qsizetype longestText = 100'000;

template <typename Value, std::size_t Count>
Value* memberNamed(Node& node, const std::array<Attribute<Value>, Count>& attributes, std::string_view name)
{
    const auto found = std::ranges::find(attributes, name, &Attribute<Value>::name);
    return found == attributes.end() ? nullptr : &(node.*found->member);
}

QString unitsFromHex(std::string_view digits)
{
    QString text;
    for (; digits.size() >= 4; digits.remove_prefix(4)) {
        unsigned short unit = 0;
        std::from_chars(digits.data(), digits.data() + 4, unit, 16);
        text += QChar(unit);
    }
    return text;
}

bool fitsXml(const QString& text)
{
    return text.isValidUtf16() && std::ranges::none_of(text, [](QChar unit) {
               return unit < u' ' || unit == QChar::ByteOrderMark || unit >= QChar(0xfffe);
           });
}

bool parseBounds(std::string_view text, QRect& bounds)
{
    std::array<int, 4> edges{};
    constexpr std::array<std::string_view, 4> before{"[", ",", "][", ","};
    for (std::size_t index = 0; index < edges.size(); ++index) {
        if (!text.starts_with(before[index])) {
            return false;
        }
        text.remove_prefix(before[index].size());
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), edges[index]);
        if (error != std::errc()) {
            return false;
        }
        text.remove_prefix(end - text.data());
        // Android gives some hidden views the extremes of int, whose differences would overflow.
        constexpr int farthest = 1 << 24;
        edges[index] = std::clamp(edges[index], -farthest, farthest);
    }
    bounds = QRect(edges[0], edges[1], edges[2] - edges[0], edges[3] - edges[1]);
    return text == "]";
}

class HierarchyReader {
public:
    explicit HierarchyReader(QString source) : m_source(std::move(source)) {}

    Tree read(const QByteArray& xml)
    {
        if (xml.size() > maxHierarchyBytes) {
            throw badInput(tr("%1 is larger than the %2 MB that a hierarchy dump may be.")
                               .arg(m_source, QString::number(maxHierarchyBytes >> 20)));
        }
        m_text = decodeText(xml, m_source).toUtf8();
        // The parser's own tree would take many times the file's size. Hidden widgets and end tags get a wide margin.
        if (m_text.count('<') > 20 * qsizetype{maxHierarchyNodes}) {
            throw faultAt(0, tooManyWidgets());
        }
        pugi::xml_document document;
        const pugi::xml_node top = loadInto(document);
        if (std::string_view(top.name()) == "hierarchy") {
            addWindow(top);
        } else {
            addActiveWindows(top);
        }
        if (m_tree.nodes.empty() && !top.attribute("empty").as_bool()) {
            throw badInput(tr("%1 holds a hierarchy with no widgets.").arg(m_source), dumpAgain());
        }
        return std::move(m_tree);
    }

private:
    static QString dumpAgain() { return tr("Dump the screen again with 'uiautomator dump'."); }

    static QString tooManyWidgets() { return tr("there are more than %1 widgets.").arg(maxHierarchyNodes); }

    Failure faultAt(std::ptrdiff_t offset, const QString& cause) const
    {
        const QByteArray before = m_text.left(m_start + offset);
        const QString line = QString::number(before.count('\n') + 1);
        const QString column = QString::number(QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1)).size() + 1);
        return badInput(tr("%1, line %2, column %3: %4").arg(m_source, line, column, cause), dumpAgain());
    }

    /// Skips what the shell printed before and after the document.
    pugi::xml_node loadInto(pugi::xml_document& document)
    {
        m_start = m_text.indexOf("<hierarchy");
        const qsizetype displays = m_text.left(m_start < 0 ? m_text.size() : m_start).indexOf("<displays");
        if (m_start < 0 && displays < 0) {
            throw badInput(tr("%1 is not a hierarchy dump: it has no <hierarchy> element.").arg(m_source), dumpAgain());
        }
        m_start = displays < 0 ? m_start : displays;
        const QByteArrayView closing = displays < 0 ? "</hierarchy>" : "</displays>";
        const qsizetype closedAt = m_text.lastIndexOf(closing);
        const qsizetype end = closedAt < m_start ? m_text.size() : closedAt + closing.size();
        const auto result =
            document.load_buffer(m_text.constData() + m_start, end - m_start, pugi::parse_default, pugi::encoding_utf8);
        if (!result && closedAt < m_start) {
            throw faultAt(end - m_start, tr("the dump is truncated."));
        }
        if (!result) {
            throw faultAt(result.offset, tr("the XML is damaged (%1).").arg(result.description()));
        }
        const pugi::xml_node top = document.document_element();
        if (const pugi::xml_node second = top.next_sibling(top.name())) {
            throw faultAt(second.offset_debug(), tr("a second dump begins here; keep one in each file."));
        }
        return top;
    }

    /// A plain dump holds the active window alone, and one screen must read alike in both forms.
    void addActiveWindows(pugi::xml_node displays)
    {
        const auto isActive = [](pugi::xml_node window) { return window.attribute("active").as_bool(); };
        const bool anyActive = std::ranges::any_of(displays.children("display"), [&](pugi::xml_node display) {
            return !display.find_child(isActive).empty();
        });
        for (const pugi::xml_node display : displays.children("display")) {
            for (const pugi::xml_node window : display.children("window")) {
                if (!anyActive || isActive(window)) {
                    addWindow(window.child("hierarchy"));
                }
            }
        }
    }

    void addWindow(pugi::xml_node hierarchy)
    {
        m_tree.rotation = hierarchy.attribute("rotation").as_int();
        addChildren(hierarchy, -1, 1);
    }

    void addChildren(pugi::xml_node element, int parent, int depth)
    {
        for (const pugi::xml_node child : element.children()) {
            if (child.type() != pugi::node_element) {
                continue;
            }
            if (depth > maxHierarchyDepth) {
                throw faultAt(child.offset_debug(), tr("widgets nest more than %1 deep.").arg(maxHierarchyDepth));
            }
            if (std::ssize(m_tree.nodes) == maxHierarchyNodes) {
                throw faultAt(child.offset_debug(), tooManyWidgets());
            }
            bool shown = true;
            Node node = readNode(child, shown);
            // The stock tool leaves hidden children out; the others may list them.
            if (shown || parent < 0) {
                addChildren(child, m_tree.append(std::move(node), parent), depth + 1);
            }
        }
    }

    Node readNode(pugi::xml_node element, bool& shown) const
    {
        Node node;
        for (const pugi::xml_attribute attribute : element.attributes()) {
            std::string_view name = attribute.name();
            const std::string_view value = attribute.value();
            if (value.empty()) {
                continue;
            }
            const bool hex = name.ends_with(hexSuffix);
            name.remove_suffix(hex ? hexSuffix.size() : 0);
            if (bool* flag = memberNamed(node, flagAttributes, name)) {
                *flag = value == "true";
            } else if (QString* text = memberNamed(node, textAttributes, name)) {
                *text = hex ? unitsFromHex(value) : QString::fromUtf8(value.data(), std::ssize(value));
                *text = text->left(longestText);
            } else if (int* number = memberNamed(node, numberAttributes, name)) {
                *number = attribute.as_int();
            } else if (name == "visible-to-user" || name == "displayed") {
                shown = value != "false";
            } else if (name == "bounds" && !parseBounds(value, node.bounds)) {
                throw faultAt(element.offset_debug(), tr("the bounds are not of the form [left,top][right,bottom]."));
            }
        }
        // Appium names each element after its class.
        if (node.className.isEmpty() && std::string_view(element.name()) != "node") {
            node.className = QString::fromUtf8(element.name());
        }
        return node;
    }

    QString m_source;
    QByteArray m_text;
    qsizetype m_start = 0;
    Tree m_tree;
};

void writeAttribute(QString& xml, std::string_view name, const QString& value)
{
    xml += u' ';
    xml += QLatin1String(name.data(), std::ssize(name));
    if (fitsXml(value)) {
        xml += "=\"" + value.toHtmlEscaped() + u'"';
        return;
    }
    xml += QLatin1String(hexSuffix.data(), std::ssize(hexSuffix)) + "=\"";
    for (const QChar unit : value) {
        xml += QString::number(unit.unicode(), 16).rightJustified(4, u'0');
    }
    xml += u'"';
}

void writeNode(QString& xml, const Tree& tree, const Node& node)
{
    const Node blank;
    const auto writeChanged = [&](const auto& attributes, auto toText) {
        for (const auto& [name, member] : attributes) {
            if (node.*member != blank.*member) {
                writeAttribute(xml, name, toText(node.*member));
            }
        }
    };
    xml += u"<node";
    writeChanged(textAttributes, [](const QString& text) { return text; });
    writeChanged(flagAttributes, [](bool flag) { return flag ? QStringLiteral("true") : QStringLiteral("false"); });
    writeChanged(numberAttributes, [](int number) { return QString::number(number); });
    writeAttribute(xml, "bounds", boundsText(node.bounds));
    xml += u'>';
    for (const int child : node.children) {
        writeNode(xml, tree, tree.nodes[child]);
    }
    xml += u"</node>";
}

} // namespace

Tree parseHierarchy(const QByteArray& xml, const QString& source)
{
    return HierarchyReader(source).read(xml);
}

QByteArray writeHierarchy(const Tree& tree)
{
    // A stored tree may be empty on purpose, where an empty dump is a failed one.
    QString xml = QStringLiteral("<hierarchy rotation=\"%1\"%2>")
                      .arg(QString::number(tree.rotation), tree.nodes.empty() ? " empty=\"true\"" : "");
    for (const Node& node : tree.nodes) {
        if (node.parent < 0) {
            writeNode(xml, tree, node);
        }
    }
    return (xml + "</hierarchy>").toUtf8();
}

QString boundsText(const QRect& bounds)
{
    return QString::asprintf("[%d,%d][%d,%d]", bounds.x(), bounds.y(), bounds.x() + bounds.width(),
                             bounds.y() + bounds.height());
}

} // namespace atlas
