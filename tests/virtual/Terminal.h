#pragma once

#include "User.h"
#include "screen/Hierarchy.h"
#include "virtual/Phone.h"

#include <QtEndian>

namespace atlas::test {

/// A virtual phone and the barest client of its shell.
class Terminal {
public:
    explicit Terminal(const QString& app = "pharmacy", const virt::PhoneOptions& options = {})
        : phone(virt::loadApp(app), options)
    {
    }

    std::unique_ptr<Stream> open(const QString& service) { return phone.transport().open(service.toUtf8()); }

    Finished run(const QString& command)
    {
        std::array<QByteArray, 4> parts;
        for (QByteArray bytes = open("shell,v2,raw:" + command)->read({}); !bytes.isEmpty();) {
            const auto length = qFromLittleEndian<quint32>(bytes.constData() + 1);
            parts.at(bytes.at(0)) += bytes.mid(5, length);
            bytes.remove(0, 5 + length);
        }
        return {parts[3].isEmpty() ? -1 : static_cast<quint8>(parts[3][0]), parts[1], parts[2]};
    }

    Finished launch()
    {
        const virt::Manifest& app = phone.app().manifest();
        return run("am start -W -n " + app.package + '/' + app.launchActivity);
    }

    Tree dump()
    {
        return parseHierarchy(run("uiautomator dump >/dev/null && cat /sdcard/window_dump.xml").out.toUtf8(), "dump");
    }

    Node node(const QString& words)
    {
        const Tree tree = dump();
        if (!findNode(tree, words)) {
            throw badInput("No \"" + words + "\" in the dump");
        }
        return *findNode(tree, words);
    }

    Terminal& tap(const QString& words)
    {
        const QPoint at = node(words).bounds.center();
        run(QString("input tap %1 %2").arg(at.x()).arg(at.y()));
        return *this;
    }

    bool keyboardShown() { return run("dumpsys input_method | grep -q mInputShown=true").exitCode == 0; }

    virt::Phone phone;
};

} // namespace atlas::test
