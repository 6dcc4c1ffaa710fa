#include "virtual/phone/Xml.h"

#include "virtual/Frame.h"

#include <QList>

#include <algorithm>

namespace atlas::virt {
namespace {

/// As KXmlSerializer writes them.
class XmlText {
public:
    explicit XmlText(QChar replacement) : m_replacement(replacement) {}

    void attribute(const char* name, const QString& value)
    {
        const QChar quote = value.contains('"') ? u'\'' : u'"';
        text += ' ' + QLatin1String(name) + '=' + quote;
        for (const char32_t code : value.toUcs4()) {
            if (code == U'&' || code == U'<' || code == U'>') {
                text += code == U'&' ? "&amp;" : (code == U'<' ? "&lt;" : "&gt;");
            } else if (code == quote.unicode()) {
                text += "&apos;";
            } else if (code == U'\n' || code == U'\r' || code == U'\t' || code > 0xFFFF) {
                text += "&#" + QString::number(code) + ';';
            } else {
                text += code < U' ' || code == 0x7F ? m_replacement : QChar(code);
            }
        }
        text += quote;
    }

    void optional(const char* name, const QString& value)
    {
        if (!value.isEmpty()) {
            attribute(name, value);
        }
    }

    void flags(std::initializer_list<std::pair<const char*, bool>> all)
    {
        for (const auto& [name, value] : all) {
            text += ' ' + QLatin1String(name) + QLatin1String(value ? "=\"true\"" : "=\"false\"");
        }
    }

    void commonFlags(const Node& node)
    {
        flags({{"checkable", node.checkable},
               {"checked", node.checked},
               {"clickable", node.clickable},
               {"enabled", node.enabled},
               {"focusable", node.focusable},
               {"focused", node.focused}});
    }

    void bounds(const QRect& box)
    {
        text += QString::asprintf(" bounds=\"[%d,%d][%d,%d]\"", box.x(), box.y(), box.x() + box.width(),
                                  box.y() + box.height());
    }

    QString text = "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>";

private:
    QChar m_replacement;
};

bool hasWords(const Tree& tree, const Node& node)
{
    return !node.text.isEmpty() || !node.description.isEmpty() ||
           std::ranges::any_of(node.children, [&](int child) { return hasWords(tree, tree.nodes[child]); });
}

std::vector<int> rootsOf(const Tree& tree)
{
    std::vector<int> roots;
    for (int index = 0; index < std::ssize(tree.nodes); ++index) {
        if (tree.nodes[index].parent < 0) {
            roots.push_back(index);
        }
    }
    return roots;
}

void writeStock(XmlText& xml, const Tree& tree, const std::vector<int>& siblings, bool withHints)
{
    int position = 0;
    for (const int index : siblings) {
        const Node& node = tree.nodes[index];
        xml.text += node.clickable && node.enabled && !hasWords(tree, node) ? "<node NAF=\"true\"" : "<node";
        xml.attribute("index", QString::number(position++));
        xml.attribute("text", node.text);
        xml.attribute("resource-id", node.resourceId);
        xml.attribute("class", node.className);
        xml.attribute("package", node.package);
        xml.attribute("content-desc", node.description);
        xml.commonFlags(node);
        xml.flags({{"scrollable", node.scrollable},
                   {"long-clickable", node.longClickable},
                   {"password", node.password},
                   {"selected", node.selected}});
        xml.bounds(node.bounds);
        if (withHints) {
            xml.attribute("drawing-order", QString::number(position));
            xml.attribute("hint", node.hint);
        }
        xml.text += node.children.empty() ? " />" : ">";
        writeStock(xml, tree, node.children, withHints);
        xml.text += node.children.empty() ? "" : "</node>";
    }
}

void writeSource(XmlText& xml, const Tree& tree, const std::vector<int>& siblings, const SourceOptions& options,
                 int depth)
{
    const QString indent = "\r\n" + QString(2 * depth, ' ');
    int position = 0;
    for (const int index : siblings) {
        const Node& node = tree.nodes[index];
        if (options.covered.contains(node.bounds)) {
            continue;
        }
        const QString tag = node.className.isEmpty() ? "android.view.View" : QString(node.className).replace('$', '.');
        xml.text += indent + '<' + tag;
        xml.attribute("index", QString::number(position++));
        xml.attribute("package", node.package);
        xml.attribute("class", node.className);
        xml.attribute("text", node.text);
        xml.optional("content-desc", node.description);
        xml.optional("resource-id", node.resourceId);
        xml.commonFlags(node);
        xml.flags({{"long-clickable", node.longClickable},
                   {"password", node.password},
                   {"scrollable", node.scrollable},
                   {"selected", node.selected}});
        xml.bounds(node.bounds);
        xml.flags({{"displayed", true}});
        xml.optional("hint", node.hint);
        xml.flags({{"a11y-important", true}});
        xml.optional("input-type", node.inputType == 0 ? QString() : QString::number(node.inputType));
        xml.attribute("drawing-order", QString::number(position));
        xml.flags({{"showing-hint", node.showingHint}});
        if (node.maxLength >= 0) {
            xml.flags({{"multiline", false}});
            xml.attribute("max-text-length", QString::number(node.maxLength));
        }
        xml.flags({{"content-invalid", !node.error.isEmpty()}});
        xml.optional("error", node.error);
        xml.attribute("window-id", "42");
        xml.optional("uiElementIndex", options.numbered ? QString::number(index) : QString());
        xml.text += node.children.empty() ? " />" : ">";
        writeSource(xml, tree, node.children, options, depth + 1);
        xml.text += node.children.empty() ? QString() : indent + "</" + tag + '>';
    }
}

} // namespace

QByteArray stockXml(const Tree& tree, bool withHints)
{
    XmlText xml(u'.');
    xml.text += "<hierarchy rotation=\"0\">";
    writeStock(xml, stockView(tree, withHints), rootsOf(tree), withHints);
    return (xml.text + "</hierarchy>").toUtf8();
}

QString residentXml(const Tree& tree, const SourceOptions& options)
{
    XmlText xml(u'?');
    xml.text += QString("\r\n<hierarchy index=\"0\" class=\"hierarchy\" rotation=\"0\" width=\"%1\" height=\"%2\">")
                    .arg(displayWidth)
                    .arg(navigationBarTop);
    writeSource(xml, tree, rootsOf(tree), options, 1);
    if (!options.toast.isEmpty()) {
        // The server makes this node up, and gives it the Settings package whichever app raised the toast.
        xml.text += "\r\n  <android.widget.Toast";
        xml.attribute("text", options.toast);
        xml.text += R"( class="android.widget.Toast" package="com.android.settings" displayed="true" index="1" />)";
    }
    return xml.text + "\r\n</hierarchy>";
}

} // namespace atlas::virt
