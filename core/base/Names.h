#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace atlas {

/// The words that stand for an enum's values in files and on the command line come from a function beside the enum:
/// `constexpr auto namesOf(Mode) { return std::array{"browse", "test"}; }`
template <typename Enum>
QString nameOf(Enum value)
{
    return QString::fromLatin1(namesOf(value)[static_cast<std::size_t>(value)]);
}

template <typename Enum>
QStringList allNames()
{
    QStringList names;
    for (const char* name : namesOf(Enum{})) {
        names << QString::fromLatin1(name);
    }
    return names;
}

template <typename Enum>
std::optional<Enum> fromName(QStringView name)
{
    constexpr auto names = namesOf(Enum{});
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (name == QLatin1String(names[index])) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

} // namespace atlas
