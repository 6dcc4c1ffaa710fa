#pragma once

#include "explore/Task.h"
#include "model/Model.h"

namespace atlas {

/// Sets the task's wishes and action from one page's login steps. False when its widgets are not all there.
bool bindLogin(std::span<const LoginStep> page, Task& task);

/// Decides when the profile's login runs, and stops it for good once it has failed.
class Login {
public:
    explicit Login(const Model& model) : m_model(model) {}

    /// Judges where the device's last step has left the login.
    void review(const QString& device, Gate gate);

    /// The login's next page, when one is under way or its screen has just been found.
    std::optional<Task> due(const QString& device);

    /// The page of the login that belongs to the screen where the device is.
    std::optional<Task> begin(const QString& device);

    /// Why a person is needed; empty when none is. It is told once.
    QString takeRequestForPerson() { return std::exchange(m_personNeeded, {}); }
    bool needsPerson() const { return !m_personNeeded.isEmpty(); }

    bool signedIn() const { return m_signedIn; }

    /// Why no more attempts are made; empty while they are.
    QString failure() const;

    void keepRefusalOf(const Login& earlier) { m_refusal = earlier.m_refusal; }

    /// The profile has changed or the user asks for it, so it is worth trying again.
    void retry();

private:
    struct Progress {
        int lastPage = -1;     ///< Of the login under way.
        int unprovenPage = -1; ///< Credentials went in there, and nothing yet shows that they were taken.
    };

    std::vector<std::span<const LoginStep>> pages() const;
    std::optional<Task> bound(int page, const ScreenRecord& record) const;
    int formPageOf(const ScreenRecord& record) const;
    Task issue(const QString& device, int page, Task task);

    const Model& m_model;
    std::map<QString, Progress> m_progress;
    std::set<int> m_screensTried;
    bool m_signedIn = false;
    std::optional<QString> m_refusal; ///< Once the login has failed, what the app said.
    QString m_personNeeded;
};

} // namespace atlas
