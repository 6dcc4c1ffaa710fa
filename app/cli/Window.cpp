#include "Window.h"

#include "devices/AllDevices.h"
#include "window/Application.h"
#include "window/MainWindow.h"

#include <QApplication>

namespace atlas::cli {

ExitCode openWindow(const QString& sessionPath)
{
    prepareApplication();
    MainWindow window(allDevices());
    window.show();
    if (!sessionPath.isEmpty()) {
        window.openSession(sessionPath);
    }
    QApplication::exec();
    return ExitCode::Clean;
}

} // namespace atlas::cli
