#pragma once

#include <QWidget>

#include <functional>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace atlas {

class RunPlan;
class RunStarter;
struct RunChoices;

/// Mode, budget and strength, and under Advanced every other option of `droidatlas explore`.
class OptionsForm : public QWidget {
    Q_OBJECT

public:
    OptionsForm(RunPlan& plan, RunStarter& starter);

private:
    using Read = std::function<int(const RunChoices&)>;
    using Write = std::function<void(RunChoices&, int)>;

    QFormLayout* basicFields();
    QFormLayout* safetyFields();
    void addMethodFields(QFormLayout* form);
    void addDeviceFields(QFormLayout* form);
    void addSessionField(QFormLayout* form);

    void edit(const std::function<void(RunChoices&)>& change);
    void follow(const std::function<void(const RunChoices&)>& show);
    QComboBox* choice(const QString& name, const QStringList& items, const Read& read, const Write& write);
    QSpinBox* number(const QString& name, int most, const QString& zeroText, const Read& read, const Write& write);

    /// The first item leaves the option unset, and the others are the enum's values in order.
    template <typename Member>
    QComboBox* optionalChoice(const QString& name, const QStringList& items, Member member);

    RunPlan& m_plan;
    RunStarter& m_starter;
};

} // namespace atlas
