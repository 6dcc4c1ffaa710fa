#include "apk/dex/Values.h"

#include <bit>

namespace atlas::dex {
namespace {

constexpr int deepestValue = 200;

enum ValueType : std::uint8_t {
    MethodTypeValue = 0x15,
    StringValue = 0x17,
    TypeValue = 0x18,
    MethodValue = 0x1a,
    ArrayValue = 0x1c,
    AnnotationValue = 0x1d,
};

/// The table that a value of this type indexes, if its indices move; otherwise Header.
Item tableOfValue(std::uint32_t type)
{
    switch (type) {
    case MethodTypeValue:
        return Item::ProtoId;
    case StringValue:
        return Item::StringId;
    case TypeValue:
        return Item::TypeId;
    case MethodValue:
        return Item::MethodId;
    default:
        return Item::Header;
    }
}

void copyValue(Reader& in, const Tables& tables, Writer& out, int depth)
{
    in.require(depth < deepestValue);
    const std::uint32_t head = in.u8();
    const std::uint32_t type = head & 0x1fU;
    const std::uint32_t size = (head >> 5U) + 1;
    if (const Item table = tableOfValue(type); table != Item::Header) {
        const Index index = tables.moved(table, in.number(size));
        const std::uint32_t newSize = (std::bit_width(index | 1U) + 7) / 8;
        out.u8((newSize - 1) << 5U | type);
        out.number(index, newSize);
        return;
    }
    out.u8(head);
    if (type < ArrayValue) {
        out.put(in.take(size));
    } else if (type == ArrayValue) {
        copyArray(in, tables, out, depth + 1);
    } else if (type == AnnotationValue) {
        copyAnnotation(in, tables, out, depth + 1);
    }
}

} // namespace

void copyArray(Reader& in, const Tables& tables, Writer& out, int depth)
{
    std::uint32_t left = in.uleb();
    for (out.uleb(left); left > 0; --left) {
        copyValue(in, tables, out, depth);
    }
}

void copyAnnotation(Reader& in, const Tables& tables, Writer& out, int depth)
{
    out.uleb(tables.type(in.uleb()));
    std::uint32_t left = in.uleb();
    for (out.uleb(left); left > 0; --left) {
        out.uleb(tables.string(in.uleb()));
        copyValue(in, tables, out, depth);
    }
}

} // namespace atlas::dex
