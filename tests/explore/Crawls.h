#pragma once

#include "study/Crawl.h"
#include "support/Test.h"

namespace atlas::test {

/// A finished simulated crawl, and the questions that tests ask of it.
class Crawled : public study::Crawl {
public:
    /// `app` is a file under tests/explore/apps without its extension, or anything else that loadApp takes.
    explicit Crawled(const QString& app, atlas::Setup setup = study::virtualSetup(), const QStringList& secrets = {},
                     const QString& sessionPath = {});

    void carryOn();

    const Atlas& atlas() const { return *m_atlas; }
    const Model& model() { return exploration().model(); }

    /// Null when the model has no screen of that name.
    const Screen* screen(const QString& name) const;

    /// The transition from a screen that leads to the screen, or raises the message, named `outcome`.
    const Transition* transition(const QString& from, const QString& outcome) const;

    QString guard(const QString& from, const QString& outcome) const;
    QStringList gaps(Gap::Kind kind) const;

    /// How often the control of that label was used.
    int uses(const QString& label);

private:
    std::shared_ptr<const Atlas> m_atlas;
};

atlas::Setup setupWith(const QString& profileMembers, Reset reset = Reset::Clear);

} // namespace atlas::test
