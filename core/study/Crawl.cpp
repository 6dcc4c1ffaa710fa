#include "study/Crawl.h"

#include "explore/Simulation.h"
#include "virtual/Apps.h"

namespace atlas::study {
namespace {

std::unique_ptr<Journal> journalFor(const virt::DirectDevice& device, Setup setup, const QString& path)
{
    setup.package = device.app().manifest().package;
    setup.typesUnicode = device.info().typesUnicode;
    return std::make_unique<Journal>(path, setup);
}

} // namespace

Setup virtualSetup(Strategy strategy)
{
    return {.simulated = true,
            .strategy = strategy,
            .identity = strategy == Strategy::Adaptive ? IdentityRule::Adaptive : IdentityRule::Thesis,
            .limits = {.mode = Mode::Test},
            .reset = Reset::Clear,
            .dictionary = builtInDictionary()};
}

Crawl::Crawl(const QString& app, Setup setup, bool resident, const QString& sessionPath)
    : m_device(virt::loadApp(app), {.resident = resident}),
      m_exploration(journalFor(m_device, std::move(setup), sessionPath))
{
}

void Crawl::run(const std::function<bool(const Tally&)>& goOn)
{
    Device* const device = &m_device;
    simulate(m_exploration, {&device, 1}, m_secrets, [&] {
        noteScreen();
        return !goOn || goOn(m_exploration.model().tally());
    });
}

void Crawl::noteScreen()
{
    const Model& model = m_exploration.model();
    const int screen = model.position(model.steps().back().device).screen;
    const int real = app().currentScreen();
    if (real >= 0 && model.screen(screen).screen.kind == ScreenKind::App) {
        m_screens[screen].insert(real);
    }
}

Score Crawl::score()
{
    return study::score(*m_exploration.atlas(), app().truth(), app().ledger(), m_screens, m_device.info().seesToasts);
}

} // namespace atlas::study
