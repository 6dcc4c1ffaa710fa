#include "Cases.h"
#include "Inputs.h"
#include "Programs.h"
#include "base/Failure.h"
#include "base/Files.h"
#include "base/Names.h"
#include "render/Export.h"
#include "render/Layout.h"
#include "session/Archive.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

#include <cstdio>

namespace atlas::benchmark {
namespace {

QString droidatlasPath()
{
    return QCoreApplication::applicationDirPath() + "/droidatlas";
}

double timeCommand(const QStringList& arguments)
{
    return timeProgram(droidatlasPath(), arguments);
}

/// The inputs of one size. Each is made when it is first asked for.
class Workload {
public:
    Workload(const QString& folder, int scale, std::uint64_t seed)
        : m_folder(QString("%1/%2-x%3").arg(folder, QString::number(seed), QString::number(scale))),
          m_scale(scale),
          m_seed(seed)
    {
        m_folder.mkpath(".");
    }

    /// A path at which there is nothing.
    QString output(const QString& name) const
    {
        QDir(m_folder.filePath("output")).removeRecursively();
        m_folder.mkpath("output");
        return m_folder.filePath("output/" + name);
    }

    QString app() const { return drawn("app.json", randomApp, 30 * m_scale); }
    QString model() const { return drawn("model.txt", randomModel, 10 * m_scale); }
    QString dictionary() const { return drawn("dictionary.csv", randomDictionary, 100 * m_scale); }
    QString longDump() const { return drawn("long.xml", randomDump, 50 * m_scale); }
    QString form() const { return drawn("form.json", randomForm, 4 * m_scale); }

    QStringList dumps() const
    {
        QStringList paths;
        for (int number = 0; number < 100 * m_scale; ++number) {
            paths << drawn(QString("dump%1.xml").arg(number), randomDump, 12, number);
        }
        return paths;
    }

    QString apk() const
    {
        return made("app.apk", [&](const QString& path) {
            Random random(m_seed);
            buildRandomApk(random, 5000 * m_scale, 400 * m_scale, path);
        });
    }

    /// A whole crawl of `app`.
    QString session(int crawlSeed = 1) const
    {
        return made(QString("crawl%1.atlas").arg(crawlSeed), [&](const QString& path) {
            const QString unfinished = output("crawl.atlas");
            timeCommand(crawling(app(), unfinished) << "--seed" << QString::number(crawlSeed));
            QFile::rename(unfinished, path);
        });
    }

    /// For what may write to the session.
    QString sessionCopy() const
    {
        const QString original = session();
        QString copy = output("copy.atlas");
        QFile::copy(original, copy);
        return copy;
    }

    QString suite() const
    {
        return made("suite", [&](const QString& path) {
            timeCommand({"generate", session(), "--goal", "transitions", "--output", path});
        });
    }

    static QStringList crawling(const QString& app, const QString& session)
    {
        return {"explore", "--demo", app, "--session", session, "--max-time", "0"};
    }

private:
    QString made(const QString& name, const std::function<void(const QString&)>& make) const
    {
        QString path = m_folder.absoluteFilePath(name);
        if (!QFile::exists(path)) {
            make(path);
        }
        return path;
    }

    QString drawn(const QString& name, QByteArray (*draw)(Random&, int), int size, std::uint64_t variant = 0) const
    {
        return made(name, [&](const QString& path) {
            Random random(m_seed + (variant << 32U));
            writeFile(path, draw(random, size));
        });
    }

    QDir m_folder;
    int m_scale;
    std::uint64_t m_seed;
};

struct Feature {
    QString name;
    QString input; ///< The usual one. Empty when there is none to grow.
    std::function<double(const Workload&)> time;
};

using Words = QStringList;

Feature command(const QString& name, const QString& input, const std::function<Words(const Workload&)>& words)
{
    return {name, input, [=](const Workload& load) { return timeCommand(words(load)); }};
}

const QString usualApp = "30 screens";

double timeLayout(const Workload& load)
{
    const Graph graph = wholeGraph(std::make_shared<Atlas>(Archive(load.session()).atlas()));
    return cpuSecondsOf([&] { layOut(graph, {.limit = std::chrono::minutes(5)}); });
}

std::vector<Feature> featuresWithNoSession()
{
    const auto array = [](const QString& strength) {
        return command("array, strength " + strength, "10 parameters", [=](const Workload& load) {
            return Words{"array", load.model(), "--strength", strength, "--time", "0"};
        });
    };
    return {
        command("start-up", {}, [](const Workload&) { return Words{"--version"}; }),
        {"start-up, window", {}, [](const Workload&) { return timeUntilIdle(droidatlasPath(), {}); }},
        command("inspect, many", "100 dumps", [](const Workload& load) { return Words{"inspect"} + load.dumps(); }),
        command("inspect, long", "50 controls", [](const Workload& load) { return Words{"inspect", load.longDump()}; }),
        command("inspect, dictionary", "100 domains",
                [](const Workload& load) {
                    return Words{"inspect", "--dictionary", load.dictionary()} + load.dumps().first(100);
                }),
        command("dictionary show", "100 domains",
                [](const Workload& load) { return Words{"dictionary", "show", load.dictionary()}; }),
        command("dictionary suggest", "400 strings",
                [](const Workload& load) { return Words{"dictionary", "suggest", load.apk()}; }),
        command("instrument", "5,000 methods",
                [](const Workload& load) {
                    return Words{"instrument", load.apk(), "--output", load.output("probed.apk")};
                }),
        array("2"),
        array("3"),
        command("explore", usualApp,
                [](const Workload& load) { return Workload::crawling(load.app(), load.output("new.atlas")); }),
        command("explore, learning", "a form of 4 inputs",
                [](const Workload& load) { return Workload::crawling(load.form(), load.output("new.atlas")); }),
    };
}

std::vector<Feature> featuresOfSessions()
{
    return {
        command("open, to resume", usualApp,
                [](const Workload& load) { return Words{"explore", "--resume", "--session", load.sessionCopy()}; }),
        {"open, window", usualApp,
         [](const Workload& load) { return timeUntilIdle(droidatlasPath(), {load.sessionCopy()}); }},
        {"layout", usualApp, timeLayout},
        command("dataflow", usualApp, [](const Workload& load) { return Words{"dataflow", load.session()}; }),
        command("replay", usualApp, [](const Workload& load) { return Words{"replay", load.suite()}; }),
        command("diff", usualApp, [](const Workload& load) { return Words{"diff", load.session(), load.session(2)}; }),
        command("merge", usualApp,
                [](const Workload& load) {
                    return Words{"merge", load.session(), load.session(2), "--output", load.output("all.atlas")};
                }),
    };
}

std::vector<Feature> allFeatures()
{
    std::vector<Feature> features = featuresWithNoSession();
    std::ranges::move(featuresOfSessions(), std::back_inserter(features));
    for (const FormatInfo& info : exportFormats()) {
        const QString format = nameOf(info.format);
        features.push_back(command("export " + format, usualApp, [=](const Workload& load) {
            return Words{"export", load.session(), "--format",
                         format,   "--output",     load.output("model." + info.extensions.first())};
        }));
    }
    const auto addSuite = [&](const QString& goal, const QString& format) {
        features.push_back(command(QString("generate %1, %2").arg(goal, format), usualApp, [=](const Workload& load) {
            return Words{"generate", load.session(), "--goal",   goal,
                         "--format", format,         "--output", load.output("suite")};
        }));
    };
    for (const char* format : {"json", "maestro", "appium", "uiautomator"}) {
        addSuite("transitions", format);
    }
    for (const char* goal : {"recorded", "crashes", "dataflow", "widget:EditText"}) {
        addSuite(goal, "json");
    }
    return features;
}

/// The least of as many runs as fit in half a second.
double leastSeconds(const Feature& feature, const Workload& load)
{
    double least = feature.time(load);
    for (int run = 1; run < 5 && run * least < 0.5; ++run) {
        least = std::min(least, feature.time(load));
    }
    return least;
}

QStringList rowOf(const Feature& feature, const Workload& usual, const Workload& large)
{
    QStringList row{feature.name, feature.input};
    try {
        const double usualSeconds = leastSeconds(feature, usual);
        row << study::decimal(usualSeconds, 3);
        if (!feature.input.isEmpty()) {
            const double largeSeconds = leastSeconds(feature, large);
            row << study::decimal(largeSeconds, 3) << study::decimal(largeSeconds / usualSeconds, 1);
        }
    } catch (const Failure& failure) {
        std::fprintf(stderr, "%s\n", failure.what());
        row << (failure.kind() == Failure::Kind::BadInput ? "refused" : "failed");
    }
    row.resize(5);
    return row;
}

} // namespace

study::Table timeFeatures(const FeatureOptions& options)
{
    const QTemporaryDir scratch;
    const QString folder = options.folder.isEmpty() ? scratch.path() : QDir(options.folder).absolutePath();
    // The programs may not touch the user's settings, or find the user's adb server and phones.
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, scratch.path().toUtf8());
    }
    qunsetenv("ADB_SERVER_SOCKET");
    qputenv("ANDROID_ADB_SERVER_PORT", "none");

    const Workload usual(folder, 1, options.seed);
    const Workload large(folder, 10, options.seed);
    study::Table table{{"Feature", "Usual input", "CPU s", "At 10 times", "Growth"}};
    for (const Feature& feature : allFeatures()) {
        const auto isChosen = [&](const QString& word) { return feature.name.startsWith(word); };
        if (options.only.isEmpty() || std::ranges::any_of(options.only, isChosen)) {
            table.push_back(rowOf(feature, usual, large));
            std::fprintf(stderr, "%s\n", qUtf8Printable(table.back().join("  ")));
        }
    }
    return table;
}

} // namespace atlas::benchmark
