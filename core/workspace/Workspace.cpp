#include "workspace/Workspace.h"

#include "base/Threads.h"
#include "workspace/Desk.h"

#include <QThread>

namespace atlas {

struct Workspace::Engine {
    QThread thread;
    Desk* desk = nullptr; ///< Deleted on its thread, when that ends.
};

Workspace::Workspace(std::shared_ptr<Devices> devices, QObject* parent)
    : QObject(parent), m_engine(std::make_unique<Engine>())
{
    m_engine->desk = new Desk(std::move(devices), *this);
    m_engine->desk->moveToThread(&m_engine->thread);
    connect(&m_engine->thread, &QThread::finished, m_engine->desk, &QObject::deleteLater);
    m_engine->thread.start();
}

Workspace::~Workspace()
{
    // Queued behind the commands already sent, so that a last edit is kept.
    postTo(m_engine->desk, [thread = &m_engine->thread] { thread->quit(); });
    m_engine->thread.wait();
}

void Workspace::send(Command command)
{
    postTo(m_engine->desk, [desk = m_engine->desk, sent = std::move(command)] { desk->handle(sent); });
}

} // namespace atlas
