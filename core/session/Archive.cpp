#include "session/Archive.h"

#include "model/Cartographer.h"
#include "session/Journal.h"

namespace atlas {

Archive::Archive(const QString& path)
    : m_journal(std::make_unique<Journal>(path, Journal::Access::Read)), m_model(deriveModel(*m_journal))
{
    m_atlas = Cartographer(*m_model, 0).draw(m_journal->obstacles(), m_journal->history());
}

Archive::~Archive() = default;

Atlas Archive::crossValidatedAtlas() const
{
    return withAccuracy(*m_atlas, *m_model);
}

const Setup& Archive::setup() const
{
    return m_model->setup();
}

const std::vector<Step>& Archive::steps() const
{
    return m_model->steps();
}

View Archive::view(ViewId id) const
{
    return m_journal->view(id);
}

QByteArray Archive::screenshot(ViewId id) const
{
    return m_journal->screenshot(id);
}

} // namespace atlas
