#include "report/TextFormats.h"
#include "report/Wording.h"

namespace atlas {
namespace {

/// Graphviz refuses a quoted string of 16 kB, so a long one is written in pieces that it joins.
QString dotString(const QString& text)
{
    QString quoted = "\"";
    qsizetype pieceStart = 0;
    for (const QChar character : printable(text)) {
        if (quoted.size() - pieceStart > 2000 && !character.isLowSurrogate()) {
            quoted += "\" + \"";
            pieceStart = quoted.size();
        }
        if (character == '\\' || character == '"') {
            quoted += '\\';
        }
        quoted += character == '&' ? "&amp;" : character == '\n' ? "\\n" : QString(character);
    }
    return quoted + '"';
}

/// Breaks lines at spaces.
QString dotLabel(QString text)
{
    qsizetype lineStart = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] == ' ' && at - lineStart >= 32) {
            text[at] = '\n';
            lineStart = at;
        }
    }
    return dotString(text);
}

QString dotStyle(const Screen& screen, bool start)
{
    if (screen.kind == ScreenKind::App) {
        return start ? ", penwidth=2, color=\"#2563eb\"" : "";
    }
    return screen.kind == ScreenKind::Crash ? R"(, color="#d02424", fillcolor="#fde4e4")"
                                            : ", style=\"rounded,dashed\"";
}

} // namespace

/// Nearly all punctuation is markup to PlantUML or its preprocessor, at least when doubled or first on a line.
QString plantUmlText(const QString& text)
{
    QString safe;
    QChar previous = ' ';
    for (const QChar character : oneLine(text)) {
        const bool harmless = previous.isLetterOrNumber() && QStringView(u".,-?@").contains(character);
        if (character.unicode() > 0x7f || character.isLetterOrNumber() || character == ' ' || harmless) {
            safe += character;
        } else {
            safe += "<U+" + QString::number(character.unicode(), 16).toUpper().rightJustified(4, '0') + '>';
        }
        previous = character;
    }
    return safe.isEmpty() ? " " : safe;
}

QByteArray dotOf(const Atlas& atlas)
{
    QString dot = "digraph " + dotString(atlas.package) + R"( {
    graph [rankdir=LR, fontname="Helvetica"];
    node [shape=box, style="rounded,filled", color="#94a3b8", fillcolor="#f8fafc", fontname="Helvetica"];
    edge [color="#94a3b8", fontname="Helvetica", fontsize=10];
)";
    for (int index = 0; const auto& screen : atlas.screens) {
        const QString style = dotStyle(*screen, index++ == atlas.start);
        dot += QString("    %1 [label=%2%3];\n").arg(screen->id, dotLabel(oneLine(screen->name)), style);
    }
    for (const auto& screen : atlas.screens) {
        for (const Transition& transition : screen->transitions) {
            const bool back = screen->actions[transition.action].widget.kind == ActionKind::Back;
            dot += QString("    %1 -> %2 [label=%3%4];\n")
                       .arg(screen->id, atlas.screens[transition.to]->id, dotLabel(describe(*screen, transition)),
                            back ? ", style=dashed" : "");
        }
    }
    return (dot + "}\n").toUtf8();
}

QByteArray plantUmlOf(const Atlas& atlas)
{
    QString uml = "@startuml\ntitle " + plantUmlText(atlas.package) + "\nhide empty description\n";
    for (const auto& screen : atlas.screens) {
        const QString kind = screen->kind == ScreenKind::App ? QString() : " <<" + nameOf(screen->kind) + ">>";
        uml += QString("state \"%1\" as %2%3\n").arg(plantUmlText(screen->name), screen->id, kind);
    }
    if (atlas.start >= 0) {
        uml += "[*] --> " + atlas.screens[atlas.start]->id + '\n';
    }
    for (const auto& screen : atlas.screens) {
        for (const Transition& transition : screen->transitions) {
            // An outcome that stays on its screen is an internal transition, which is listed inside the state.
            const Screen& to = *atlas.screens[transition.to];
            const QString arrow = &to == screen.get() ? QString() : " --> " + to.id;
            uml += screen->id + arrow + " : " + plantUmlText(describe(*screen, transition)) + '\n';
        }
    }
    return (uml + "@enduml\n").toUtf8();
}

} // namespace atlas
