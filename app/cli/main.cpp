#include "Subcommand.h"
#include "Window.h"
#include "base/Language.h"

#include <QApplication>
#include <QFileInfo>

#include <algorithm>
#include <clocale>

namespace atlas::cli {
namespace {

const Subcommand* findSubcommand(const QString& name)
{
    const auto& all = Subcommand::all();
    const auto found = std::ranges::find_if(all, [&](const Subcommand* each) { return name == each->name; });
    return found == all.end() ? nullptr : *found;
}

bool hasDisplay()
{
#ifdef Q_OS_LINUX
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
#else
    return true;
#endif
}

bool asksForWindow(const QStringList& words)
{
    const QString first = words.value(0);
    return words.isEmpty() || (words.size() == 1 && findSubcommand(first) == nullptr &&
                               (first.endsWith(".atlas") || QFileInfo(first).isFile()));
}

std::unique_ptr<QCoreApplication> makeApplication(const Subcommand* subcommand, bool window, char** argv)
{
    // Qt is shown no arguments, because it would take --session and others for its own.
    static int argc = 1;
    if (subcommand != nullptr && subcommand->needs == Subcommand::Needs::Painting) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Qt's remarks about a desktop that is not there would bury our own messages.
        qputenv("QT_LOGGING_RULES", "*.warning=false");
        // Or else the locale chooses the font of a picture.
        qputenv("FC_LANG", "en");
        return std::make_unique<QApplication>(argc, argv);
    }
    if (window && hasDisplay()) {
        return std::make_unique<QApplication>(argc, argv);
    }
    return std::make_unique<QCoreApplication>(argc, argv);
}

QString overview()
{
    QString text = tr("Usage: droidatlas [SESSION.atlas]    opens the window\n"
                      "       droidatlas COMMAND [--help]\n\nCommands:\n");
    for (const Subcommand* each : Subcommand::all()) {
        text += QString("  %1 %2\n").arg(QString(each->name).leftJustified(11), tr(each->summary));
    }
    return text;
}

ExitCode dispatch(const Subcommand* subcommand, bool window, QStringList words)
{
    if (subcommand != nullptr) {
        words.first().prepend("droidatlas ");
        Arguments arguments(words);
        arguments.setApplicationDescription(tr(subcommand->summary));
        return subcommand->run(arguments);
    }
    if (window && !hasDisplay()) {
        throw badInput(tr("There is no display to open the window on."),
                       tr("See 'droidatlas --help' for what works without one."));
    }
    if (window) {
        return openWindow(words.value(0));
    }
    if (words.first() == "--version") {
        print("droidatlas " DROIDATLAS_VERSION "\n");
    } else if (words.first() == "--help" || words.first() == "-h") {
        print(overview().toUtf8());
    } else {
        throw badInput(tr("Unknown command '%1'.").arg(words.first()), tr("See 'droidatlas --help'."));
    }
    return ExitCode::Clean;
}

} // namespace
} // namespace atlas::cli

int main(int argc, char** argv)
{
    using namespace atlas::cli;
    QStringList words;
    for (int index = 1; index < argc; ++index) {
        words << QString::fromLocal8Bit(argv[index]);
    }
    const Subcommand* subcommand = findSubcommand(words.value(0));
    const bool window = asksForWindow(words);
    const auto application = makeApplication(subcommand, window, argv);
    // Qt adopts the user's locale, in which C functions would write 1.5 as "1,5".
    std::setlocale(LC_NUMERIC, "C");
    atlas::useLanguage(atlas::systemLanguage());
    QCoreApplication::setApplicationName("droidatlas");
    QCoreApplication::setApplicationVersion(DROIDATLAS_VERSION);
    try {
        return static_cast<int>(dispatch(subcommand, window, words));
    } catch (const atlas::Failure& failure) {
        tell(QString("droidatlas: %1 %2").arg(failure.message(), failure.remedy()).trimmed());
        const bool usersFault = failure.kind() == atlas::Failure::Kind::BadInput;
        return static_cast<int>(usersFault ? ExitCode::BadInput : ExitCode::Unfinished);
    } catch (const std::bad_alloc&) {
        tell("droidatlas: " + atlas::tr("There is not enough memory."));
        return static_cast<int>(ExitCode::Unfinished);
    }
}
