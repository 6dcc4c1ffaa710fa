#include "Explored.h"

#include "base/Files.h"
#include "support/Test.h"
#include "testgen/flow/Probing.h"
#include "virtual/Apps.h"

namespace atlas::test {

Explored::Explored(const QString& app, const Setup& setup, int mostActions) : m_app(app), m_crawl(app, setup, true)
{
    m_crawl.run([&](const Tally& tally) { return tally.actions < mostActions; });
    m_atlas = m_crawl.exploration().atlas();
}

void Explored::probe()
{
    virt::DirectDevice device(virt::loadApp(m_app), {.resident = true});
    runProbes(m_crawl.exploration(), device, m_crawl.secrets(), {.reset = Reset::Clear, .allowRisky = true});
    m_atlas = m_crawl.exploration().atlas();
}

Knowledge Explored::knowledge()
{
    Exploration& exploration = m_crawl.exploration();
    return {exploration.model(), *m_atlas, [&exploration](ViewId id) { return exploration.journal().view(id); }};
}

Suite Explored::suite(const QString& goal, const GenerateOptions& options)
{
    return generateSuite(knowledge(), parseGoal(goal), options);
}

QString shopPath()
{
    return fixture("testgen/apps/shop.json");
}

Explored& exploredShop()
{
    static const auto shop = [] {
        Setup setup = study::virtualSetup();
        setup.limits.allowRisky = true;
        // Never destroyed, because its database would outlast the application.
        auto* explored = new Explored(shopPath(), setup);
        explored->probe();
        return explored;
    }();
    return *shop;
}

QString editedShop(const QString& from, const QString& to)
{
    return editedApp(shopPath(), from, to);
}

QString editedApp(const QString& app, const QString& from, const QString& to)
{
    static const QTemporaryDir folder;
    static int count = 0;
    QString text = readTextFile(app);
    if (!text.contains(from)) {
        throw badInput(app + " has no " + from);
    }
    QString path = folder.filePath(QString("app%1.json").arg(++count));
    writeFile(path, text.replace(from, to).toUtf8());
    return path;
}

std::vector<TestResult> replayOn(const QString& app, const Suite& suite, const ReplayOptions& options)
{
    virt::DirectDevice device(virt::loadApp(app), {.resident = true});
    return replay(suite, device, Secrets(), options);
}

QString complaintsOf(const std::vector<TestResult>& results)
{
    QStringList lines;
    for (const TestResult& result : results) {
        if (result.status != TestResult::Status::Passed) {
            lines << result.name + ' ' + describe(result.status) + ": " + result.summary;
        }
    }
    return lines.join('\n');
}

} // namespace atlas::test
