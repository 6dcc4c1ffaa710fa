#include "workspace/Pilot.h"

#include "base/Text.h"
#include "explore/Runner.h"

#include <QThread>
#include <qtsan_impl.h>

namespace atlas {
namespace {

using namespace std::chrono_literals;

/// adb looks for a dropped network device every ten seconds.
constexpr Duration longestAbsence = 35s;
constexpr int mostLossesInARow = 6;

} // namespace

Pilot::Pilot(Devices& devices, Target target, Connection connection, const Secrets& secrets, Listener listener)
    : m_devices(devices),
      m_target(std::move(target)),
      m_connection(std::move(connection)),
      m_secrets(secrets),
      m_listener(std::move(listener))
{
    m_connection.stop = m_stop.get_token();
    m_thread.reset(QThread::create([this] {
        std::optional<Failure> failure;
        try {
            fly();
        } catch (const Failure& thrown) {
            failure = m_stop.stop_requested() ? std::nullopt : std::optional(thrown);
        }
        m_listener.landed(std::move(failure));
        QtTsan::futexRelease(this);
    }));
    m_thread->start();
}

Pilot::~Pilot()
{
    stop();
    m_thread->wait();
    QtTsan::futexAcquire(this); // The join is in Qt, where ThreadSanitizer cannot see it.
}

void Pilot::give(Task task)
{
    const std::scoped_lock lock(m_mutex);
    m_task = std::move(task);
    m_given.notify_one();
}

void Pilot::fly()
{
    OpenedDevice opened = m_devices.open(m_target, m_connection);
    m_connection.serial = opened.device->info().serial;
    if (!m_target.apk.isEmpty()) {
        m_target.apk.clear();
        m_target.package = opened.package;
    }
    for (;;) {
        m_listener.connected(opened.device->info(), opened.package);
        try {
            serve(*opened.device);
            return;
        } catch (const Failure& failure) {
            if (failure.kind() != Failure::Kind::DeviceLost || ++m_lossesInARow > mostLossesInARow) {
                throw;
            }
            m_listener.lost(failure);
            opened = {};
            opened = reconnect(failure);
        }
    }
}

OpenedDevice Pilot::reconnect(const Failure& cause)
{
    WallClock clock(m_stop.get_token());
    const Duration start = clock.now();
    for (;;) {
        try {
            return m_devices.open(m_target, m_connection);
        } catch (const Failure&) {
            // On its way back a device may be missing, offline or unauthorised, so no kind of failure is final yet.
            if (clock.now() - start > longestAbsence) {
                throw Failure(Failure::Kind::DeviceLost,
                              tr("%1 did not come back. %2").arg(m_connection.serial, cause.message()),
                              tr("Every finished step is kept. Connect the device, then resume the session."));
            }
        }
        clock.wait(std::clamp<Duration>((clock.now() - start) / 2, 100ms, 1s));
    }
}

void Pilot::serve(Device& device)
{
    Runner runner(device, m_secrets, m_listener.spectator);
    for (;;) {
        std::unique_lock lock(m_mutex);
        const auto hasTask = [&] { return m_task.has_value(); };
        if (!m_given.wait_for(lock, m_stop.get_token(), 50ms, hasTask)) {
            lock.unlock();
            runner.showResult(true);
            lock.lock();
            m_given.wait(lock, m_stop.get_token(), hasTask);
        }
        if (m_stop.stop_requested()) {
            return;
        }
        Task task = *std::exchange(m_task, std::nullopt);
        lock.unlock();
        Report report = runner.run(task);
        m_lossesInARow = task.origin == Origin::Explorer && !task.photograph ? 0 : m_lossesInARow;
        const bool isUsers = task.origin == Origin::User;
        m_listener.reported(std::move(task), std::move(report));
        runner.showResult(isUsers);
    }
}

} // namespace atlas
