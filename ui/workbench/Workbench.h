#pragma once

#include "workbench/Remedies.h"
#include "workspace/Workspace.h"

#include <functional>

namespace atlas {

/// What the user has picked, in every pane. With no screen, the panes follow the device.
struct Selection {
    QString screen;
    int transition = -1;

    bool operator==(const Selection&) const = default;
};

/// What the panes share: the newest values from the workspace, the selection, and the dictionary and profile being
/// edited, which exist before a session does.
class Workbench : public QObject {
    Q_OBJECT

public:
    using WithSecrets = std::function<void(const QHash<QString, QString>&)>;

    explicit Workbench(std::shared_ptr<Devices> devices);

    Workspace& workspace() { return m_workspace; }
    void send(Command command) { m_workspace.send(std::move(command)); }

    /// For a command that needs a device: with no run, one is started first, paused.
    void sendToDevice(const Command& command);

    RunState state() const { return m_state; }
    bool inRun() const { return m_state != RunState::Closed && m_state != RunState::Idle; }
    const QString& sessionPath() const { return m_sessionPath; }
    const Setup& setup() const { return m_setup; }
    const std::shared_ptr<const Atlas>& atlas() const { return m_atlas; }
    const std::shared_ptr<const Live>& live() const { return m_live; }
    const std::shared_ptr<const ArrayTable>& array() const { return m_array; }

    /// Null when the model has no such screen.
    std::shared_ptr<const Screen> screen(int index) const;
    std::shared_ptr<const Screen> screen(const QString& id) const;

    const Selection& selection() const { return m_selection; }
    void select(const Selection& selection);

    bool takenOver() const { return m_takenOver; }
    void takeOver(bool on);
    const std::vector<LoginStep>& recording() const { return m_recording; }
    void saveRecordingAsLogin();

    /// The session's app, or else the one that is about to be explored.
    const QString& app() const { return m_app; }

    /// Closes a session of another app, and takes up the user's dictionary and the profile kept for this one.
    void prepareFor(const QString& app);

    // An edit goes to the session and to the user's own files. The open session may hold other values than those
    // files, so it is the change that is carried over, not the result.
    const Dictionary& dictionary() const { return m_dictionary; }
    void setDictionary(const Dictionary& dictionary);
    const Profile& profile() const { return m_profile; }

    /// Of the device in the run bar; empty for the virtual phone.
    const QString& chosenSerial() const { return m_chosenSerial; }
    void noteChosenSerial(const QString& serial) { m_chosenSerial = serial; }

    /// The profile, but with the reset command that the user keeps for the app: a session may come from anybody.
    Profile trustedProfile();

    void editProfile(const std::function<void(Profile&)>& edit);

    /// Reports a Failure instead of letting it reach the event loop. Returns whether there was none.
    bool attempt(const std::function<void()>& action);

signals:
    void stateChanged();
    void sessionChanged();
    void setupChanged();
    void atlasChanged();
    void liveChanged();
    void arrayChanged();
    void selectionChanged();
    void takeOverChanged();
    void recordingChanged();
    void dictionaryChanged();
    void profileChanged();

    /// The user has clicked a field of this domain.
    void domainPointedAt(const QString& domain);

    void deviceNeeded(const atlas::Command& command);
    /// The user wants the session carried on, as it was or with more leave.
    void resumeWanted();
    void leaveWanted(atlas::Leave leave);
    /// A large session takes a while.
    void opening(const QString& path);
    /// An edit of the profile names secrets that the run lacks. It is made when `then` is called.
    void secretsNeeded(const QStringList& names, const atlas::Workbench::WithSecrets& then);

    void failed(const atlas::Failure& failure);

    /// Something that the user asked for has been done.
    void succeeded(const QString& text);

private:
    void followWorkspace();
    void enterSession(const QString& path);
    void adoptSetup();
    void takeUpOwnFiles();
    void show(const Dictionary& dictionary, const Profile& profile);

    RunState m_state = RunState::Closed;
    QString m_sessionPath;
    QString m_app;
    QString m_chosenSerial;
    Setup m_setup;
    Dictionary m_dictionary;
    Profile m_profile;
    bool m_editPending = false; ///< The workspace has yet to echo an edit, so what it says meanwhile is out of date.
    std::shared_ptr<const Atlas> m_atlas = std::make_shared<Atlas>();
    std::shared_ptr<const Live> m_live;
    std::shared_ptr<const ArrayTable> m_array;
    Selection m_selection;
    bool m_takenOver = false;
    std::vector<LoginStep> m_recording;
    Workspace m_workspace;
};

} // namespace atlas
