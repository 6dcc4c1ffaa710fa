#pragma once

#include "virtual/phone/Machine.h"

#include <QJsonObject>

namespace atlas::virt {

struct Reply {
    int status = 200;
    QJsonObject body;
};

/// appium-uiautomator2-server, as far as exploring an app needs it.
class Resident {
public:
    explicit Resident(Machine& machine);

    bool alive() const { return m_machine.resident.get() == this; }
    bool listening() const { return !m_finished && m_machine.clock.now() >= m_readyAt; }

    /// Deleting the session also ends the server.
    bool finished() const { return m_finished; }

    Reply handle(const QString& method, const QString& target, const QByteArray& body);

private:
    /// A view is followed as it moves, for as long as its screen stays.
    struct Element {
        int screen = -1;
        QString className;
        QString resourceId;
        int ordinal = 0; ///< Among the nodes of its class and id.

        bool resembles(const Node& node) const { return node.className == className && node.resourceId == resourceId; }
    };

    QJsonValue route(const QString& method, QStringList path, const QJsonObject& request);
    QJsonValue newSession(const QJsonObject& request);
    QJsonValue query(const QString& command);
    QJsonValue act(const QString& command, const QJsonObject& request);
    QJsonValue elementCommand(const QString& command, int node, const QJsonObject& request);
    QJsonValue find(const QJsonObject& request, bool all);
    QJsonValue remember(int node);
    QJsonValue windows();
    std::vector<int> search(const QString& strategy, const QString& selector);
    int resolve(const QString& id);
    int focusedNode();
    QString source(bool numbered);
    void enterText(int node, const QJsonObject& request);
    void performActions(const QJsonObject& request);
    QPoint pointOf(const QJsonValue& origin, const QJsonValue& offset);
    const Tree& tree() { return m_machine.system.frame().tree; }

    Machine& m_machine;
    Duration m_readyAt;
    bool m_finished = false;
    QString m_session;
    int m_issued = 0;
    QJsonObject m_settings;
    QMap<QString, Element> m_elements;
};

} // namespace atlas::virt
