#include "virtual/phone/AppCode.h"

#include "apk/Inventory.h"
#include "apk/Tools.h"
#include "apk/Zip.h"
#include "base/Files.h"
#include "base/Names.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace atlas::virt {
namespace {

QString javaName(const QString& words)
{
    static const QRegularExpression gap("[^A-Za-z0-9]+");
    QString name;
    for (const QString& word : words.split(gap, Qt::SkipEmptyParts)) {
        name += word.first(1).toUpper() + word.sliced(1);
    }
    return name;
}

std::vector<AppMethod> methodsOf(const App& app)
{
    const Truth& truth = app.truth();
    const auto method = [&](int screen, const QString& name) {
        const QString owner = screen < 0 ? "App" : javaName(truth.screens[screen].name) + "Screen";
        return AppMethod{app.manifest().package + (screen < 0 ? "." : ".ui.") + owner, name, "()V", owner + ".java"};
    };
    std::vector<AppMethod> methods;
    methods.reserve(truth.screens.size() + truth.transitions.size());
    for (int screen = 0; screen < std::ssize(truth.screens); ++screen) {
        methods.push_back(method(screen, "onCreate"));
    }
    QHash<QString, int> branches;
    for (const TrueTransition& transition : truth.transitions) {
        const QString handler = "on" + javaName(nameOf(transition.action) + ' ' + transition.label);
        const int branch = branches[QString::number(transition.from) + handler]++;
        methods.push_back(method(transition.from, branch == 0 ? handler : handler + '$' + QString::number(branch)));
        if (transition.destination == Destination::OtherApp) {
            methods.back().keywords << "Intent";
        }
    }
    return methods;
}

} // namespace

AppCode::AppCode(const App& app)
{
    Inventory inventory{.methods = app.manifest().instrumented ? methodsOf(app) : std::vector<AppMethod>(),
                        .package = app.manifest().package,
                        .launcher = app.manifest().launchActivity,
                        .permissions = app.manifest().permissions};
    for (const QString& activity : app.manifest().activities) {
        inventory.activities.push_back({activity});
    }
    m_build = inventory.build();

    const Scratch scratch;
    const QString path = scratch.file("base.apk");
    Zip zip(path, path, Zip::Access::Write);
    zip.put(inventoryEntry, QJsonDocument(toJson(inventory)).toJson(QJsonDocument::Compact));
    zip.save();
    m_apk = readFile(path);
}

QString AppCode::report(int pid, const std::vector<int>& methods)
{
    if (pid != 0 && std::exchange(m_pid, pid) != pid) {
        m_lines = 0;
    }
    QString message = QString("%1 %2").arg(m_build).arg(m_lines++);
    for (const int method : methods) {
        message += ' ' + QString::number(method);
    }
    return message;
}

} // namespace atlas::virt
