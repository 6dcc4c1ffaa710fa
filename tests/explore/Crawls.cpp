#include "explore/Crawls.h"

#include "base/Files.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace atlas::test {
namespace {

QString appPath(const QString& app)
{
    const QString own = fixture("explore/apps/" + app + ".json");
    return QFileInfo::exists(own) ? own : app;
}

} // namespace

Crawled::Crawled(const QString& app, atlas::Setup setup, const QStringList& secrets, const QString& sessionPath)
    : Crawl(appPath(app), std::move(setup), false, sessionPath)
{
    for (const QString& secret : secrets) {
        this->secrets().add(secret.section('=', 0, 0), secret.section('=', 1));
    }
    carryOn();
}

void Crawled::carryOn()
{
    // A crawl that does not end by itself is a fault, and fails here instead of hanging.
    constexpr int mostActions = 8000;
    run([](const Tally& tally) { return tally.actions < mostActions; });
    m_atlas = exploration().atlas();
    QVERIFY(m_atlas->history.back().actions < mostActions);
}

const Screen* Crawled::screen(const QString& name) const
{
    const auto found = std::ranges::find(m_atlas->screens, name, [](const auto& each) { return each->name; });
    return found == m_atlas->screens.end() ? nullptr : found->get();
}

const Transition* Crawled::transition(const QString& from, const QString& outcome) const
{
    const Screen* source = screen(from);
    for (const Transition& each : source != nullptr ? std::span(source->transitions) : std::span<const Transition>()) {
        if (each.message == outcome || m_atlas->screens[each.to]->name == outcome) {
            return &each;
        }
    }
    return nullptr;
}

QString Crawled::guard(const QString& from, const QString& outcome) const
{
    const Transition* found = transition(from, outcome);
    return found != nullptr ? found->guard.text : "no such transition";
}

QStringList Crawled::gaps(Gap::Kind kind) const
{
    QStringList texts;
    for (const Gap& gap : m_atlas->gaps) {
        if (gap.kind == kind) {
            texts << gap.text;
        }
    }
    return texts;
}

int Crawled::uses(const QString& label)
{
    int count = 0;
    for (const ScreenRecord& record : model().screens()) {
        for (const Attempt& attempt : record.attempts) {
            const bool done = model().steps()[attempt.step].result == Step::Result::Done;
            count += done && record.screen.actions[attempt.action].widget.locator.label == label ? 1 : 0;
        }
    }
    return count;
}

atlas::Setup setupWith(const QString& profileMembers, Reset reset)
{
    atlas::Setup setup = study::virtualSetup();
    const QString json = R"({"format": "droidatlas-profile", "version": 1)" +
                         (profileMembers.isEmpty() ? "" : ", " + profileMembers) + '}';
    setup.profile = profileFromJson(parseJson(json, "profile").object(), "profile");
    setup.reset = reset;
    return setup;
}

} // namespace atlas::test
