#include "Inputs.h"

#include "Programs.h"
#include "apk/Tools.h"
#include "base/Files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace atlas::benchmark {
namespace {

const QStringList nouns =
    QString("album animal autumn badge balcony basket beach bicycle bird blanket bottle bread bridge budget cabin "
            "calendar candle canvas carpet castle cheese cinema cloud coach coffee concert cottage course desert "
            "diary doctor engine fabric family farm festival flight forest fruit furniture garden guitar harbour "
            "holiday hotel island jacket journey kitchen ladder lake lesson library market meadow medal mountain "
            "museum ocean orchard painting parcel pencil piano planet pocket recipe river salad school season "
            "shelf soup spring station studio summer teacher temple theatre ticket tower train valley village "
            "weather window winter")
        .split(' ');

/// Distinct pairs of nouns. They hold no figure, because figures do not tell screens apart.
QStringList randomPhrases(Random& random, int count)
{
    std::set<QString> seen;
    QStringList phrases;
    while (phrases.size() < count) {
        QString phrase = random.pick(nouns);
        phrase += ' ' + random.pick(nouns);
        phrase[0] = phrase[0].toUpper();
        if (seen.insert(phrase).second) {
            phrases << phrase;
        }
    }
    return phrases;
}

QString screenId(int screen)
{
    return 'p' + QString::number(screen);
}

QByteArray describedApp(const QJsonArray& screens)
{
    return QJsonDocument(QJsonObject{{"format", "droidatlas-app"},
                                     {"package", "com.example.bench"},
                                     {"name", "Bench"},
                                     {"instrumented", true},
                                     {"start", screenId(0)},
                                     {"screens", screens}})
        .toJson();
}

QJsonArray menuWidgets(const std::vector<int>& children, const QStringList& titles)
{
    QJsonArray widgets;
    for (const int child : children) {
        widgets << QJsonObject{{"type", "tile"}, {"label", titles[child]}, {"do", screenId(child)}};
    }
    return widgets;
}

QJsonArray formWidgets(Random& random, const std::vector<int>& children, const QStringList& titles)
{
    QJsonArray branches{QJsonObject{{"if", "not email(mail)"}, {"error", "Enter a valid address"}, {"on", "mail"}},
                        QJsonObject{{"if", QString("not qty >= %1").arg(random.between(1, 2))},
                                    {"error", "Enter a larger quantity"},
                                    {"on", "qty"}}};
    if (random.chance(0.2)) {
        branches << QJsonObject{{"if", "gift and kind == 'None'"}, {"crash", "java.lang.IllegalStateException: No"}};
    }
    QJsonArray options{"None"};
    for (const int child : children) {
        options << titles[child];
        const QString condition = QString("kind == '%1'").arg(titles[child]) + (random.chance(0.5) ? " and gift" : "");
        branches << QJsonObject{{"if", condition}, {"go", screenId(child)}};
    }
    return {QJsonObject{{"type", "field"}, {"id", "mail"}, {"label", "Email"}, {"input", "email"}},
            QJsonObject{{"type", "field"}, {"id", "qty"}, {"label", "Quantity"}, {"input", "number"}},
            QJsonObject{{"type", "radio"}, {"id", "kind"}, {"label", "Kind"}, {"options", options}},
            QJsonObject{{"type", "checkbox"}, {"id", "gift"}, {"label", "Gift wrap"}},
            QJsonObject{{"type", "button"}, {"label", "Continue"}, {"do", branches}}};
}

QString dumpNode(const QString& type, const QString& text, const QString& id, int top, int bottom)
{
    const auto flag = [](bool on) { return on ? "true" : "false"; };
    return QString(R"(<node class="android.widget.%1" text="%2" resource-id="%3" package="com.example.bench" )"
                   R"(enabled="true" clickable="%4" focusable="%4" checkable="%5" bounds="[0,%6][1080,%7]")")
        .arg(type, text, id, flag(type != u"TextView" && !type.endsWith("Layout")), flag(type == u"Switch"),
             QString::number(top), QString::number(bottom));
}

QByteArray smaliClass(Random& random, int number, int methods)
{
    QString text = QString(".class public Lcom/example/bench/C%1;\n.super Ljava/lang/Object;\n").arg(number);
    for (int method = 0; method < methods; ++method) {
        text += QString(".method public static m%1(I)I\n.locals 1\nif-lez p0, :end\nconst-string v0, \"%2\"\n"
                        "invoke-static {p0}, Lcom/example/bench/C%3;->m0(I)I\n:end\nreturn p0\n.end method\n")
                    .arg(QString::number(method), random.pick(nouns), QString::number(random.below(number + 1)));
    }
    return text.toUtf8();
}

} // namespace

QByteArray randomApp(Random& random, int screens)
{
    const QStringList titles = randomPhrases(random, screens);
    std::vector<int> parents(screens, -1);
    std::vector<std::vector<int>> children(screens);
    for (int screen = 1; screen < screens; ++screen) {
        parents[screen] = random.between((screen - 1) / 3, (screen - 1) / 2);
        children[parents[screen]].push_back(screen);
    }
    const auto isForm = [&](int screen) { return screen >= 0 && screen % 2 == 1 && !children[screen].empty(); };
    QJsonArray described;
    for (int screen = 0; screen < screens; ++screen) {
        QJsonArray widgets =
            isForm(screen) ? formWidgets(random, children[screen], titles) : menuWidgets(children[screen], titles);
        const QString caption =
            isForm(parents[screen]) ? QString("For {%1.mail}").arg(screenId(parents[screen])) : random.pick(nouns);
        widgets.prepend(QJsonObject{{"type", "text"}, {"label", caption}});
        described << QJsonObject{{"id", screenId(screen)}, {"title", titles[screen]}, {"widgets", widgets}};
    }
    return describedApp(described);
}

QByteArray randomForm(Random& random, int inputs)
{
    constexpr int branchCount = 6;
    const QStringList names = randomPhrases(random, inputs + branchCount + 1);
    const QStringList options{"Low", "Medium", "High"};
    QJsonArray widgets;
    for (int input = 0; input < inputs; ++input) {
        widgets << QJsonObject{{"type", "radio"},
                               {"style", "inline"},
                               {"id", 'i' + QString::number(input)},
                               {"label", names[input]},
                               {"options", QJsonArray::fromStringList(options)}};
    }
    const auto test = [&] {
        const int input = random.below(inputs);
        return QString("i%1 == '%2'").arg(QString::number(input), random.pick(options));
    };
    QJsonArray screens;
    QJsonArray branches;
    for (int branch = 1; branch <= branchCount; ++branch) {
        branches << QJsonObject{{"if", QStringList{test(), test()}.join(" and ")}, {"go", screenId(branch)}};
        screens << QJsonObject{{"id", screenId(branch)}, {"title", names[inputs + branch]}, {"widgets", QJsonArray()}};
    }
    widgets << QJsonObject{{"type", "button"}, {"label", "Continue"}, {"do", branches}};
    return describedApp(screens << QJsonObject{{"id", screenId(0)}, {"title", names[inputs]}, {"widgets", widgets}});
}

QByteArray randomDump(Random& random, int controls)
{
    constexpr int pitch = 160;
    const QStringList captions = randomPhrases(random, controls + 1);
    QString xml = "<hierarchy>" + dumpNode("FrameLayout", {}, {}, 0, pitch * (controls + 1)) + '>' +
                  dumpNode("TextView", captions.last(), "com.example.bench:id/title", 0, pitch) + "/>";
    for (int control = 0; control < controls; ++control) {
        const int top = pitch * (control + 1);
        const QString id = "com.example.bench:id/" + captions[control].toLower().replace(' ', '_');
        const QString type = random.pick(std::array{"EditText", "Switch", "Button"});
        xml += dumpNode("LinearLayout", {}, {}, top, top + pitch) + '>' +
               dumpNode("TextView", captions[control], {}, top, top + 50) + "/>" +
               dumpNode(type, type == u"Button" ? random.pick(nouns) : QString(), id, top + 50, top + pitch) +
               "/></node>";
    }
    return (xml + "</node></hierarchy>").toUtf8();
}

QByteArray randomModel(Random& random, int parameters)
{
    QString text;
    QString constraints;
    for (int parameter = 0; parameter < parameters; ++parameter) {
        QStringList values = QString("a b c d e").split(' ').first(random.between(2, 5));
        if (parameter % 5 == 4) {
            values << "~wrong";
            constraints +=
                QString("IF [P%1] = \"a\" THEN [P%2] <> \"b\";\n").arg(parameter).arg(random.below(parameter));
        }
        text += QString("P%1: %2\n").arg(QString::number(parameter), values.join(", "));
    }
    return (text + constraints).toUtf8();
}

QByteArray randomDictionary(Random& random, int domains)
{
    QString text = "domain,keywords,class,valid,value\n";
    for (const QString& phrase : randomPhrases(random, domains)) {
        for (int row = 0; row < 10; ++row) {
            text += QString("%1,%2,class %3,%4,%5\n")
                        .arg(phrase, row == 0 ? phrase : QString(), QString::number(row / 2), row < 6 ? "yes" : "no",
                             random.pick(nouns) + QString::number(row));
        }
    }
    return text.toUtf8();
}

void buildRandomApk(Random& random, int methods, int strings, const QString& path)
{
    const Scratch scratch;
    for (const char* folder : {"res/values", "smali", "code"}) {
        QDir().mkpath(scratch.file(folder));
    }
    QString resources;
    for (int number = 0; const QString& phrase : randomPhrases(random, strings)) {
        resources += QString("<string name=\"hint_%1\">%2</string>\n").arg(QString::number(number++), phrase);
    }
    writeFile(scratch.file("res/values/strings.xml"), ("<resources>" + resources + "</resources>").toUtf8());
    writeFile(scratch.file("AndroidManifest.xml"),
              R"(<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="com.example.bench">
                 <uses-sdk android:minSdkVersion="26"/><application/></manifest>)");
    constexpr int methodsOfClass = 50;
    for (int number = 0; number < methods / methodsOfClass; ++number) {
        writeFile(scratch.file(QString("smali/C%1.smali").arg(number)), smaliClass(random, number, methodsOfClass));
    }
    const QString compiled = scratch.file("res.zip");
    timeProgram("aapt2", {"compile", "--dir", scratch.file("res"), "-o", compiled});
    timeProgram("aapt2", {"link", "-I", "/usr/share/android-framework-res/framework-res.apk", "--manifest",
                          scratch.file("AndroidManifest.xml"), "-o", scratch.file("app.apk"), compiled});
    timeProgram("smali", {"assemble", "--output", scratch.file("code/classes.dex"), scratch.file("smali")});
    timeProgram("aapt", {"add", "-k", scratch.file("app.apk"), scratch.file("code/classes.dex")});
    writeFile(path, readFile(scratch.file("app.apk")));
}

} // namespace atlas::benchmark
