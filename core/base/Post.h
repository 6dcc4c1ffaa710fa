#pragma once

#include <QObject>
#include <qtsan_impl.h>

namespace atlas {

/// Calls `call` later, on the receiver's thread, unless the receiver has gone by then. Any thread may post.
template <typename Call>
void postTo(QObject* receiver, Call call)
{
    // Qt's event queue orders the two threads, but in code that ThreadSanitizer cannot see, so the letter tells it.
    struct Letter {
        explicit Letter(Call&& made) : call(std::move(made)) {}
        Letter(Letter&& other) noexcept : call(std::move(other.call)) { QtTsan::futexRelease(this); }
        ~Letter() { QtTsan::futexAcquire(this); }

        void operator()()
        {
            QtTsan::futexAcquire(this);
            call();
        }

        Call call;
    };
    QMetaObject::invokeMethod(receiver, Letter(std::move(call)), Qt::QueuedConnection);
}

} // namespace atlas
