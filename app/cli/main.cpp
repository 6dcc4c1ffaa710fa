#include "Subcommand.h"

#include <QGuiApplication>

#include <algorithm>
#include <clocale>

namespace atlas::cli {
namespace {

const Subcommand* findSubcommand(QByteArrayView name)
{
    const auto& all = Subcommand::all();
    const auto found = std::ranges::find_if(all, [&](const Subcommand* each) { return name == each->name; });
    return found == all.end() ? nullptr : *found;
}

std::unique_ptr<QCoreApplication> makeApplication(const Subcommand* subcommand, int& argc, char** argv)
{
    if (subcommand == nullptr || subcommand->needs == Subcommand::Needs::Nothing) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    return std::make_unique<QGuiApplication>(argc, argv);
}

ExitCode dispatch(const Subcommand* subcommand)
{
    if (subcommand == nullptr) {
        throw badInput(tr("Unknown command."));
    }
    QStringList words = QCoreApplication::arguments().mid(1);
    words.first().prepend("droidatlas ");
    Arguments arguments(words);
    arguments.setApplicationDescription(tr(subcommand->summary));
    return subcommand->run(arguments);
}

} // namespace
} // namespace atlas::cli

int main(int argc, char** argv)
{
    using namespace atlas::cli;
    const Subcommand* subcommand = argc > 1 ? findSubcommand(argv[1]) : nullptr;
    const auto application = makeApplication(subcommand, argc, argv);
    // Qt adopts the user's locale, in which C functions would write 1.5 as "1,5".
    std::setlocale(LC_NUMERIC, "C");
    QCoreApplication::setApplicationName("droidatlas");
    QCoreApplication::setApplicationVersion(DROIDATLAS_VERSION);
    try {
        return static_cast<int>(dispatch(subcommand));
    } catch (const atlas::Failure& failure) {
        tell(QString("droidatlas: %1 %2").arg(failure.message(), failure.remedy()).trimmed());
        const bool usersFault = failure.kind() == atlas::Failure::Kind::BadInput;
        return static_cast<int>(usersFault ? ExitCode::BadInput : ExitCode::Unfinished);
    }
}
