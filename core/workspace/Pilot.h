#pragma once

#include "base/Failure.h"
#include "explore/Lookout.h"
#include "workspace/Devices.h"

#include <condition_variable>

class QThread;

namespace atlas {

/// The thread that drives one device. It opens the device, runs the tasks that it is given one at a time, and opens
/// the device again when it has been lost.
class Pilot {
public:
    /// Called on the pilot's thread.
    struct Listener {
        std::function<void(DeviceInfo info, QString package)> connected;
        std::function<void(Task task, Report report)> reported;
        /// The task did not finish; `connected` or `landed` follows.
        std::function<void(Failure cause)> lost;
        /// The last call. The device has been put back as it was found.
        std::function<void(std::optional<Failure> failure)> landed;
        Spectator spectator;
    };

    Pilot(Devices& devices, Target target, Connection connection, const Secrets& secrets, Listener listener);
    Pilot(const Pilot&) = delete;
    Pilot& operator=(const Pilot&) = delete;
    ~Pilot();

    void give(Task task);

    /// Interrupts whatever it is doing.
    void stop() { m_stop.request_stop(); }

private:
    void fly();
    OpenedDevice reconnect(const Failure& cause);
    void serve(Device& device);

    Devices& m_devices;
    Target m_target;
    Connection m_connection;
    const Secrets& m_secrets;
    Listener m_listener;
    int m_lossesInARow = 0;

    std::stop_source m_stop;
    std::mutex m_mutex;
    std::condition_variable_any m_given;
    std::optional<Task> m_task;
    std::unique_ptr<QThread> m_thread;
};

} // namespace atlas
