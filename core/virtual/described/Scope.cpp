#include "virtual/described/Scope.h"

#include "base/Text.h"

namespace atlas::virt {
namespace {

void defineOnce(QHash<QString, int>& names, const QString& name, int number, const StrictJson& place)
{
    if (names.contains(name)) {
        throw place.fault(tr("'%1' is defined twice.").arg(name));
    }
    names.insert(name, number);
}

template <typename Read>
auto blaming(const StrictJson& place, Read read)
{
    try {
        return read();
    } catch (const Failure& failure) {
        throw place.fault(failure.message());
    }
}

} // namespace

void Scope::nameScreen(const QString& name, const StrictJson& place)
{
    defineOnce(m_screens, name, static_cast<int>(m_screens.size()), place);
}

void Scope::nameSlot(const QString& name, Slot slot, const StrictJson& place)
{
    defineOnce(m_slots, name, slot, place);
}

int Scope::screenAt(const StrictJson& place) const
{
    if (!m_screens.contains(place.text())) {
        throw place.fault(tr("There is no screen '%1'.").arg(place.text()));
    }
    return m_screens.value(place.text());
}

Slot Scope::slotAt(const StrictJson& place, const QString& name) const
{
    return blaming(place, [&] { return slotOf(name); });
}

Slot Scope::slotOf(const QString& name) const
{
    const Slot slot = m_slots.value(m_current + '.' + name, m_slots.value(name, -1));
    if (slot < 0) {
        throw badInput(tr("There is no input or variable '%1'.").arg(name));
    }
    return slot;
}

Expression Scope::compile(const StrictJson& place, decltype(&Expression::parse) parse) const
{
    if (!place.exists()) {
        return {};
    }
    const QString source = place.scalar();
    return blaming(place, [&] { return parse(source, [&](const QString& name) { return slotOf(name); }); });
}

} // namespace atlas::virt
