#pragma once

#include <QWidget>

namespace atlas {

class RunPlan;

/// Whether and how the chosen APK is instrumented. It shows only while there is one.
class InstrumentForm : public QWidget {
    Q_OBJECT

public:
    explicit InstrumentForm(RunPlan& plan);
};

} // namespace atlas
