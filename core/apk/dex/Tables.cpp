#include "apk/dex/Tables.h"

#include <algorithm>
#include <tuple>

namespace atlas::dex {
namespace {

/// The index of the entry that `compare` finds equal. If there is none, `entry` is inserted where it belongs.
template <typename Entry, typename Compare>
Index intern(std::vector<Entry>& table, Shift& shift, const Entry& entry, const Compare& compare)
{
    const auto place = std::ranges::partition_point(table, [&](const Entry& other) { return compare(other) < 0; });
    const auto index = static_cast<Index>(place - table.begin());
    if (place == table.end() || compare(*place) != 0) {
        table.insert(place, entry);
        shift.insertAt(index);
    }
    return index;
}

/// Strings sort by their UTF-16 units. Against ASCII that is the order of the bytes, but that U+0000 begins with 0xc0.
std::strong_ordering compareWithAscii(std::string_view text, std::string_view ascii)
{
    const auto rank = [](std::uint8_t byte) { return byte == 0xc0 ? 0 : byte; };
    return std::lexicographical_compare_three_way(text.begin(), text.end(), ascii.begin(), ascii.end(),
                                                  [&](char left, char right) { return rank(left) <=> rank(right); });
}

} // namespace

Tables::Tables(const DexFile& file, const std::vector<bool>& keptMethods)
    : strings(file.strings),
      types(file.types),
      protos(file.protos),
      fields(file.fields),
      namedMethods(file.methods.size())
{
    // Within each table the entries are added in sorted order, so that none moves an earlier one.
    const auto addString = [&](std::string_view text) {
        return intern(strings, string, {static_cast<std::uint32_t>(text.size()), text},
                      [&](const StringData& other) { return compareWithAscii(other.text, text); });
    };
    const Index intName = addString("I");
    const Index probeName = addString("Ldroidatlas/Probe;");
    const Index voidName = addString("V");
    const Index shorty = addString("VI");
    const Index hitName = addString("hit");

    std::ranges::transform(types, types.begin(), string);
    const auto addType = [&](Index name) {
        return intern(types, type, name, [&](Index other) { return other <=> name; });
    };
    intType = addType(intName);
    const Index probeType = addType(probeName);
    const Index voidType = addType(voidName);

    for (ProtoId& entry : protos) {
        entry = {string(entry.shorty), type(entry.returnType), entry.parameters};
    }
    const Index hitProto = intern(protos, proto, {shorty, voidType, newParameterList}, [&](const ProtoId& other) {
        std::vector<Index> parameters = file.parameterTypes(other);
        std::ranges::transform(parameters, parameters.begin(), type);
        return other.returnType != voidType ? other.returnType <=> voidType : parameters <=> std::vector{intType};
    });

    for (MemberId& entry : fields) {
        entry = {type(entry.owner), type(entry.type), string(entry.name)};
    }
    for (const MemberId& entry : file.methods) {
        const bool stays = keptMethods.empty() || keptMethods[m_keptBefore.size()];
        m_keptBefore.push_back(methods.size());
        if (stays) {
            methods.push_back({type(entry.owner), proto(entry.type), string(entry.name)});
        }
    }
    hit = intern(methods, m_method, {probeType, hitProto, hitName}, [&](const MemberId& other) {
        return std::tie(other.owner, other.name, other.type) <=> std::tie(probeType, hitName, hitProto);
    });
}

Index Tables::method(Index index) const
{
    // Android accepts a wild index in code that never runs.
    if (index >= m_keptBefore.size()) {
        return m_method(index);
    }
    namedMethods[index] = true;
    return m_method(m_keptBefore[index]);
}

Index Tables::moved(Item table, Index index) const
{
    switch (table) {
    case Item::StringId:
        return string(index);
    case Item::TypeId:
        return type(index);
    case Item::ProtoId:
        return proto(index);
    case Item::MethodId:
        return method(index);
    default:
        return index;
    }
}

bool Tables::fit() const
{
    return types.size() <= 0xffff && protos.size() <= 0xffff && methods.size() <= 0x10000;
}

} // namespace atlas::dex
