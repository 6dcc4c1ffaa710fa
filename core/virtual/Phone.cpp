#include "virtual/Phone.h"

#include "base/Failure.h"
#include "base/Text.h"
#include "virtual/phone/Services.h"

#include <mutex>

namespace atlas::virt {

class Phone::Link final : public Transport {
public:
    Link(std::vector<std::unique_ptr<App>> apps, const PhoneOptions& options) : machine(std::move(apps), options) {}

    QString serial() const override { return machine.options.serial; }

    QStringList features() override
    {
        const std::scoped_lock lock(mutex);
        requirePlugged();
        return machine.options.quirks.oldShell ? QStringList() : QStringList{"shell_v2", "cmd", "stat_v2"};
    }

    void setGrace(Duration grace) override { machine.clock.setGrace(grace); }

    std::unique_ptr<Stream> open(const QByteArray& name) override
    {
        const std::scoped_lock lock(mutex);
        requirePlugged();
        auto service = openService(machine, name);
        return service ? std::make_unique<Pipe>(*this, std::move(service)) : nullptr;
    }

    std::mutex mutex;
    Machine machine;

private:
    class Pipe final : public Stream {
    public:
        Pipe(Link& link, std::unique_ptr<Service> service)
            : m_link(link), m_service(std::move(service)), m_connection(link.machine.connection)
        {
        }

        ~Pipe() override
        {
            const std::scoped_lock lock(m_link.mutex);
            m_service.reset();
        }

        void write(const QByteArray& bytes) override
        {
            const std::scoped_lock lock(m_link.mutex);
            m_link.machine.update();
            if (m_connection != m_link.machine.connection) {
                throw m_link.lost();
            }
            if (m_service) {
                m_service->feed(bytes);
            }
        }

        QByteArray read(Duration timeout) override
        {
            // The wait goes in short steps, since what arrives may depend on the time.
            constexpr Duration step{100};
            QByteArray bytes = take();
            for (; bytes.isEmpty() && m_service && timeout > Duration::zero(); timeout -= step) {
                m_link.machine.clock.wait(std::min(step, timeout));
                bytes = take();
            }
            return bytes;
        }

        bool atEnd() const override { return !m_service; }

    private:
        QByteArray take()
        {
            const std::scoped_lock lock(m_link.mutex);
            m_link.machine.clock.checkStop();
            m_link.machine.update();
            const bool connected = m_connection == m_link.machine.connection;
            QByteArray bytes = m_service && connected ? m_service->take() : QByteArray();
            if (m_service && (!connected || m_service->ended())) {
                m_service.reset();
            }
            return bytes;
        }

        Link& m_link;
        std::unique_ptr<Service> m_service;
        int m_connection;
    };

    Failure lost() const { return {Failure::Kind::DeviceLost, tr("The device %1 is offline.").arg(serial())}; }

    void requirePlugged()
    {
        machine.clock.checkStop();
        machine.update();
        if (!machine.plugged()) {
            throw lost();
        }
    }
};

Phone::Phone(std::vector<std::unique_ptr<App>> apps, const PhoneOptions& options)
{
    if (options.apiLevel < lowestApiLevel || options.apiLevel > highestApiLevel) {
        throw badInput(tr("The virtual phone has API levels %1 to %2, not %3.")
                           .arg(lowestApiLevel)
                           .arg(highestApiLevel)
                           .arg(options.apiLevel));
    }
    m_link = std::make_unique<Link>(std::move(apps), options);
}

Phone::Phone(std::unique_ptr<App> app, const PhoneOptions& options) : Phone(onlyApp(std::move(app)), options) {}

Phone::~Phone() = default;

Transport& Phone::transport()
{
    return *m_link;
}

DeviceClock& Phone::clock()
{
    return m_link->machine.clock;
}

App& Phone::app(std::size_t index) const
{
    return *m_link->machine.system.apps().at(index);
}

QString Phone::property(const QString& name) const
{
    return m_link->machine.properties.value(name);
}

void Phone::inject(Fault fault, Duration at)
{
    const std::scoped_lock lock(m_link->mutex);
    m_link->machine.scheduledFaults.emplace(at, fault);
    m_link->machine.update();
}

void Phone::unplug(Duration length)
{
    const std::scoped_lock lock(m_link->mutex);
    m_link->machine.unplug(length);
}

bool Phone::plugged()
{
    const std::scoped_lock lock(m_link->mutex);
    m_link->machine.update();
    return m_link->machine.plugged();
}

} // namespace atlas::virt
