#pragma once

#include "explore/Exploration.h"
#include "explore/Secrets.h"
#include "study/Score.h"
#include "virtual/DirectDevice.h"

namespace atlas::study {

/// The setup of a run on a virtual phone with nothing said but the strategy.
Setup virtualSetup(Strategy strategy = Strategy::Adaptive);

/// One simulated run, with no shell or file in its way.
class Crawl {
public:
    /// `app` is anything that virt::loadApp takes. With no `sessionPath`, the session lives in memory.
    Crawl(const QString& app, Setup setup, bool resident = false, const QString& sessionPath = {});

    /// Explores until there is no work left, or until `goOn`, which is asked after each step, says no.
    void run(const std::function<bool(const Tally&)>& goOn = {});

    /// Whoever drives `device` instead of calling `run` calls this after each step.
    void noteScreen();

    Score score();

    Exploration& exploration() { return m_exploration; }
    Device& device() { return m_device; }
    virt::App& app() { return m_device.app(); }
    Secrets& secrets() { return m_secrets; }

private:
    virt::DirectDevice m_device;
    Secrets m_secrets;
    Exploration m_exploration;
    Correspondence m_screens;
};

} // namespace atlas::study
