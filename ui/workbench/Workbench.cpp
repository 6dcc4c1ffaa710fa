#include "workbench/Workbench.h"

#include "common/Assign.h"
#include "workbench/UserFiles.h"

#include <algorithm>

namespace atlas {

Workbench::Workbench(std::shared_ptr<Devices> devices) : m_workspace(std::move(devices))
{
    followWorkspace();
}

void Workbench::followWorkspace()
{
    connect(&m_workspace, &Workspace::stateChanged, this, [this](RunState state) {
        const bool resumed = m_state == RunState::Paused && state == RunState::Running;
        m_state = state;
        if (!inRun() || resumed) {
            takeOver(false);
        }
        emit stateChanged();
    });
    connect(&m_workspace, &Workspace::sessionChanged, this, &Workbench::enterSession);
    connect(&m_workspace, &Workspace::setupChanged, this, [this](const Setup& setup) {
        m_setup = setup;
        if (!m_editPending || (setup.dictionary == m_dictionary && setup.profile == m_profile)) {
            adoptSetup();
        }
        emit setupChanged();
    });
    connect(&m_workspace, &Workspace::atlasChanged, this, [this](const std::shared_ptr<const Atlas>& atlas) {
        m_atlas = atlas ? atlas : std::make_shared<Atlas>();
        if (!m_selection.screen.isEmpty() && !screen(m_selection.screen)) {
            select({});
        }
        emit atlasChanged();
    });
    connect(&m_workspace, &Workspace::liveChanged, this, [this](const std::shared_ptr<const Live>& live) {
        m_live = live;
        emit liveChanged();
    });
    connect(&m_workspace, &Workspace::arrayChanged, this, [this](const std::shared_ptr<const ArrayTable>& table) {
        m_array = table && table->screen ? table : nullptr;
        emit arrayChanged();
    });
    connect(&m_workspace, &Workspace::recorded, this, [this](const std::vector<LoginStep>& steps) {
        m_recording = steps;
        emit recordingChanged();
    });
    connect(&m_workspace, &Workspace::failed, this, [this](const Failure& failure) {
        adoptSetup();
        emit failed(failure);
    });
}

void Workbench::enterSession(const QString& path)
{
    if (path == m_sessionPath) {
        return;
    }
    m_sessionPath = path;
    m_editPending = false;
    m_atlas = std::make_shared<Atlas>();
    m_live = nullptr;
    m_array = nullptr;
    m_recording.clear();
    select({});
    if (path.isEmpty()) {
        takeUpOwnFiles();
    } else {
        user::addRecentSession(path);
    }
    emit sessionChanged();
    emit atlasChanged();
    emit liveChanged();
    emit arrayChanged();
    emit recordingChanged();
}

void Workbench::adoptSetup()
{
    m_editPending = false;
    if (!m_sessionPath.isEmpty()) {
        m_app = m_setup.demo.isEmpty() ? m_setup.package : m_setup.demo;
        show(m_setup.dictionary, m_setup.profile);
    }
}

void Workbench::takeUpOwnFiles()
{
    Dictionary dictionary = builtInDictionary();
    Profile profile;
    attempt([&] { dictionary = user::dictionary(); });
    attempt([&] { profile = user::profile(m_app); });
    show(dictionary, profile);
}

void Workbench::show(const Dictionary& dictionary, const Profile& profile)
{
    if (assign(m_dictionary, dictionary)) {
        emit dictionaryChanged();
    }
    if (assign(m_profile, profile)) {
        emit profileChanged();
    }
}

void Workbench::prepareFor(const QString& app)
{
    const bool another = assign(m_app, app);
    if (m_sessionPath.isEmpty()) {
        takeUpOwnFiles();
    } else if (another) {
        send(command::Close{});
    }
}

void Workbench::sendToDevice(const Command& command)
{
    if (inRun()) {
        send(command);
    } else {
        emit deviceNeeded(command);
    }
}

std::shared_ptr<const Screen> Workbench::screen(int index) const
{
    return index >= 0 && index < std::ssize(m_atlas->screens) ? m_atlas->screens[index] : nullptr;
}

std::shared_ptr<const Screen> Workbench::screen(const QString& id) const
{
    const auto found = std::ranges::find(m_atlas->screens, id, &Screen::id);
    return found == m_atlas->screens.end() ? nullptr : *found;
}

void Workbench::select(const Selection& selection)
{
    const Selection old = m_selection;
    m_selection = selection;
    if (old.screen != selection.screen && !m_sessionPath.isEmpty()) {
        send(command::ShowArray{selection.screen});
    }
    if (old != selection) {
        emit selectionChanged();
    }
}

void Workbench::takeOver(bool on)
{
    if (on && !inRun()) {
        return;
    }
    if (std::exchange(m_takenOver, on) == on) {
        return;
    }
    if (on) {
        send(command::Pause{});
        select({});
    }
    emit takeOverChanged();
}

void Workbench::saveRecordingAsLogin()
{
    editProfile([steps = m_recording](Profile& profile) { profile.login = steps; });
    emit succeeded(tr("Saved %n step(s) as the login. You can try it in the Login tab.", nullptr,
                      static_cast<int>(m_recording.size())));
    send(command::ClearRecording{});
}

void Workbench::setDictionary(const Dictionary& dictionary)
{
    attempt([&] { user::keepDictionaryEdit(m_dictionary, dictionary); });
    if (!m_sessionPath.isEmpty()) {
        m_editPending = true;
        send(command::SetDictionary{dictionary});
    }
    show(dictionary, m_profile);
}

Profile Workbench::trustedProfile()
{
    Profile trusted = m_profile;
    trusted.resetCommand.clear();
    attempt([&] { trusted.resetCommand = user::profile(m_app).resetCommand; });
    return trusted;
}

void Workbench::editProfile(const std::function<void(Profile&)>& edit)
{
    if (m_app.isEmpty()) {
        emit failed(badInput(tr("Rules and logins are kept for an app, and none is chosen."), tr("Choose an app.")));
        return;
    }
    const auto apply = [this, edit](const QHash<QString, QString>& secrets) {
        attempt([&] {
            Profile kept = user::profile(m_app);
            edit(kept);
            user::keepProfile(m_app, kept);
        });
        Profile profile = m_profile;
        edit(profile);
        if (!m_sessionPath.isEmpty()) {
            m_editPending = true;
            send(command::SetProfile{profile, secrets});
        }
        show(m_dictionary, profile);
    };
    Profile edited = m_profile;
    edit(edited);
    const QStringList known = secretNames(m_profile) + secretNames({.login = m_recording});
    QStringList missing = secretNames(edited);
    missing.removeIf([&](const QString& name) { return known.contains(name); });
    if (inRun() && !missing.isEmpty()) {
        emit secretsNeeded(missing, apply);
    } else {
        apply({});
    }
}

bool Workbench::attempt(const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const Failure& failure) {
        emit failed(failure);
        return false;
    }
}

} // namespace atlas
