#pragma once

#include <QObject>
#include <QThreadPool>
#include <qtsan_impl.h>

namespace atlas {

/// A call for another thread. Qt orders the two threads, but in code that ThreadSanitizer cannot see, so this tells it.
template <typename Call>
class Letter {
public:
    explicit Letter(Call call) : m_call(std::move(call)) {}
    Letter(const Letter& other) : m_call(other.m_call) { QtTsan::futexRelease(this); }
    Letter(Letter&& other) noexcept : m_call(std::move(other.m_call)) { QtTsan::futexRelease(this); }
    ~Letter() { QtTsan::futexAcquire(this); }

    void operator()()
    {
        QtTsan::futexAcquire(this);
        m_call();
        QtTsan::futexRelease(this);
    }

private:
    Call m_call;
};

/// Calls `call` later, on the receiver's thread, unless the receiver has gone by then. Any thread may post.
template <typename Call>
void postTo(QObject* receiver, Call call)
{
    QMetaObject::invokeMethod(receiver, Letter(std::move(call)), Qt::QueuedConnection);
}

/// A pool of threads, by default one for each core. Its destructor waits for every job.
class Workers : QThreadPool {
public:
    ~Workers() override { wait(); }

    using QThreadPool::clear, QThreadPool::setMaxThreadCount;

    void start(const std::function<void()>& job) { QThreadPool::start(letterOf(job)); }

    /// Runs the job on this thread if no other is free.
    void share(const std::function<void()>& job)
    {
        if (!tryStart(letterOf(job))) {
            job();
        }
    }

    void wait()
    {
        waitForDone();
        QtTsan::futexAcquire(this);
    }

private:
    std::function<void()> letterOf(const std::function<void()>& job)
    {
        return Letter([this, job] {
            job();
            QtTsan::futexRelease(this);
        });
    }
};

} // namespace atlas
